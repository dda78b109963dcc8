"""Cases go to a worker in batches. Nothing that a kernel or a user can see may depend on where a batch ends."""

import contextlib
import itertools
import textwrap
import time

import pytest

import conformance
from conformance.checks import pipeline
from conformance.engine.run import Run
from conformance.isolation.worker import Worker, WorkerDied
from conformance.options import Options

SIZES = list(range(1, 41))  # the batches hold 1, 2 to 3, 4 to 7, 8 to 15, 16 to 31, and the rest
KERNEL = """
import os, time
import numpy as np
def relu(x):
    with open("calls", "a") as log:
        print(os.getpid(), x.size, file=log)
{misdeed}
    return np.maximum(x, 0)
"""


@pytest.fixture
def options(write_file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(misdeed="", entries=None):
        entries = entries or [f"{{name: a, inputs: {{x: [N]}}, sweep: {{N: {SIZES}}}, checks: forward}}"]
        write_file("mine.py", KERNEL.format(misdeed=textwrap.indent(misdeed, "    ")))
        cases = write_file("cases.yaml", f"{{op: relu, cases: [{', '.join(entries)}]}}")
        return {"cases": (str(cases),), "backends": ("mine.py",)}

    return write


def calls():
    """The sizes that the kernel got. The search for reused results calls it twice in a row, which counts once."""
    with open("calls") as log:
        return [int(line.split()[1]) for line, _ in itertools.groupby(log)]


def not_plain_passes(report):
    return {int(r.case[9:-1]): r.verdict for r in report.results if (r.verdict, r.reason) != ("pass", None)}


def test_a_kernel_gets_each_case_once_and_in_order(options):
    assert conformance.run(**options()).counts() == {"pass": 40}
    assert calls() == SIZES


@pytest.mark.parametrize("size", [16, 20, 31])
def test_a_crash_is_not_held_against_the_answers_that_wait_before_it(options, size):
    report = conformance.run(**options(f"if x.size == {size}: os.abort()"))
    assert not_plain_passes(report) == {size: "crash"}
    assert calls() == sorted([*SIZES, size])


def test_a_worker_that_may_be_broken_is_tested_before_the_rest_of_its_batch(options):
    report = conformance.run(**options("if x.size == 20: raise RuntimeError('illegal address')"))
    assert not_plain_passes(report) == {20: "fail"}
    assert calls() == [*SIZES[:20], 19, *SIZES[20:]]


def test_an_exception_of_pythons_own_does_not_end_the_batch(options):
    assert not_plain_passes(conformance.run(**options("assert x.size != 20"))) == {20: "fail"}
    assert calls() == SIZES


def test_cases_are_recorded_while_a_later_one_of_their_batch_still_runs(options, tmp_path):
    """Case 20 returns only once case 18 has been recorded."""
    asked = options("while x.size == 20 and not os.path.exists('go'): time.sleep(0.01)")
    verdicts = []
    with Run(Options(**asked)) as run:
        for event in run.perform(*run.plan()):
            verdicts += [result.verdict for result in event.findings.results] if event.findings else []
            if len(verdicts) == 18:
                (tmp_path / "go").touch()
    assert verdicts == ["pass"] * 40


def test_a_case_that_cannot_be_made_comes_after_the_results_before_it(options):
    entries = [f"{{name: {n}, inputs: {{x: [3]}}, checks: forward}}" for n in range(9)]
    asked = options(entries=[*entries, "{name: bad, inputs: {x: [3]}, grad: {data: [1, 2]}}"])
    asked["backends"], found = ("numpy",), []
    with Run(Options(**asked)) as run, pytest.raises(conformance.UsageError, match="the grad of relu/bad"):
        found.extend(event.findings for event in run.perform(*run.plan()) if event.findings)
    assert len(found) == 9


def test_a_batch_of_big_cases_is_short(options, monkeypatch):
    lengths, batches = [], pipeline._batches
    monkeypatch.setattr(pipeline, "_batches", lambda *given: (lengths.append(len(b)) or b for b in batches(*given)))
    entries = [f"{{name: {n}, inputs: {{x: [400000]}}, checks: forward}}" for n in range(7)]
    assert conformance.run(**options(entries=entries)).counts() == {"pass": 7}
    assert max(lengths) == 1


def test_a_crash_quotes_nothing_that_an_earlier_case_printed(options):
    misdeed = "if x.size == 17: print('note'); open('printed', 'w').write(str(os.getpid()))\n"
    misdeed += "if x.size == 20 and open('printed').read() == str(os.getpid()): os._exit(3)"
    (reason,) = [result.reason for result in conformance.run(**options(misdeed)).results if result.reason]
    assert reason.endswith("at first: exited with status 3")


def test_a_call_times_out_even_if_nobody_waited_for_it():
    worker, seconds = Worker(), 0.2
    with contextlib.closing(worker):
        worker.start()
        worker.begin(time.sleep, [(seconds,)])
        while not worker.has_answer:
            time.sleep(0.01)
        with pytest.raises(WorkerDied, match="timed out"):
            worker.call(time.sleep, seconds, timeout=0.1)
