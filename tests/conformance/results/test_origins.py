"""A report says what was asked for and by which run, so that `merge` and `diff` notice a narrowed or leftover one."""

import hashlib
import importlib.metadata
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest
from click.testing import CliRunner

import conformance
from conformance.cli import main
from conformance.reporting.files import write_report
from conformance.results.merging import merge
from conformance.results.model import Selection
from conformance.results.reading import read_report

KERNEL = "def negative(x):\n    return -x\n"
CASES = """
op: negative
cases:
  - {name: rows, inputs: {x: [N]}, sweep: {N: [1, 2, 3, 4, 5, 6]}}
  - {name: squares, inputs: {x: [N, N]}, sweep: {N: [1, 2, 3, 4, 5, 6]}}
"""


@pytest.fixture(autouse=True)
def project(write_file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_file("mine.py", KERNEL)
    write_file("a.refops.yaml", CASES)


def run(out=None, **options):
    return conformance.run("a.refops.yaml", **{"backends": "mine.py", "in_process": True, "out": out} | options)


def refops(*arguments):
    done = CliRunner().invoke(main, arguments, catch_exceptions=False)
    return done.exit_code, done.output


def with_origin(report, **fields):
    return replace(report, origins=(replace(report.origins[0], **fields),))


def test_a_report_records_its_selection_and_origin(tmp_path):
    before = datetime.now(UTC).replace(microsecond=0)
    again = run("out", ops="negative", dtypes="float32", case="*/rows", timeout=float("inf"))
    report = read_report(Path("out"))
    assert report.selection == Selection(("a.refops.yaml",), ("negative",), ("float32",), ("*/rows",))
    (origin,) = report.origins
    assert before <= datetime.fromisoformat(origin.date) <= datetime.now(UTC)
    assert (origin.version, origin.folder) == (importlib.metadata.version("refops"), tmp_path.name)
    assert origin.adapters == {"mine.py": hashlib.sha256(KERNEL.encode()).hexdigest()}
    assert (list(origin.seconds), report) == (["negative/rows"], again)
    assert str(tmp_path) not in Path("out/report.json").read_text()


def test_a_shard_that_pytest_narrowed_does_not_merge_as_complete(shell):
    options = ["--refops-backend=mine.py", "--refops-in-process", "--refops-shard=1/2", "--refops-out=narrow"]
    assert shell("pytest", "-k", "rows", *options, "-n1", "--junit-prefix=secret").status == 0
    (origin,) = read_report(Path("narrow")).origins
    assert origin.command == ("pytest", "-k", "rows", *options)
    run("first", shard="1/2")
    run("second", shard="2/2")
    status, output = refops("merge", "narrow", "second")
    assert (status, "shard 1/2 lacks 1 item that pytest left out for mine.py" in output) == (1, True)
    assert refops("merge", "reports", "--out", "again")[0] == 1
    assert refops("merge", "narrow", "first", "second")[0] == 0
    assert "note: in the old run, pytest left out 1 item" in refops("diff", "narrow", "first")[1]


def test_shards_of_another_file_or_version_do_not_merge_as_complete(write_file):
    first, second = run(shard="1/2"), run(shard="2/2")
    (line,) = merge({"a": first, "b": with_origin(second, version="0.0")}).missing
    assert line.startswith("the runs differ in refops")
    Path("mine.py").write_bytes(KERNEL.replace("\n", "\r\n").encode())
    assert merge({"a": first, "b": run(shard="2/2")}).complete
    write_file("mine.py", f"{KERNEL}# edited\n")
    merged = merge({"a": first, "b": run(shard="2/2")})
    assert (merged.exit_status, merged.missing[0].startswith("the runs differ in mine.py")) == (1, True)


def test_merge_warns_of_old_reports(write_file):
    write_report(with_origin(run(shard="1/2"), date="2020-01-01T00:00:00.000+00:00"), Path("a"))
    write_report(with_origin(run(shard="2/2"), date="2020-01-04T00:00:00.000+00:00"), Path("b"))
    write_file("mine.py", f"{KERNEL}# edited\n")
    status, output = refops("merge", "a", "b")
    assert (status, "3 days apart" in output, "mine.py is not the file that the run" in output) == (0, True, True)


def test_diff_notes_a_leftover_report_and_another_selection(write_file):
    run("old")
    assert "left over: both hold the run of" in refops("diff", "old", "old")[1]
    write_file("mine.py", f"{KERNEL}# edited\n")
    run("new", case="*/rows")
    notes = [line for line in refops("diff", "old", "new")[1].splitlines() if line.startswith("note")]
    assert notes == [
        "note: the selection was a.refops.yaml and is a.refops.yaml --case '*/rows'",
        "note: mine.py changed between the runs",
    ]
    swapped = refops("diff", "new", "old")[1]
    assert "before the old one" in swapped
    assert "mine.py is not the file that the run checked" in swapped
