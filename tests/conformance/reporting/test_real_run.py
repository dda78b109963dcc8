"""The reports of a run whose case, files and exception are all named to break them."""

import json
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.conformance.reporting.made_up import CONTROLS, HOSTILE, MARKUP, SPELT, is_printable

AWKWARD = "it's `id` $(id) <b>|\x1b[31m\n\udc80"
KERNELS = f"""
import numpy as np

def relu(x):
    if len(x) == 2:
        raise RuntimeError({HOSTILE.replace(chr(10), "")!a})
    y = np.maximum(x, 0)
    y[3:] = -1
    return y
"""


@pytest.fixture
def run(shell, write_file):
    name = json.dumps(f"[bold]{MARKUP}{CONTROLS}")
    cases = f"op: relu\ndtype: float32\ncases: {{name: {name}, inputs: {{x: [N]}}, sweep: {{N: [2, 3, 4, 5]}}}}"
    files = [write_file(f"{AWKWARD}.yaml", cases).name, "-b", write_file(f"{AWKWARD[:-1]}.py", KERNELS).name]
    return lambda *options: shell("refops", "run", *files, *options)


def test_every_file_is_written_and_the_rerun_command_runs_its_case(run, tmp_path):
    done = run()
    assert done.status == 1, done.output
    assert f"RuntimeError: {SPELT.replace(chr(92) + 'n', '')}" in done.output
    assert is_printable(done.output)
    for name in ("report.json", "report.html", "junit.xml", "summary.md"):
        assert is_printable((tmp_path / "reports" / name).read_text(encoding="utf-8"))
    raised, wrong, longer = (result for result in done.report()["results"] if result["verdict"] == "fail")
    assert raised["error_map"] is None
    assert wrong["error_map"] == {"tensor": "y", "shape": [4], "wrong": 1, "axes": [0], "rows": ["0009"]}

    failures = ElementTree.parse(tmp_path / "reports/junit.xml").iter("failure")
    (command,) = (failure.text.partition("rerun: ")[2] for failure in failures if "--case" in failure.text)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    subprocess.run(["bash", "-c", f"{command} --out again"], cwd=tmp_path, env=os.environ | {"PATH": path})
    (again,) = (result for result in done.report("again")["results"] if result["check"] == "forward")
    assert again in (wrong, longer)


def test_the_starter_file_makes_the_run_pass_and_is_not_stale(run, shell):
    before = run().report()
    assert shell("refops", "known", "reports").status == 0
    done = run("--known", "known-issues.yaml")
    assert done.status == 0, done.output
    assert "TODO" in done.output
    verdicts = [
        [r["verdict"] for r in report["results"] if r["check"] == "forward"] for report in (before, done.report())
    ]
    assert verdicts == [["fail", "pass", "fail", "fail"], ["known", "pass", "known", "known"]]
