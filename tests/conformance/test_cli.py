import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest

WRONG = """
    op: relu
    cases:
      - name: it's wrong
        inputs: {x: {data: [-1, 2]}}
        expected: [0, 3]
"""
SOME = ["--op", "relu", "--op", "lstm", "--dtype", "float32"]


def test_the_summary_is_by_op_and_backend(shell):
    done = shell("refops", "run", "-b", "-1", "-b", "intel64", "-b", "@numpy", *SOME)
    assert done.status == 0
    assert [backend["name"] for backend in done.report()["backends"]] == ["@numpy", "@intel64"]
    (row,) = (line for line in done.output.splitlines() if line.strip().startswith("lstm"))
    assert "pass" in row
    assert "fallback" in row
    assert "@intel64 has no lstm kernel" in done.output
    assert "\x1b" not in done.output


def test_a_failure_exits_1_and_its_rerun_command_fails_again(shell, write_file):
    write_file("my cases.yaml", WRONG)
    done = shell("refops", "run", "my cases.yaml", "-b", "numpy", "--seed", "3")
    assert done.status == 1
    assert "y[1] = 2, but the case expects 3" in done.output
    command = done.output.partition("rerun:")[2].splitlines()[0]
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    again = subprocess.run(command, shell=True, cwd=done.folder, env=os.environ | {"PATH": path}, capture_output=True)
    assert again.returncode == 1
    assert b"but the case expects 3" in again.stdout


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["--dtype", "float32"], 0),
        (["--dtype", "float32", "--strict"], 1),
        (["--dtype", "float32", "--strict", "--native", "always"], 0),
        (["--dtype", "float64"], 2),
        (["--dtype", "float32", "--native", "never"], 2),
    ],
)
def test_a_fallback_is_no_pass(shell, arguments, status):
    assert shell("refops", "run", "-b", "intel64", "--op", "relu", "--in-process", *arguments).status == status


def test_an_absent_gpu_exits_2_under_both_its_names(shell):
    first, second = (shell("refops", "run", "-b", name, CUDA_VISIBLE_DEVICES="") for name in ("0", "@cupy:0"))
    assert first.status == second.status == 2
    assert first.output == second.output
    assert "@cupy needs" in first.output


def test_without_ideep_a_run_says_why_and_checks_the_rest(shell, tmp_path):
    bare = {"REFOPS_CACHE_DIR": str(tmp_path / "cache"), "REFOPS_IDEEP_PYTHON": ""}
    listed, done = shell("refops", "backends", **bare), shell("refops", "run", *SOME, **bare)
    assert listed.status == done.status == 0
    assert "refops setup intel64" in listed.output
    assert "refops setup intel64" in done.output
    assert shell("refops", "run", "-b", "intel64", **bare).status == 2


def test_workers_ignore_the_folders_pytest_settings_and_change_no_result(shell, write_file):
    write_file("conftest.py", "raise SystemExit('conftest was read')")
    write_file("pytest.ini", "[pytest]\naddopts = --no-such-option")
    alone = shell("refops", "run", "-b", "numpy", *SOME, "--out", "alone")
    spread = shell("refops", "run", "-b", "numpy", *SOME, "-n", "2", PYTEST_ADDOPTS="--neither-this")
    assert spread.status == 0, spread.output
    assert spread.report() | {"origins": []} == alone.report("alone") | {"origins": []}
    assert [origin["command"][-2:] for origin in spread.report()["origins"]] == [["-n", "2"]]


def test_a_terminal_gets_a_progress_bar(tmp_path):
    ours, theirs = pty.openpty()
    command = [Path(sys.executable).with_name("refops"), "run", "-b", "numpy", *SOME]
    options = {"stdout": subprocess.DEVNULL, "stderr": theirs, "env": os.environ | {"TERM": "xterm"}}
    with subprocess.Popen(command, cwd=tmp_path, **options) as process, open(ours, "rb", buffering=0) as terminal:
        os.close(theirs)
        shown = b""
        try:
            while chunk := terminal.read(4096):
                shown += chunk
        except OSError:  # how Linux ends a terminal
            pass
    assert process.returncode == 0
    assert b"checking" in shown


def test_a_package_of_the_users_named_conformance_hides_nothing_from_the_command(shell, write_file, tmp_path):
    write_file("conformance/__init__.py", "raise SystemExit('this is theirs')")
    write_file("conformance/mine.py", "def negative(x): return -x")
    arguments = ("run", "-b", "conformance/mine.py", "--case", "negative/rows*N=16,*", "-n", "1")
    done = shell("refops", *arguments, PYTHONPATH=str(tmp_path))
    assert done.status == 0, done.output
    assert "PASSED" in done.output


def test_the_command_imports_no_big_library_before_it_starts_its_workers(shell):
    code = "import sys, conformance.cli; print(sorted({'numpy', 'pydantic', 'rich', 'jinja2'} & set(sys.modules)))"
    assert shell("python", "-c", code).output == "[]\n"
