import json

import pytest

import conformance


def test_run_returns_the_report_and_writes_only_on_request(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    selection = {"backends": ["@numpy", "@intel64"], "ops": ["linear"], "dtypes": "fp32"}
    report = conformance.run(**selection)
    assert list(tmp_path.iterdir()) == []
    assert report.exit_status == 0
    assert report.counts("@intel64")["pass"] > 0
    assert conformance.run(**selection, out="out") == report
    assert len(json.loads((tmp_path / "out/report.json").read_text())["results"]) == len(report.results)


def test_results_depend_on_the_seed_and_not_on_the_selection():
    def results(**options):
        report = conformance.run(backends=-1, dtypes="float32", in_process=True, **options)
        return [result for result in report.results if result.case.startswith("linear/sequences[")]

    alone = results(case="linear/sequences")
    assert alone == results(ops=["add", "linear"]) != []
    assert [result.score for result in alone] != [result.score for result in results(case="linear/sequences", seed=1)]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"ops": "liner"}, "unknown op 'liner'; did you mean 'linear'"),
        ({"dtypes": "float8"}, "unknown dtype 'float8'"),
        ({"case": "linear/nothing", "ops": "linear"}, "no case is selected"),
        ({"case": ["linear/literal", "typo"], "ops": "linear"}, "no selected case has the id 'typo'"),
        ({"seed": None}, "the seed must be an int"),
        ({"suite": "fast"}, "unknown suite 'fast'"),
        ({"cases": "nowhere.yaml"}, "nowhere.yaml: no such file"),
        ({"backends": "cuda:0"}, "did you mean '@cupy:0'"),
        ({"backends": "x"}, "'x'; expected one of @numpy, @intel64, @cupy:N, @opencl:N\n.* Python file, or .* torch"),
    ],
)
def test_a_run_that_cannot_be_made_raises(options, message):
    with pytest.raises(conformance.UsageError, match=message):
        conformance.run(**{"backends": "numpy", "in_process": True} | options)


def test_an_op_that_the_case_files_lack_is_not_called_unknown(write_file):
    path = write_file("my.yaml", "{op: relu, cases: {name: a, inputs: {x: [2]}}}")
    with pytest.raises(conformance.UsageError, match=r"^the case files have no op 'elu'; they have relu$"):
        conformance.run(path, backends="numpy", ops="elu", in_process=True)


def test_a_formula_that_breaks_loses_no_earlier_result(write_file, tmp_path):
    write_file("broken.py", "def mine(x): return 1 // 0")
    good = write_file("good.yaml", "{op: relu, cases: {name: a, inputs: {x: [2]}}}")
    bad = write_file("bad.yaml", "{op: mine, formula: broken.py, cases: {name: a, inputs: {x: [2]}}}")
    kernels = write_file("kernels.py", "def relu(x): return x + 1\nmine = relu")
    with pytest.raises(conformance.UsageError, match="ZeroDivisionError"):
        conformance.run([good, bad], backends=str(kernels), out=tmp_path / "out")
    results = json.loads((tmp_path / "out" / "report.json").read_text())["results"]
    assert ("relu/a", "fail") in [(result["case"], result["verdict"]) for result in results]
