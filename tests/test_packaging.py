"""What users install holds everything that a run needs."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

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


@pytest.mark.parametrize(
    ("extra", "package", "broken"),
    [
        ("torch", "torch", "2.4.1"),  # no enable_gqa
        ("jax", "jax", "0.10.0"),  # no standardize(algorithm=)
        ("onnxruntime", "onnxruntime", "1.23.2"),  # no IR version 12
        ("cuda12", "numpy", "2.1.1"),  # CuPy switches bfloat16 off
        ("cuda13", "numpy", "2.1.1"),
    ],
)
def test_an_extra_excludes_the_versions_that_cannot_work(extra, package, broken):
    """`tox -e lowest` runs the lowest versions that it admits."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    required = map(Requirement, project["dependencies"] + project["optional-dependencies"][extra])
    assert any(one.name == package and broken not in one.specifier for one in required)
