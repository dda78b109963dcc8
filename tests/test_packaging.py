"""What users install holds everything that a run needs."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
SITE = Path(sysconfig.get_path("purelib"))

SCRIPT = "import torch\ntorch.nn.Linear(4, 2)(torch.ones(3, 4)).sum().backward()"
DOORS = """
import conformance, numpy, refops
print(conformance.__file__, refops.__file__)
assert conformance.check(numpy.negative, "negative", numpy.ones(3, "float32")).exit_status == 0
for call in (conformance.audit, lambda: conformance.from_torch(abs)):
    try:
        call()
    except conformance.UsageError as error:
        print(error)
"""


def wheel(folder):
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git(folder):
    return f"git+{ROOT.as_uri()}"


class Environment:
    """A new virtual environment and a folder to work in. It borrows this one's packages, but for refops and torch."""

    def __init__(self, home):
        self.home, self.folder = home / "venv", home / "work"
        venv.create(self.home, symlinks=True)
        self.site = self.home / SITE.relative_to(sys.prefix)
        shutil.copytree(ROOT / "examples/kernelbench", self.folder)
        (self.folder / "train.py").write_text(SCRIPT)
        self.borrow(lambda name: "refops" not in name and not name.startswith(("torch", "conformance")))

    def borrow(self, is_wanted):
        for path in SITE.iterdir():
            if is_wanted(path.name) and path.name != "__pycache__" and path.suffix != ".pth":
                (self.site / path.name).symlink_to(path)

    def run(self, command, *arguments, status=0):
        inherited = {name: x for name, x in os.environ.items() if not name.startswith(("PYTEST_", "PYTHONPATH"))}
        words = [self.home / "bin" / command, *arguments]
        done = subprocess.run(words, cwd=self.folder, env=inherited, capture_output=True, text=True)
        assert (done.returncode, "Traceback" in done.stderr) == (status, False), done.stdout + done.stderr
        return done.stdout + done.stderr

    def passed(self, field):
        """That field of each result that passed in the last report."""
        results = json.loads((self.folder / "reports/report.json").read_text())["results"]
        return {result[field] for result in results if result["verdict"] == "pass"}


@pytest.mark.parametrize("source", [wheel, pytest.param(git, marks=pytest.mark.slow)])
def test_an_installed_copy_runs_checks_and_audits_and_first_says_to_install_torch(source, tmp_path):
    new = Environment(tmp_path)
    new.run("python", "-m", "pip", "install", "-q", "--no-deps", source(tmp_path))
    new.run("refops", "run", "--op", "relu", "--dtype", "float32")
    assert new.passed("backend") >= {"@numpy", "@intel64", "@opencl:0"}

    check, audit = ("refops", "check", "problem.py", "candidate.py"), ("refops", "audit", "train.py")
    where, *refusals = new.run("python", "-c", DOORS).splitlines()
    assert where.count(str(new.site)) == 2
    refusals += [new.run(*check, status=2), new.run(*audit, status=2)]
    assert ["needs torch" in each for each in refusals] == [True] * 4
    (advice,) = {each.strip().partition("install it with: ")[2] for each in refusals}
    python, *words = shlex.split(advice)
    assert Path(python).parent == new.home / "bin"

    new.borrow(lambda name: name.startswith("torch"))  # in place of a download, which the advice must then find done
    assert "Requirement already satisfied: torch" in new.run(python, *words, "--no-index", "--no-deps")
    new.run(*check)
    assert {"problem/given", "problem/parameters"} <= new.passed("case")
    new.run(*audit)
    assert new.passed("check") == {"forward", "backward"}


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
