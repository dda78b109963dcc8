"""`refops check`, on files in KernelBench's format."""

import json
import shlex
import signal

import pytest
from click.testing import CliRunner

from conformance.candidates.problems import Problem
from conformance.candidates.sizing import footprint, shrunk
from conformance.cli import main

PROBLEM = """
import torch
from torch import nn

class Model(nn.Module):
    def __init__(self, width, bias_shape):
        super().__init__()
        self.linear = nn.Linear(width, width)
        self.bias = nn.Parameter(torch.randn(bias_shape))

    def forward(self, x):
        return torch.relu(self.linear(x) + self.bias)

batch_size, unused = 4096, 64
depth = width = 65536
bias_shape = (1, width)

def get_inputs():
    return [torch.rand(batch_size, width)]

def get_init_inputs():
    return [width, bias_shape]
"""
CANDIDATE = """
import ctypes, time, torch
from torch import nn

width = 65536

class ModelNew(nn.Module):
    def __init__(self, _, bias_shape):
        super().__init__()
        self.{name} = nn.Linear(width, width)
        self.bias = nn.Parameter(torch.randn(bias_shape))

    def forward(self, x):
        {first}
        return torch.addmm(self.{name}.bias + self.bias, x, self.{name}.weight.T).clamp(min=0)
"""
SMALL = ("--set", "batch_size=3", "--set", "width=12")


@pytest.fixture
def candidate(write_file):
    write_file("problem.py", PROBLEM)
    return lambda first="pass", name="linear": write_file("candidate.py", CANDIDATE.format(first=first, name=name))


@pytest.fixture
def in_process(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(signal, "signal", lambda *arguments: None)

    def run(*options):
        words = options if options[:1] == ("check",) else ("check", "problem.py", "candidate.py", *options)
        return CliRunner().invoke(main, [*words, "--in-process"], catch_exceptions=False)

    return run


def results(folder="reports"):
    with open(f"{folder}/report.json") as file:
        return {result["case"]: result for result in json.load(file)["results"]}


def test_a_right_candidate_passes_and_the_usual_reports_are_written(candidate, in_process, tmp_path):
    candidate()
    done = in_process(*SMALL, "--dtype", "bf16")
    assert (done.exit_code, "PASSED: 8 pass" in done.output) == (0, True), done.output
    assert {result["dtype"] for result in results().values()} == {"bfloat16"}
    assert {f.name for f in (tmp_path / "reports").iterdir()} == {
        "report.json",
        "report.html",
        "summary.md",
        "junit.xml",
    }


def test_both_models_are_built_under_one_seed(candidate, in_process):
    candidate(name="other")
    assert in_process(*SMALL, "--seed", "5").exit_code == 0
    assert results()["problem/parameters"]["verdict"] == "pass"


def test_a_sweep_says_at_which_size_it_fails_and_the_rerun_shows_that(candidate, in_process):
    candidate("x = x * (torch.arange(width) < width // 8 * 8)")
    done = in_process("--set", "batch_size=3", "--set", "width=8,12,16")
    assert (done.exit_code, "the size is width=12; passes when the size is width=16 or width=8" in done.output) == (
        1,
        True,
    )
    failed = results()["problem/signed[width=12]"]
    assert in_process(*shlex.split(failed["rerun"])[1:]).exit_code == 1
    assert results("reports/rerun")["problem/signed"]["failure"]["seen"] == failed["failure"]["seen"]


def test_a_crash_on_some_data_is_a_verdict_and_the_rest_still_run(candidate, shell):
    candidate("x.abs().max() > 100 and x.mean() < 500 and ctypes.string_at(0)")
    done = shell("refops", "check", "problem.py", "candidate.py", *SMALL, "--exclude", "infinite")
    found = {r["case"]: r for r in done.report()["results"]}
    assert (done.status, [case for case in found if found[case]["verdict"] != "pass"]) == (1, ["problem/large"])
    assert "killed by SIGSEGV in forward (candidate.py:" in found["problem/large"]["reason"]


def test_a_hang_is_a_verdict(candidate, shell):
    candidate("time.sleep(1000)")
    done = shell("refops", "check", "problem.py", "candidate.py", *SMALL, "--timeout", "1")
    assert (done.status, [r["reason"] for r in done.report()["results"]]) == (1, ["timed out after 1 s"])


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def broken(:", "candidate.py:1: SyntaxError"),
        (
            "raise RuntimeError('building\\n' + 'c++ -O3 ' * 999 + '\\nk.cpp:3: error: no tile')",
            "k.cpp:3: error: no tile",
        ),
        ("class ModelNew:\n    def __init__(self, *_): raise SystemExit(0)", "SystemExit"),
        ("x = 1", "defines no ModelNew"),
        ("class ModelNew:\n    def __init__(self): pass", "TypeError"),
    ],
)
def test_a_candidate_that_cannot_be_built_fails_with_its_message(candidate, in_process, write_file, source, message):
    write_file("candidate.py", source)
    done = in_process(*SMALL)
    (result,) = results().values()
    assert (done.exit_code, result["verdict"], message in result["reason"]) == (1, "fail", True), result["reason"]


def test_a_problem_that_is_too_big_is_refused_with_sizes_that_work(candidate, in_process, monkeypatch):
    candidate()
    monkeypatch.setenv("REFOPS_MEMORY", "0.01")
    done = in_process()
    assert (done.exit_code, "problem.py needs about" in done.output) == (2, True)
    assert in_process(*shlex.split(done.output.partition("try ")[2])).exit_code == 0


def test_shrinking_halves_the_largest_size_that_matters(candidate, tmp_path):
    problem = Problem(str(tmp_path / "problem.py"))
    sizes = shrunk(problem, lambda found: found.elements <= 2**22)
    assert sizes == {"width": 1024, "batch_size": 1024}
    assert footprint(Problem(problem.file, sizes)).elements == 3 * 2**20 + 2 * 2**10


def test_a_lone_number_sets_each_element_of_a_tuple(candidate, tmp_path):
    problem = Problem(str(tmp_path / "problem.py"), {"bias_shape": 3, "width": 3, "batch_size": 3})
    assert problem.build()[0].bias.shape == (3, 3)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--set", "widht=4"], "unknown size 'widht' in problem.py; did you mean 'width'?"),
        (["--set", "width"], "--set takes a name and numbers"),
        (["--set", "width=print(1)"], "--set takes a name and numbers"),
        (["--set", "width=1,000"], "write 1000 without one"),
        (["--set", "width=1,024"], "write 1000 without one"),
        (["--set", "width=4", "--set", "width=8"], "names width twice"),
        ([*SMALL, "--dtype", "int8"], "unknown dtype"),
        ([*SMALL, "--device", "nowhere"], "torch cannot use the device"),
        (["--set", "batch_size=-1", "--set", "width=4"], "problem.py:18: RuntimeError"),
        (["check", "problem.py", "absent.py"], "absent.py: no such file"),
        (["check", "candidate.py", "problem.py"], "candidate.py defines no Model"),
    ],
)
def test_a_mistake_gets_a_clear_error(candidate, in_process, options, message):
    candidate()
    done = in_process(*options)
    assert (done.exit_code, message in done.output) == (2, True), done.output
