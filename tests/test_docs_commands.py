"""Each `refops` and `pytest` command in the manual runs, in a project that has the files that it names."""

import os
import re
import shlex
import shutil
import signal
from pathlib import Path

import pytest
from click.testing import CliRunner

import conformance
from conformance.cli import main
from conformance.triage import causes

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
RUN_WHOLE_ELSEWHERE = ("adding-an-op.md",)
SAMPLE = "reports/sample"  # its kernels have planted faults
SHORT_ENTRIES = {"softmax": "softmax/axes", "linear": "linear/vector", "copy": "copy/special-values"}
PLACEHOLDERS = {"REPORT": "reports", "DIR": "reports", "OLD": "reports", "NEW": "reports", "OP": "softmax"}
KERNELS = """
import numpy as np
def softmax(x):
    e = np.exp(x - x.max(-1, keepdims=True))
    return e / e.sum(-1, keepdims=True)
"""
PROJECT = {
    "mine.py": KERNELS,
    "kernels.py": KERNELS,
    "my_cases/a.yaml": "{op: softmax, cases: {name: axes, inputs: {x: [2, 3]}}}",
    **{file.name: file.read_text() for file in (ROOT / "examples/kernelbench").glob("*.py")},
    "train.py": "import torch; torch.nn.Linear(3, 2)(torch.ones(4, 3)).sum().backward()",
    "site/mylib_adapter.py": KERNELS,
    "site/mylib-1.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: mylib\nVersion: 1.0",
    "site/mylib-1.0.dist-info/entry_points.txt": "[refops.adapters]\nmylib = mylib_adapter",
}


def scripts():
    """The commands of each block, which run in order, and each one in the prose."""
    found = {}
    for page in (page for page in PAGES if page.name not in RUN_WHOLE_ELSEWHERE):
        parts = re.split(r"^```(\w*)\n(.*?)^```", page.read_text(), flags=re.M | re.S)
        blocks = [code for kind, code in zip(parts[1::3], parts[2::3], strict=True) if kind in ("", "sh", "console")]
        for text in [*blocks, *re.findall("`([^`]+)`", "".join(parts[::3]))]:
            lines = re.findall(r"^(?:\$ |[A-Z_]+=\S+ )?((?:refops|pytest|cd) .*)", text.replace("\\\n", ""), re.M)
            if lines:
                found.setdefault(tuple(tuple(shlex.split(line, comments=True)) for line in lines), page.stem)
    return [pytest.param(script, id=f"{page}: {' '.join(script[0])[:50]}") for script, page in found.items()]


def narrowing(words, prefix):
    """Options that leave one short entry of each of the command's ops, or an eighth of the cases that it names."""
    text = " ".join(words)
    options = ["shard=6/8"]  # this one has a case of each of the sample's faults
    if f"{prefix}case " not in text:
        ops = re.findall(rf"{prefix}op[ =](\w+)", text) or ["softmax"]
        options = [*(f"op={op}" for op in ops), *(f"case={SHORT_ENTRIES[op]}" for op in ops), "dtype=float32"]
    return [prefix + option for option in (*options, "in-process")]


@pytest.fixture(scope="module")
def earlier_report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("earlier")
    conformance.run(backends="numpy", ops="softmax", case="softmax/axes", dtypes="float32", in_process=True, out=folder)
    return folder


@pytest.fixture
def project(earlier_report, write_file, tmp_path, monkeypatch):
    for name, text in PROJECT.items():
        write_file(name, text)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path / "site")
    monkeypatch.setattr(signal, "signal", lambda *arguments: None)  # the command would take over pytest's SIGTERM
    monkeypatch.setattr(causes, "TRIES", 0)
    shutil.copytree(earlier_report, "reports")
    os.mkdir(SAMPLE)
    shutil.copy(ROOT / SAMPLE / "mine.py", SAMPLE)


def run_refops(words):
    if words[0] == "run":
        words = [*words, *narrowing(words, "--")]
    elif len(words) == 1 and words[0] in ("check", "audit", "render", "diff", "known"):  # only its name is mentioned
        words = [*words, "--help"]
    elif words[0] == "check":
        words = [*words, "--in-process"]
    elif words == ["merge"]:  # only its name is mentioned
        words = [*words, "reports"]
    done = CliRunner().invoke(main, [PLACEHOLDERS.get(word, word) for word in words], catch_exceptions=False)
    lacks_gpu = done.exit_code == 2 and "refops: @cupy" in done.output
    assert lacks_gpu or done.exit_code == Path.cwd().match(SAMPLE), done.output


def run_pytest(words, shell):
    paths = words[2:] if words[:1] == ["-m"] else words
    if paths and all(path.startswith("tests/") for path in paths):  # a part of this suite, which is running
        assert [path for path in paths if not (ROOT / path).exists()] == []
    elif "--tx" in words:  # collecting reaches no server
        done = shell("pytest", *words, *narrowing(words, "--refops-"), "--collect-only")
        assert (done.status, "<TaskItem softmax/axes>" in done.output) == (0, True), done.output
    else:
        done = shell("pytest", *words, *narrowing(words, "--refops-"))
        assert (done.status, "report: " in done.output) == (0, True), done.output


@pytest.mark.parametrize("script", scripts())
def test_commands_run(script, project, shell):
    for program, *words in script:
        if program == "cd":
            os.chdir(*words)
        elif program == "refops":
            run_refops(words)
        else:
            run_pytest(words, shell)
