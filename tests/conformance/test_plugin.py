from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CASES = "op: relu\ncases: [{name: NAME, inputs: {x: {data: [-1, 2]}}, expected: [0, 2]}]"


@pytest.mark.parametrize(
    "cases",
    [
        {"op": ["copy", "linear", "chain"], "case": ["transfers/@numpy->@intel64", "linear/vector", "chain/branches"]},
        pytest.param({"op": ["copy", "linear", "tanh", "chain"]}, marks=pytest.mark.slow),
    ],
    ids=["three-entries", "four-ops"],
)
def test_pytest_writes_the_same_report_as_the_command(shell, cases):
    selection = {"backend": ["numpy", "intel64"], "dtype": ["float32"], **cases}
    options = [f"{name}={value}" for name, values in selection.items() for value in values]
    command = shell("refops", "run", *(f"--{option}" for option in options), "--out=command")
    for target in ([ROOT / "conformance", "-n", "2"], ["--pyargs", "conformance"]):
        done = shell("pytest", "-pno:cacheprovider", *target, *(f"--refops-{option}" for option in options))
        assert done.status == 0, done.output
        assert done.report() | {"origins": []} == command.report("command") | {"origins": []}


@pytest.mark.parametrize("workers", ["0", "2"])
def test_an_unrelated_project_is_undisturbed(shell, write_file, tmp_path, workers):
    write_file("conformance/__init__.py", "THEIRS = True")
    write_file("conformance/cases/linear.yaml", "not: [our format")
    write_file("conftest.py", "def pytest_addoption(parser): parser.addoption('--backend')")
    write_file(
        "test_theirs.py",
        """
        import sys, conformance
        def test_it():
            assert conformance.THEIRS
            assert not {"numpy", "yaml", "refops", "pydantic"} & set(sys.modules)
        """,
    )
    done = shell("pytest", "--backend", "theirs", "-n", workers)
    assert done.status == 0, done.output
    assert "1 passed" in done.output
    assert not (tmp_path / "reports").exists()


def test_only_marked_and_named_files_are_collected(shell, write_file):
    for name in ("marked.refops.yaml", "named/other.yml", "plain.yaml"):
        write_file(name, CASES.replace("NAME", name[:5]))
    done = shell("pytest", "--refops-cases=named", "--refops-backend=numpy")
    assert done.status == 0, done.output
    assert {result["case"] for result in done.report()["results"]} == {"relu/marke", "relu/named"}


def test_a_failure_under_xdist_is_reported_with_no_option_given(shell, write_file):
    write_file("mine.refops.yaml", CASES.replace("[0, 2]", "[0, 3]"))
    done = shell("pytest", "-n", "1")
    assert done.status == 1
    assert "but the case expects 3" in done.output
    assert "fail" in {result["verdict"] for result in done.report()["results"]}


def test_an_invalid_file_is_an_error_with_its_line(shell, write_file):
    write_file("mine.refops.yaml", CASES.replace("relu", "rellu"))
    done = shell("pytest", "--refops-backend=numpy")
    assert done.status == 2
    assert "mine.refops.yaml:1: unknown op 'rellu'; did you mean 'relu'?" in done.output


def test_a_backend_that_checked_nothing_is_not_green(shell, write_file):
    write_file("mine.refops.yaml", CASES.replace("cases:", "dtype: float64\ncases:"))
    assert shell("pytest", "--refops-backend=intel64").status == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--refops-op=relu", "--refops-op=rleu"], "unknown op 'rleu'; did you mean 'relu'?"),
        (["--refops-op=rleu", "-n", "1"], "unknown op 'rleu'"),
        (["test_other.py"], "no case is selected"),
    ],
)
def test_a_selection_that_matches_nothing_is_not_green(shell, write_file, arguments, message):
    write_file("mine.refops.yaml", CASES)
    write_file("test_other.py", "def test_other(): pass")
    done = shell("pytest", "--refops-backend=numpy", *arguments)
    assert done.status != 0
    assert message in done.output


def test_a_package_that_hides_the_harness_is_named(shell, write_file):
    write_file("conformance/__init__.py", "")
    done = shell("python", "-m", "pytest", "--refops-backend=numpy")
    assert done.status == pytest.ExitCode.USAGE_ERROR
    assert "conformance/__init__.py'> hides" in done.output
