"""Every op has all of its pieces, and the docs say truly how to add one."""

import ast
import inspect
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import refops
from conformance.specs import SPECS, spec
from conformance.suite.loading import BUILT_IN, load_groups
from refops.backends.opencl_runtime import provision

ROOT = Path(__file__).parents[1]
GUIDE = (ROOT / "docs/adding-an-op.md").read_text()

PUBLIC = {name: getattr(refops, name) for name in refops.__all__}
LIBRARY = {
    name: item
    for name, item in PUBLIC.items()
    if name in SPECS or getattr(item, "__module__", "").startswith("refops.impl")
}


def signature_of(function):
    return [(p.name, p.kind, p.default) for p in inspect.signature(function).parameters.values()]


def gaps(op, function, contract, cases=BUILT_IN):
    """What an op lacks, given its function and its spec, either of which may be None."""
    path = cases / f"{op}.yaml"
    groups = load_groups(path) if path.exists() else []
    has = {
        "a function": function,
        "a spec": contract,
        "cases": any(group.op == op and group.cases for group in groups),
        "a docstring": not function or function.__doc__,
        "conventions": not contract or contract.forward_expected.__doc__,
        "one signature": not (function and contract)
        or signature_of(function) == signature_of(contract.forward_expected),
    }
    return [piece for piece, present in has.items() if not present]


@pytest.mark.parametrize("op", sorted({*LIBRARY, *SPECS}))
def test_an_op_has_all_its_pieces(op):
    assert gaps(op, LIBRARY.get(op), SPECS.get(op)) == []


def documented(function):
    function.__doc__ = "Something."
    return function


@pytest.mark.parametrize(
    ("change", "gap"),
    [
        ({"function": None}, "a function"),
        ({"contract": None}, "a spec"),
        ({"cases": ROOT / "docs"}, "cases"),
        ({"function": lambda x, *, alpha=1.0: x}, "a docstring"),
        ({"contract": spec(lambda x, *, alpha=1.0: x)}, "conventions"),
        ({"function": documented(lambda x, *, alpha=2.0: x)}, "one signature"),
        ({"function": documented(lambda x, *, slope=1.0: x)}, "one signature"),
        ({"function": documented(lambda x, alpha=1.0: x)}, "one signature"),
        ({"function": documented(lambda x, b=None, *, alpha=1.0: x)}, "one signature"),
    ],
)
def test_each_missing_piece_is_noticed(change, gap):
    assert gaps("elu", **{"function": refops.elu, "contract": SPECS["elu"], **change}) == [gap]


def test_only_specs_and_backends_name_an_op():
    """The oracle is left out as well, since NumPy's primitives have names such as `add` and `exp`."""
    harness = ROOT / "conformance"
    exempt = (harness / "specs", harness / "oracle", harness / "adapters/builtin")
    ops = SPECS.keys() - {"absolute", "negative"}  # these also name a precision level and a regime
    named = {
        (path.relative_to(harness).as_posix(), node.value)
        for path in harness.rglob("*.py")
        if not any(map(path.is_relative_to, exempt))
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Constant) and node.value in ops
    }
    assert named <= {
        ("adapters/devices.py", "tanh"),  # the precision of iDeep's kernel
        ("engine/run.py", "copy"),  # the case file with which the transfer checks are selected
    }


def test_following_the_guide_adds_an_op_that_passes_in_under_40_lines(tmp_path):
    provision()
    for package in ("refops", "conformance"):
        shutil.copytree(ROOT / package, tmp_path / package)
    shutil.copy(ROOT / "pytest_refops.py", tmp_path)
    edits = re.findall(r"(?:Append to|Create) `([^`]+)`[^`]*:\n\n```\w+\n(.*?)```", GUIDE, re.DOTALL)
    assert len(edits) == len(re.findall("```(?:python|yaml)", GUIDE))
    assert sum(code.count("\n") for _, code in edits) < 40
    for path, code in edits:
        with (tmp_path / path).open("a") as file:
            file.write(f"\n\n{code}")

    def python(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
        done = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    check, regenerate = map(shlex.split, re.search("```sh\n(.*?)```", GUIDE, re.DOTALL)[1].splitlines())
    python("-c", "from conformance.cli import main; main()", *check[1:])
    results = json.loads((tmp_path / "reports/report.json").read_text())["results"]
    assert {(r["op"], r["backend"], r["dtype"], r["check"], r["verdict"]) for r in results} == {
        ("mish", backend, dtype, check, "pass")
        for backend in ("@numpy", "@opencl:0")
        for dtype in ("float16", "bfloat16", "float32", "float64")
        for check in ("forward", "backward", "double_backward")
    }
    assert "### `mish`" in python(*regenerate[1 : regenerate.index(">")])
