"""However a run ends, what had finished is on disk."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import conformance
from conformance.results.journal import JOURNAL
from conformance.results.reading import read_report

CASES = """
op: relu
cases:
  - {name: sizes, inputs: {x: [N]}, sweep: {N: [1, 2, 3, 4]}, checks: forward}
"""
FINISHED = ["relu/sizes[N=1]", "relu/sizes[N=2]"]
GOOD = "import numpy as np\n\ndef relu(x):\n    return np.maximum(x, 0)\n"
STOPS = """
import os, pathlib, time
import numpy as np

def relu(x):
    if x.size == 3:
        {}
    return np.maximum(x, 0)
"""
HANGS = STOPS.format("pathlib.Path('hanging').touch(); time.sleep(600)")
COMMAND = ["refops", "run", "a.refops.yaml", "-b", "mine.py", "--timeout", "600"]
PYTEST = ["pytest", "a.refops.yaml", "--refops-backend=mine.py", "--refops-timeout=600"]


@pytest.fixture(autouse=True)
def project(write_file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_file("a.refops.yaml", CASES)
    write_file("good.py", GOOD)


def run_here(backend="good.py", cases="a.refops.yaml", **options):
    return conformance.run(cases, backends=backend, in_process=True, out="reports", **options)


def processes_in(folder):
    found = []
    for link in Path("/proc").glob("[0-9]*/cwd"):
        with contextlib.suppress(OSError):
            found += [int(link.parent.name)] if link.readlink() == folder else []
    return [pid for pid in found if pid != os.getpid()]


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("it never happened")


@pytest.fixture
def hanging_run(write_file, tmp_path):
    """Start a run, and return once it hangs in its third case with the first two on disk."""
    started = []

    def start(command, *arguments):
        write_file("mine.py", HANGS)
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
        process = subprocess.Popen(
            [Path(sys.executable).with_name(command), *arguments],
            env=environment,
            start_new_session=True,
        )
        started.append(process)
        wait_until(lambda: Path("hanging").exists() or process.poll() is not None)
        wait_until(lambda: len(read_report(Path("reports")).results) == 2)
        assert process.pid in processes_in(tmp_path)
        return process

    yield start
    for process in started:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def assert_holds_what_finished():
    report = json.loads(Path("reports/report.json").read_text())
    assert report["complete"] is False
    assert [result["case"] for result in report["results"]] == FINISHED


@pytest.mark.parametrize(
    ("words", "number", "status"),
    [
        (COMMAND, signal.SIGINT, 1),
        (COMMAND, signal.SIGTERM, 1),
        ([*COMMAND, "-n", "1"], signal.SIGTERM, 1),
        (PYTEST, signal.SIGINT, 2),
    ],
    ids=["ctrl-c", "sigterm", "workers-sigterm", "pytest-ctrl-c"],
)
def test_a_stopped_run_writes_its_report(hanging_run, tmp_path, words, number, status):
    process = hanging_run(*words)
    (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)
    assert process.wait() == status
    assert_holds_what_finished()
    assert not Path("reports", JOURNAL).exists()
    wait_until(lambda: not processes_in(tmp_path))


@pytest.mark.parametrize(
    ("words", "number"),
    [(COMMAND, signal.SIGKILL), ([*COMMAND, "-n", "1"], signal.SIGKILL), ([*PYTEST, "-n1"], signal.SIGTERM)],
    ids=["command", "workers", "xdist"],
)
def test_a_killed_run_can_be_rendered(hanging_run, shell, tmp_path, words, number):
    assert run_here().complete
    process = hanging_run(*words)
    process.send_signal(number)
    process.wait()
    wait_until(lambda: not processes_in(tmp_path))
    assert not read_report(Path("reports/report.json")).complete  # the last run's verdict does not stand
    with Path("reports", JOURNAL).open("a") as journal:
        journal.write('{"source": "cut sh')
    rendered = shell("refops", "render", "reports")
    assert (rendered.status, "did not finish" in rendered.output) == (0, True)
    assert_holds_what_finished()


@pytest.mark.parametrize(
    "words", [[*COMMAND, "--in-process"], [*PYTEST, "--refops-in-process"]], ids=["command", "pytest"]
)
def test_a_dead_worker_loses_only_what_it_had_not_finished(shell, write_file, words):
    write_file("mine.py", STOPS.format("os._exit(9)"))
    assert shell(*words, "-n1").status == 1
    assert_holds_what_finished()


def test_an_interrupt_reaches_the_caller_after_the_report_is_written(write_file):
    write_file("mine.py", STOPS.format("os.kill(os.getpid(), 2); time.sleep(600)"))
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        run_here("mine.py")
    signal.signal(signal.SIGINT, before)
    assert_holds_what_finished()


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "options",
    [{"backend": "absent.py"}, {"ops": "rleu"}, {"known": "absent.yaml"}, {"cases": "unfit.yaml"}, {"shard": "3/2"}],
    ids=str,
)
def test_a_run_that_cannot_start_leaves_the_last_report(write_file, options):
    write_file("unfit.yaml", "{op: relu, cases: {name: a, inputs: {x: [3]}, grad: {data: [1, 2]}}}")
    run_here()
    before = contents("reports")
    with pytest.raises(conformance.UsageError):
        run_here(**options)
    assert contents("reports") == before


def test_pytest_leaves_the_last_report_if_a_case_file_is_invalid(shell, write_file):
    run_here()
    write_file(f"reports/{JOURNAL}", "of a killed run")
    write_file("b.refops.yaml", "op: rleu")
    before = contents("reports")
    assert shell("pytest", "--refops-backend=good.py", "--refops-in-process").status == 2
    assert contents("reports") == before


def test_a_run_touches_no_file_but_its_own(write_file, tmp_path):
    names = ["../../escape", "/".join([".."] * 20) + str(tmp_path / "rooted"), "a\0\n\x1b[2J\u2028", "x" * 400]
    entries = [{"name": name, "inputs": {"x": [9]}, "checks": "forward"} for name in names]
    write_file("odd.yaml", json.dumps({"op": "relu", "cases": entries}))
    write_file("wrong.py", "def relu(x):\n    raise OSError('\\udcff')\n")
    for name in ("notes.txt", "journal.jsonl", "failures/mine.yaml"):
        write_file(f"reports/{name}", "mine")
    before = contents(tmp_path)
    assert run_here("wrong.py", "odd.yaml").counts() == {"fail": 4}
    assert {result.case for result in read_report(Path("reports")).results} == {f"relu/{name}" for name in names}
    run_here()
    after = contents(tmp_path)
    assert before.items() <= after.items()
    assert {path.relative_to(tmp_path).parts[0] for path in after.keys() - before} <= {"reports", "__pycache__"}


def test_a_report_is_shown_where_the_terminal_lacks_its_letters(shell, write_file):
    write_file("wrong.py", "def relu(x):\n    raise OSError('gr\\xf6\\xdfe')\n")
    run_here("wrong.py")
    rendered = shell("refops", "render", "reports", PYTHONIOENCODING="ascii")
    assert (rendered.status, "gr\\xf6\\xdfe" in rendered.output) == (0, True)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("other.txt", "", "cannot read the report"),
        ("report.json", '{"format": 1, "res', "not valid JSON"),
        ("report.json", "[]", "not a refops report"),
        ("report.json", '{"format": 3}', "upgrade refops"),
        ("report.json", '{"format": 1}', "damaged: seed"),
        (JOURNAL, "{}\n", "damaged"),
    ],
)
def test_an_unreadable_report_says_why(write_file, name, text, message):
    with pytest.raises(conformance.UsageError, match=message):
        read_report(write_file(f"reports/{name}", text).parent)
