import cProfile
import json
from dataclasses import replace

import numpy as np
import pytest

import conformance
from conformance.case_ids import PatternIndex, matches
from conformance.results.failures import Failure
from conformance.results.merging import merge
from conformance.results.model import Result
from conformance.triage.known import load_known

CASES = """
op: relu
cases:
  - {name: a, inputs: {x: [N]}, sweep: {N: [1, 2, 3, 4]}, dtype: [float32, float64], checks: forward}
  - {name: long, inputs: {x: [99]}, suite: full, checks: forward}
"""
WRONG_AT_3 = "DTYPES = ['float32', 'float64']\n\ndef relu(x):\n    return x * (x > 0) + (x.size == 3)\n"
FAILURE = Result("relu/a[N=3,dtype=float16]", "relu", "float16", "forward", "@numpy", "fail")


@pytest.fixture(autouse=True)
def project(write_file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_file("a.refops.yaml", CASES)
    write_file("mine.py", WRONG_AT_3)


@pytest.fixture
def run(write_file):
    def run(keys, cases="a.refops.yaml", backends="numpy", **options):
        write_file("known.yaml", f"- {{reason: on purpose, {keys}}}")
        return conformance.run(cases, backends=backends, known="known.yaml", in_process=True, **options)

    return run


@pytest.fixture
def is_listed(write_file):
    def is_listed(text, version="1"):
        known = load_known([str(write_file("known.yaml", f"- reason: why\n  {text}"))], {"@numpy": {"torch": version}})
        return known.applied(FAILURE).verdict == "known"

    return is_listed


@pytest.mark.parametrize(
    ("hit", "miss"),
    [
        ("backend: -1", "backend: 0"),
        ("backend: [numpy, torch]", "backend: intel64"),
        ("op: relu", "op: elu"),
        ("dtype: FP16", "dtype: bf16"),
        ("check: Forward", "check: backward"),
        ("case: relu/a", "case: relu/"),
        ("case: relu/a[N=3,*]", "case: relu/a[N=?]"),
        ("versions: {Torch: '*'}", "versions: {jax: '*'}"),
    ],
)
def test_each_key_narrows_an_entry(is_listed, hit, miss):
    assert (is_listed(hit), is_listed(miss)) == (True, False)


WRONG = Failure("value", "gb", seen=0.5, expected=1.0)


@pytest.mark.parametrize(
    ("text", "hit", "miss"),
    [
        ("tensor: gb", WRONG, replace(WRONG, subject="gbeta")),
        ("tensor: gb", WRONG, Failure("shape", "gb")),
        ("gives: [nan, -inf]", replace(WRONG, seen="-inf"), replace(WRONG, seen="inf")),
        ("gives: 0", replace(WRONG, seen=-0.0), WRONG),
        ("gives: 0", replace(WRONG, seen=0.0), Failure("count", seen=0)),
        (
            "level: narrow",
            replace(WRONG, possible_levels=("narrow", "stepwise")),
            replace(WRONG, possible_levels=("stepwise",)),
        ),
        ("raises: ValueError", Failure("exception", "ValueError"), Failure("exception", "TypeError")),
        ("raises: ValueError", Failure("exception", "ValueError"), WRONG),
    ],
)
def test_an_entry_may_name_how_the_check_fails(write_file, text, hit, miss):
    known = load_known([str(write_file("known.yaml", f"- reason: why\n  {text}"))], {"@numpy": {}})
    assert [known.applied(replace(FAILURE, failure=failure)).verdict for failure in (hit, miss)] == ["known", "fail"]


def test_a_level_explains_a_sum_for_which_its_bound_is_too_wide_to_pass(run, write_file):
    write_file(
        "sum.yaml", "{op: sum, cases: {name: a, inputs: {x: [5000]}, dtype: f16, values: ones, checks: forward}}"
    )
    write_file("stalls.py", "DTYPES = 'float16'\n\ndef sum(x):\n    return x.cumsum()[-1]\n")
    assert run("level: narrow", "sum.yaml", "stalls.py").counts() == {"known": 1}
    assert run("level: tf32", "sum.yaml", "stalls.py").counts() == {"fail": 1}


def test_an_entry_keeps_the_fingerprint_by_which_older_shards_know_it(run):
    assert [claim.entry for claim in run("case: relu/a").claims] == ["13c32ccd87a106d2"]
    assert run("case: relu/a, gives: 0").claims[0].entry != run("case: relu/a, gives: nan").claims[0].entry


@pytest.mark.parametrize(
    ("written", "inside", "outside"),
    [
        ("2.10", ["2.10", "2.10.1", "2.10.0+cpu"], ["2.1", "2.1.0", "2.100"]),
        ("2", ["2.13.0"], ["20.1"]),
        ("2.1?.*", ["2.13.0"], ["2.1.0"]),
        ("[2.9, 2.10]", ["2.9.1", "2.10.0"], ["2.11.0"]),
        ("'>=2.9, <2.13'", ["2.10.0+cpu", "2.12.0.dev20260101"], ["2.8.1", "2.13.0+cpu", "unknown"]),
        ("<2.10", ["2.9.1"], ["2.10.0"]),
        ("OpenCL * PoCL*", ["OpenCL 3.0 PoCL 7.1"], ["OpenCL 3.0 CUDA"]),
    ],
)
def test_an_entry_applies_to_its_versions(is_listed, written, inside, outside):
    assert [v for v in inside + outside if is_listed(f"versions: {{torch: {written}}}", v)] == inside


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- op: relu", "1: the key 'reason' is missing"),
        ("- op: relu\n  reason: ' '", "2: the reason is empty"),
        ("- op: relu\n  reason:", "2: reason is empty"),
        ("- reason: a\n  op:", "2: op is empty"),
        ("- reason: a\n  case: []", "2: case is empty"),
        ("- reason: a\n  ops: relu", "2: unknown key 'ops'; did you mean 'op'"),
        ("- reason: a\n  op: rleu", "2: unknown op 'rleu'; did you mean 'relu'"),
        ("reason: a\nop: rleu", "2: unknown op 'rleu'"),
        ("- reason: a\n  backend: @cupy:0", "2: YAML reserves '@'; write cupy:0"),
        ("- reason: a\n  case: */nan", r'2: .* "\*/nan"'),
        ("- reason: a\n  case: [relu/a[N=3]]", "2: an id holds brackets"),
        ("- reason: see: the tracker", "1: text that holds ': ' needs quotes"),
        ("- reason: a\n  versions: {torch: >=2.10}", '2: .* write ">=2.10"'),
        ("- reason: a\n  versions:\n    torch: >=2.10, <3", '3: .* write ">=2.10, <3"'),
        ("- reason: a\n  versions:\n    torch: !=2.10", "3: .* in quotes"),
        ("- reason: a\n  versions: {torch: 2.10+}", "2: cannot read the version"),
        ("- reason: a\n  versions: {torch: 2.9 - 2.11}", "2: cannot read the version"),
        ("- reason: a\n  versions: {torch: <two}", "2: cannot read the version"),
    ],
)
def test_a_slip_is_named_with_its_line(write_file, text, message):
    write_file("known.yaml", text)
    with pytest.raises(conformance.UsageError, match=f"^known.yaml:{message}"):
        conformance.run("a.refops.yaml", backends="numpy", known="known.yaml", in_process=True)


