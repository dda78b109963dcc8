"""What users install holds everything that a run needs."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def wheel(folder):
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, pytest.param(git, marks=pytest.mark.slow)])
def test_an_installed_copy_runs_from_an_empty_folder(source, shell, tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", site]
    subprocess.run([*install, source(tmp_path_factory.mktemp("built"))], check=True)
    where = shell("python", "-c", "import conformance, refops; print(conformance, refops)", PYTHONPATH=str(site))
    assert where.output.count(str(site)) == 2
    done = shell("python", site / "bin/refops", "run", "--op", "relu", "--dtype", "float32", PYTHONPATH=str(site))
    assert done.status == 0, done.output
    passed = {result["backend"] for result in done.report()["results"] if result["verdict"] == "pass"}
    assert passed >= {"@numpy", "@intel64", "@opencl:0"}
