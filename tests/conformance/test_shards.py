"""However a run is divided, its results are the same."""

import contextlib
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import conformance
from conformance.engine.run import Run
from conformance.options import Options
from conformance.results.journal import JOURNAL
from conformance.results.merging import merge
from conformance.results.reading import read_report

KERNEL = "import numpy as np\n\ndef relu(x):\n    return np.maximum(x, 0) + x.size % 2\n"
SELECTION = {"backends": ["numpy", "mine.py"], "ops": ["relu"], "dtypes": ["float32"], "in_process": True}
FLAGS = ["backend=numpy", "backend=mine.py", "op=relu", "dtype=float32", "in-process"]
PYTEST = ["pytest", "--pyargs", "conformance", *(f"--refops-{flag}" for flag in FLAGS)]
COMMAND = ["refops", "run", *(f"--{flag}" for flag in FLAGS)]


@pytest.fixture(autouse=True)
def _in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def plain(write_file):
    write_file("mine.py", KERNEL)
    report = conformance.run(**SELECTION)
    assert report.counts()["fail"]
    assert report.pairs
    return report


def substance(report):
    return report.results, report.pairs, report.transfers, report.backends, report.complete


def planned(**options):
    with Run(Options(in_process=True, **options)) as run:
        return [case.id for task in run.plan() for case in task.cases]


def test_three_shards_from_three_doors_merge_into_the_plain_run(plain, shell):
    conformance.run(**SELECTION, shard="1/3", out="1")
    shell(*COMMAND, "--shard=2/3", "--out=2", "-n1")
    shell(*PYTEST, "--refops-shard=3/3", "--refops-out=3")
    Path("all").mkdir()
    Path("all", JOURNAL).write_text("of a killed run")
    assert shell("refops", "merge", "3", "1", "2", "./1/report.json", "--out", "all").status == 1
    assert substance(read_report(Path("all"))) == substance(plain)

    partial = shell("refops", "merge", "1", "3", "--out", "some")
    assert (partial.status, partial.report("some")["complete"]) == (1, False)
    assert "shard 2/3 is missing" in partial.output


@contextlib.contextmanager
def socket_server(folder):
    words = [sys.executable, "-u", "-m", "execnet.script.socketserver", "127.0.0.1:0"]
    with subprocess.Popen(words, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield "127.0.0.1:" + re.search(r"'127\.0\.0\.1', (\d+)", server.stdout.readline())[1]
        finally:
            server.kill()


def test_workers_behind_sockets_give_the_plain_run(plain, shell, write_file):
    Path("mine.py").unlink()  # only the workers have the backend and the known issues
    for host in "ab":
        write_file(f"{host}/mine.py", KERNEL)
        write_file(f"{host}/known.yaml", "{op: relu, dtype: float32, backend: torch, reason: absent}")
    with socket_server("a") as first, socket_server("b") as second:
        gateways = [f"--tx=socket={address}//chdir=." for address in (first, second)]
        done = shell(*PYTEST, "--refops-known=known.yaml", "--dist=load", "-v", *gateways)
    assert done.status == 1, done.output
    assert all(re.search(rf"\[{worker}\].*(PASSED|FAILED)", done.output) for worker in ("gw0", "gw1"))
    assert substance(read_report(Path("reports"))) == substance(plain)


def test_shards_are_balanced_and_hold_each_case_once():
    selection = {"backends": ("numpy",), "ops": ("linear", "softmax", "sum", "concat")}
    shards = [planned(**selection, shard=f"{index}/3") for index in (1, 2, 3)]
    assert Counter(name for shard in shards for name in shard) == Counter(planned(**selection))
    assert max(map(len, shards)) < 1.4 * min(map(len, shards))


def test_a_case_keeps_its_shard_whatever_else_is_in_the_run(write_file):
    write_file("mine.py", KERNEL)
    alone = planned(backends=("mine.py",), ops=("relu",), shard="2/3")
    among = planned(backends=("numpy",), ops=("chain", "elu", "relu"), shard="2/3")
    assert alone
    assert alone == [name for name in among if name.startswith("relu/")]


def test_a_route_is_in_one_shard():
    shards = [conformance.run(backends="numpy", case="transfers/*", shard=f"{k}/2", in_process=True) for k in (1, 2)]
    assert sorted(len(shard.transfers) for shard in shards) == [0, 1]


def test_an_empty_shard_passes_and_merges(shell, write_file):
    write_file("a.refops.yaml", "{op: relu, cases: {name: one, inputs: {x: [3]}}}")
    shards = {k: conformance.run("a.refops.yaml", backends="numpy", shard=k, in_process=True) for k in ("1/2", "2/2")}
    empty, full = sorted(shards, key=lambda k: len(shards[k].results))
    assert (shards[empty].results, shards[empty].exit_status) == ((), 0)
    options = ["a.refops.yaml", "--refops-backend=numpy", "--refops-in-process", f"--refops-shard={empty}"]
    assert shell("refops", "run", *(word.replace("refops-", "") for word in options), "-n1", "--out=a").status == 0
    assert shell("pytest", *options, "--refops-out=b").status == 0
    assert shell("pytest", *options, "-n1", "--refops-out=c").status == 0
    for folder in "abc":
        assert merge({"full": shards[full], "empty": read_report(Path(folder))}).exit_status == 0
    assert shell("pytest", *options, "--refops-op=elu").status == pytest.ExitCode.USAGE_ERROR


def test_an_idle_backend_is_judged_over_the_whole(write_file):
    write_file("idle.py", "from conformance import Unsupported\n\ndef relu(x):\n    raise Unsupported('never')\n")
    shards = {k: conformance.run(**SELECTION | {"backends": "idle.py"}, shard=k) for k in ("1/2", "2/2")}
    assert [shard.exit_status for shard in shards.values()] == [0, 0]
    assert merge(shards).exit_status == 2


@pytest.mark.parametrize("shard", ["0/3", "4/3", "1/0", "2", "1 of 3", "-1/3", "1/99999"])
def test_a_malformed_shard_is_refused(shard):
    with pytest.raises(conformance.UsageError, match="a shard is K/N"):
        Options(shard=shard)