@pytest.mark.parametrize(
    ("written", "present"),
    [
        ("nunpy", "@numpy"),
        ("cuda:0", "@cupy:0"),
        ("opencl", "@opencl:0"),
        ("pytorch", "torch"),
        ("torch:cdua", "torch:cuda"),
        ("mien.py", "mine.py"),
        ("mine", "mine.py"),
        ("kernels.py", "src/kernels.py"),
        ("my_lib", "my-lib"),
    ],
)
def test_a_misspelt_backend_is_named_with_its_line(write_file, written, present):
    write_file("known.yaml", f"- reason: a\n  backend: {written}")
    message = f"^known.yaml:2: unknown backend '{written}'; did you mean '{present.removeprefix('@')}'"
    with pytest.raises(conformance.UsageError, match=message):
        load_known(["known.yaml"], {"jax": {}, present: {}})


@pytest.mark.parametrize(
    ("written", "present"),
    [
        ("opencl:1", "@opencl:0"),
        ("cuda:1", "@cupy:0"),
        ("torch", "torch.py"),
        ("torch:cuda", "torch"),
        ("jax:tpu", "jax:gpu"),
        ("mine.py", "miner.py"),
        ("cuda.py", "@cupy:0"),
        ("build/sm90.py", "build/sm80.py"),
        ("old/kernels.py", "new/kernels.py"),
        ("mylib-gpu", "mylib-cpu"),
    ],
)
def test_a_backend_of_another_machine_is_no_slip(write_file, written, present):
    write_file("known.yaml", f"- reason: a\n  backend: {written}")
    assert load_known(["known.yaml"], {present: {}}).listings[-1].backends == ()


