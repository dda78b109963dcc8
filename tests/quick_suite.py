"""The cases of the built-in `quick` suite, and what must hold wherever they run."""

from conformance.suite.loading import BUILT_IN, load_groups

OPS = sorted(file.stem for file in BUILT_IN.glob("*.yaml"))
DTYPES = ["float16", "bfloat16", "float32", "float64"]


def quick_cases(op, devices):
    groups = load_groups(BUILT_IN / f"{op}.yaml", devices)
    return [case for group in groups if group.suite == "quick" for case in group.cases]


def checks_of(case):
    if case.raises:
        return ["raises"]
    gives_integers = case.op == "cast" and "int" in str(case.attrs["to"])
    return case.checks if case.spec.differentiable and not gives_integers else ["forward"]


def assert_each_check_has_a_result(cases, results):
    planned = [(case.id, check) for case in cases for check in checks_of(case)]
    assert set(planned) ^ {(result.case, result.check) for result in results} == set()
    assert len(results) == len(planned) > 0


def assert_few_are_inconclusive(results):
    for dtypes, share in [({"float32"}, 0.01), ({"float64"}, 0.01), ({"float16", "bfloat16"}, 0.02)]:
        verdicts = [result.verdict for result in results if result.dtype in dtypes]
        assert verdicts.count("inconclusive") < share * len(verdicts), dtypes
