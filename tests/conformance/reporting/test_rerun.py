"""A printed rerun command fails as the run did."""

import re
import shlex
import signal
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

import refops
from conformance.cli import main
from conformance.reporting import quoting
from conformance.reporting.blocks import report_blocks
from conformance.reporting.explanation_text import explanation_lines
from conformance.results.model import Condition, Explanation
from tests.conformance.reporting.made_up import report, result

SIZES = "{op: OP, cases: {name: a, inputs: {x: [N]}, sweep: {N: [2, 3, 4]}, checks: forward}}"


@pytest.fixture(autouse=True)
def project(write_file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(signal, "signal", lambda *arguments: None)  # the command would take over pytest's SIGTERM
    for op in ("absolute", "negative"):
        write_file(f"cases/{op}.yaml", SIZES.replace("OP", op))


def command(*words):
    """The exit status, the title of each block, and its rerun command."""
    done = CliRunner().invoke(main, words, catch_exceptions=False)
    assert done.exit_code != 1 or f'folder of this run ("{Path.cwd().name}")' in done.output
    titles = re.findall(r"^(?:FAIL|CRASH|DISAGREE|FALLBACK) .*(?=   \d)", done.output, re.M)
    return done.exit_code, titles, re.findall("  rerun: (.*)", done.output)


def rerun_of(*words):
    """The rerun command of a run with one block, once it is seen to give that block again."""
    status, titles, (rerun,) = command("run", *words)
    assert command(*shlex.split(rerun)[1:])[:2] == (status, titles) == (1, titles)
    return rerun


def test_a_failed_transfer(monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(refops, "copy_parameters", lambda params, sources: None)
        rerun = rerun_of("-b", "numpy", "--case", "transfers/*", "--seed", "5", "--in-process")
    assert rerun == "refops run --case 'transfers/@numpy->@numpy' -b numpy --seed 5 --in-process --out reports/rerun"
    assert command(*shlex.split(rerun)[1:])[0] == 0


def test_a_disagreeing_pair(write_file):
    write_file("zeros.yaml", "{op: transpose, cases: {name: a, inputs: {x: {data: [[-0.0, 1]]}}, checks: forward}}")
    write_file("mine.py", "def transpose(x):\n    return x.T + 0.0")
    rerun = rerun_of("zeros.yaml", "-b", "mine.py", "-b", "numpy", "--in-process")
    write_file("mine.py", "def transpose(x):\n    return x.T.copy()")
    assert command(*shlex.split(rerun)[1:])[0] == 0


def test_a_fallback_under_strict(write_file):
    kernel = "from conformance import ran\ndef negative(x):\n    ran('host', fallback=len(x) == 3)\n    return -x"
    write_file("mine.py", kernel)
    assert "--strict" in rerun_of("cases/negative.yaml", "-b", "mine.py", "--strict", "--in-process")


def test_a_timeout_is_kept():
    (block,) = report_blocks(report(result("crash"), timeout=0.5))
    assert block.rerun == "refops run --case relu/a -b numpy --timeout 0.5 --out reports/rerun"


def test_a_chain_gets_its_other_device():
    (block,) = report_blocks(report(result("fail", op="chain", name="a[N=1,other=@cupy:1]")))
    assert "-b numpy -b cupy:1 " in block.rerun


@pytest.mark.parametrize(
    ("spoilt_by", "selection"), [("negative", "cases/negative.yaml --op negative"), ("absolute", "cases/absolute.yaml")]
)
def test_a_fault_that_needs_an_earlier_call(write_file, spoilt_by, selection):
    kernels = f"""
        calls = []
        def absolute(x):
            calls.append(("absolute", len(x)))
            return abs(x)
        def negative(x):
            calls.append(("negative", len(x)))
            return -x + (len(x) == 4 and ("{spoilt_by}", 2) in calls)
    """
    write_file("mine.py", kernels)
    rerun = rerun_of("cases", "-b", "mine.py", "--in-process")
    assert rerun.startswith(f"refops run {selection} ")


def test_a_stored_explanation_does_not_contradict_itself():
    stored = Explanation("a", "relu", "", (), (Condition("values", ("normal",), ("negative",)),), ("dtype", "values"))
    for explanation in (stored, replace(stored, conditions=(), only_in=("nan",))):
        assert "dtype makes no difference" in explanation_lines(explanation)


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        (r"C:\kernels\mine.py", r"C:\kernels\mine.py"),
        ("relu/a[N=1,axis=0]", '"relu/a[N=1,axis=0]"'),
        ("transfers/@numpy->@numpy", '"transfers/@numpy->@numpy"'),
        ("it's a & b\\", '"it\'s a & b\\\\"'),
        ("it's $(id) 100%", "'it''s $(id) 100%'"),
    ],
)
def test_windows_gets_its_own_quotes(monkeypatch, word, quoted):
    monkeypatch.setattr(quoting, "WINDOWS", True)
    assert quoting.shell_line(["refops", word]) == f"refops {quoted}"
    assert quoting.case_pattern('a/%b% "$c"') == "a/?b? ??c?"