def test_a_file_with_every_entry_removed_lists_nothing(write_file):
    path = write_file("known.yaml", "# all mended\n")
    assert all(listing.shipped for listing in load_known([str(path)], {}).listings)


def test_an_entry_may_name_an_op_of_the_users_own(run, write_file):
    write_file("twice.py", "def twice(x):\n    return x + x\n")
    write_file("twice.yaml", "{op: twice, formula: twice.py, cases: {name: a, inputs: {x: [2]}, checks: forward}}")
    assert run("op: twice", "twice.yaml", "twice.py").stale


def test_a_listed_failure_is_known_and_is_no_pass(run):
    report = run("case: relu/a", backends="mine.py")
    assert (report.counts(), report.exit_status) == ({"pass": 6, "known": 2}, 0)
    assert {result.reason for result in report.results if result.verdict == "known"} == {"on purpose"}


@pytest.mark.parametrize(
    ("keys", "options", "is_stale"),
    [
        ("case: relu/a", {}, True),
        ("case: relu/a", {"dtypes": "float32"}, False),
        ("case: relu/a, dtype: float32", {"dtypes": "float32"}, True),
        ("case: relu/a", {"shard": "1/2"}, False),
        ("case: relu/a", {"backends": ["numpy", "mine.py"]}, False),
        ("case: relu/a, backend: numpy", {"backends": ["numpy", "mine.py"]}, True),
        ("case: relu/a, backend: [numpy, intel64]", {}, False),
        ("case: relu/a, check: backward", {}, False),
        ("case: relu/a, versions: {numpy: 1.26}", {}, False),
        (f"case: relu/a, versions: {{numpy: {np.__version__}}}", {}, True),
        ("op: relu", {}, False),
        ("op: relu", {"suite": "full"}, True),
        ("op: elu", {"suite": "full"}, False),
    ],
)
def test_an_entry_is_stale_when_all_that_it_matches_ran_and_passed(run, keys, options, is_stale):
    stale = run(keys, **options).stale
    assert [line.partition(": ")[0] for line in stale] == ["known.yaml:1"] * is_stale


def test_a_stale_entry_may_have_been_a_false_alarm(run):
    (line,) = run("case: relu/a").stale
    assert "refops has mended a false alarm" in line


@pytest.mark.parametrize("pattern", ["relu/a[N={}]", "relu/a[N={}]*"])
@pytest.mark.parametrize("is_one_entry", [True, False])
def test_the_work_of_matching_grows_as_the_list_does(write_file, pattern, is_one_entry):
    def calls(count):
        sizes = list(range(1, count + 1))
        cases = {"name": "a", "inputs": {"x": ["N"]}, "sweep": {"N": sizes}, "checks": "forward"}
        write_file("many.yaml", json.dumps({"op": "relu", "cases": cases}))
        ids = list(map(pattern.format, sizes))
        write_file("known.yaml", json.dumps([{"reason": "a", "case": c} for c in ([ids] if is_one_entry else ids)]))
        with cProfile.Profile() as profile:
            report = conformance.run("many.yaml", backends="wrong.py", known="known.yaml", in_process=True)
        assert report.counts() == {"known": count}
        return sum(s.callcount for s in profile.getstats() if "known.py" in str(s.code) or "case_ids.py" in str(s.code))

    write_file("wrong.py", "def relu(x):\n    return abs(x) + 1\n")
    assert calls(80) < 5 * calls(20)


