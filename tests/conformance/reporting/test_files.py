"""However the writing ends, no file of an earlier run passes for this one's."""

import errno
from pathlib import Path

import pytest
from click.testing import CliRunner

import conformance
from conformance.cli import main
from conformance.reporting.files import FILES

RIGHT, WRONG = "def negative(x):\n    return -x", "def negative(x):\n    return x + 0"


@pytest.fixture
def run(write_file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_file("a.yaml", "{op: negative, cases: {name: a, inputs: {x: [3]}, checks: forward}}")

    def run_kernel(kernel, **options):
        write_file("mine.py", kernel)
        return conformance.run("a.yaml", **{"backends": "mine.py", "in_process": True, "out": "reports"} | options)

    return run_kernel


def texts():
    return {path.name: path.read_text() for path in Path("reports").rglob("[!.]*") if path.is_file()}


def spoil(monkeypatch, name, error, spared=0):
    """Writing that file raises, except for the first few times."""
    write, calls = Path.write_bytes, []

    def write_bytes(path, data):
        calls.extend([path] * (name in path.name))
        if name in path.name and len(calls) > spared:
            raise error
        return write(path, data)

    monkeypatch.setattr(Path, "write_bytes", write_bytes)


@pytest.mark.parametrize("name", ["report.json", "junit.xml"])
@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()], ids=repr)
def test_a_write_that_stops_leaves_no_old_verdict_and_render_recovers(run, monkeypatch, capsys, name, error):
    run(RIGHT)
    old = texts()
    with monkeypatch.context() as broken:
        spoil(broken, name, error, spared=1)
        with pytest.raises((conformance.UsageError, KeyboardInterrupt)) as raised:
            run(WRONG)
    assert "refops render reports" in f"{raised.value}{capsys.readouterr().err}"
    assert not old.items() & texts().items()
    assert CliRunner().invoke(main, ["render", "reports"]).exit_code == 0
    assert texts().keys() >= set(FILES)
    assert "**1 fail**" in texts()["summary.md"]


@pytest.mark.parametrize("name", ["report.json", "report.html"])
def test_nor_does_a_run_whose_first_write_fails(run, monkeypatch, name):
    run(RIGHT)
    old = texts()
    spoil(monkeypatch, name, OSError(errno.ENOSPC, "No space left"))
    with pytest.raises(conformance.UsageError, match="No space left"):
        run(WRONG)
    assert not old.items() & texts().items()


@pytest.mark.parametrize("name", ["report.json", "junit.xml"])
def test_nor_does_a_merge_that_stops(run, monkeypatch, name):
    run(RIGHT)
    run(WRONG, out="shard")
    old = texts()
    spoil(monkeypatch, name, OSError(errno.ENOSPC, "No space left"))
    assert CliRunner().invoke(main, ["merge", "shard"]).exit_code == 2
    assert not old.items() & texts().items()


def test_the_old_verdict_is_gone_before_the_first_call(run):
    run(RIGHT)
    run("import shutil\ndef negative(x):\n    shutil.copy('reports/summary.md', 'seen.md')\n    return -x")
    assert "did not finish" in Path("seen.md").read_text()
    assert sorted(path.name for path in Path("reports").iterdir()) == sorted(FILES)


def test_old_smallest_cases_go_even_if_the_run_explains_nothing(run):
    run(WRONG)
    assert "negative-1.yaml" in texts()
    with pytest.raises(KeyboardInterrupt):
        run("import os, time\ndef negative(x):\n    os.kill(os.getpid(), 2)\n    time.sleep(600)")
    assert texts().keys() == set(FILES)
