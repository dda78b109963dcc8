"""The GitHub Actions workflow that users copy."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from refops.backends.provisioning import cache_root, install_once

WORKFLOW = Path(__file__).parents[2] / "examples/github-workflow.yml"


@pytest.fixture
def actionlint():
    prefix = cache_root() / "actionlint/environment"
    program = Path(shutil.which("actionlint") or prefix / "bin/actionlint")
    install_once(
        "actionlint",
        "actionlint",
        prefix.parent,
        is_ready=program.exists,
        install=lambda installer: installer.from_conda_forge("actionlint", ["actionlint"], prefix),
        announce=print,
    )
    return lambda text: subprocess.run([program, "-"], input=text, capture_output=True, text=True)


def test_actionlint_accepts_it(actionlint):
    done = actionlint(WORKFLOW.read_text())
    assert done.returncode == 0, done.stdout + done.stderr
    assert "shrad" in actionlint(WORKFLOW.read_text().replace("matrix.shard", "matrix.shrad")).stdout


def test_its_commands_make_a_report(write_file, tmp_path):
    write_file("kernels.py", "def relu(x):\n    return x.clip(0)\n")
    jobs = yaml.safe_load(WORKFLOW.read_text())["jobs"]
    run, merge = (step["run"] for job in jobs.values() for step in job["steps"] if "refops" in step.get("run", ""))
    matrix = jobs["check"]["strategy"]["matrix"]
    options = matrix["machine"][0]["options"] + " --case relu/minus-infinity"
    run = run.replace("${{ matrix.machine.options }}", options).replace("${{ matrix.shard }}", "$k")
    shards = " ".join(map(str, matrix["shard"]))
    script = f"mkdir shards; for k in {shards}; do {re.sub('-n [0-9]+', '', run)}; mv shard shards/$k; done; {merge}"
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(["bash", "-ec", script], cwd=tmp_path, env=os.environ | {"PATH": path}, capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "PASSED" in (tmp_path / "reports/summary.md").read_text()