def test_an_index_finds_the_patterns_that_match():
    patterns = ["relu/a", "relu/", "relu/a[N=3]", "relu/a[N=3", "relu/a[N=?]", "*/a", "relu/a*", "*", "", "relu/a[k="]
    index = PatternIndex((pattern, pattern) for pattern in patterns)
    for case_id in ("relu/a", "relu/ab", "relu/a[N=3]", "relu/a[N=30]", "relu/a[k=[1,2]]", "elu/a"):
        assert index.find(case_id) == {pattern for pattern in patterns if matches(pattern, case_id)}


@pytest.mark.parametrize(("declined", "is_stale"), [(0, True), (2, False)])
def test_checks_that_a_file_rules_out_do_not_keep_an_entry(run, write_file, declined, is_stale):
    write_file("b.yaml", "{op: relu, cases: {name: a, inputs: {x: [N]}, sweep: {N: [1, 2], dtype: [f32, f64]}}}")
    kernel = f"def relu(x):\n    if x.size == {declined}: raise conformance.Unsupported\n    return x * (x > 0)"
    write_file("mended.py", f"import conformance\n{kernel}")
    assert bool(run("op: relu", "b.yaml", "mended.py").stale) == is_stale


@pytest.mark.parametrize(("listed", "given"), [("mine.py", "./mine.py"), ("./mine.py", "mine.py")])
def test_a_leading_dot_names_the_same_file(run, listed, given):
    assert run(f"backend: {listed}", backends=given).counts()["known"] == 2


def test_an_entry_for_built_in_cases_of_other_ops_is_not_stale(run):
    selection = {"cases": (), "ops": "broadcast_to"}
    assert run("case: broadcast_to/shrinks", **selection).stale
    assert not run("op: [broadcast_to, reshape], check: raises", **selection).stale


@pytest.mark.parametrize(("backend", "status"), [("numpy", 1), ("mine.py", 0)])
def test_staleness_is_judged_over_all_shards(run, backend, status):
    shards = {k: run("case: relu/a", backends=backend, shard=k) for k in ("1/3", "2/3", "3/3")}
    assert [shard.exit_status for shard in shards.values()] == [0, 0, 0]
    whole = merge(shards)
    assert (len(whole.stale), whole.exit_status) == (status, status)


def test_an_entry_that_another_machine_needs_is_not_stale(run):
    machines = {name: run("case: relu/a", backends=name) for name in ("numpy", "mine.py")}
    assert machines["numpy"].stale
    assert merge(machines).exit_status == 0


@pytest.mark.parametrize(
    "words",
    [
        ["refops", "run", "a.refops.yaml", "-b", "mine.py", "--known=known.yaml", "--in-process"],
        ["pytest", "--refops-backend=mine.py", "--refops-known=known.yaml", "--refops-in-process", "-n1"],
    ],
    ids=["command", "xdist"],
)
def test_each_door_applies_entries_and_fails_on_a_stale_one(shell, write_file, words):
    entries = [{"case": "relu/a[N=3,*]", "reason": "needed"}, {"case": "relu/a[N=1,*]", "reason": "long gone"}]
    write_file("known.yaml", json.dumps(entries))
    done = shell(*words)
    assert {result["verdict"] for result in done.report()["results"]} == {"pass", "known"}
    assert (done.status, len(done.report()["stale"]), "long gone" in done.output) == (1, 1, True)

    write_file("known.yaml", "- {op: rleu, reason: a slip}")
    done = shell(*words)
    assert (done.status in (2, 4), "known.yaml:1: unknown op 'rleu'" in done.output) == (True, True)


def test_a_devices_defect_is_known_in_a_users_case_only_on_the_data_that_shows_it(write_file):
    path = write_file(
        "mine.yaml",
        """
        op: relu
        cases:
          - {name: defect, inputs: {x: {data: [-.inf, 1]}}, checks: forward}
          - {name: other, inputs: {x: {data: [-1, 1]}}, expected: [0, 2], checks: forward}
        """,
    )
    report = conformance.run(path, backends="intel64", in_process=True)
    assert [result.verdict for result in report.results] == ["known", "fail"]
