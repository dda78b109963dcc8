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
NEW_OP = "mish_of_the_guide"  # renamed, so that its test still passes once someone has really added mish
GUIDE = (ROOT / "docs/adding-an-op.md").read_text().replace("mish", NEW_OP)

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
    """What names NumPy's primitives or torch's ops is left out as well, since those too are called `add` and `exp`."""
    harness = ROOT / "conformance"
    exempt = (
        harness / "specs",
        harness / "oracle",
        harness / "adapters/builtin",
        harness / "aten",
        harness / "pytorch",
    )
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
        ("auditing/port_judging.py", "matmul"),  # the oracle's primitive
        ("case_ids.py", "copy"),  # the case file with which the transfer checks are selected
    }


# The tests that go through all ops or all case files, apart from those that take more than a second or two.
TESTS_OVER_OPS = [
    "tests/test_catalogue.py::test_an_op_has_all_its_pieces",
    "tests/test_catalogue.py::test_only_specs_and_backends_name_an_op",
    "tests/refops/test_exports.py",
    "tests/refops/impl/test_against_torch.py::test_the_docs_give_the_count",
    "tests/onnx_nodes/test_node_tests.py::test_the_docs_give_the_counts",
    "tests/conformance/test_explain.py",
    "tests/conformance/specs/test_contract.py",
    "tests/conformance/specs/test_against_torch.py::test_every_released_op_has_a_peer_or_is_known_to_have_none",
    "tests/conformance/suite/test_json_schema.py",
    f"tests/conformance/triage/test_files.py::test_a_written_case_reads_back_bit_for_bit_under_any_seed[{NEW_OP}]",
]


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_following_the_guide_changes_three_files_and_adds_an_op_that_passes(tmp_path):
    provision()
    for folder in ("refops", "conformance", "tests", "docs"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for file in ("pytest_refops.py", "refops_command.py", "pyproject.toml"):
        shutil.copy(ROOT / file, tmp_path)
    before = contents(tmp_path)

    edits = re.findall(r"(?:Append to|Create) `([^`]+)`:\n\n```\w+\n(.*?)```", GUIDE, re.DOTALL)
    assert len(edits) == len(re.findall("```(?:python|yaml)", GUIDE))
    assert sum(code.count("\n") for _, code in edits) < 40
    for path, code in edits:
        with (tmp_path / path).open("a") as file:
            file.write(f"\n\n{code}")

    def python(*arguments):
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
        environment = inherited | {"PYTHONPATH": str(tmp_path)}
        done = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    (check,) = map(shlex.split, re.findall("```sh\n(.*?)```", GUIDE, re.DOTALL))
    python("-c", "from conformance.cli import main; main()", *check[1:])
    results = json.loads((tmp_path / "reports/report.json").read_text())["results"]
    assert {(r["op"], r["backend"], r["dtype"], r["check"], r["verdict"]) for r in results} == {
        (NEW_OP, backend, dtype, check, "pass")
        for backend in ("@numpy", "@opencl:0")
        for dtype in ("float16", "bfloat16", "float32", "float64")
        for check in ("forward", "backward", "double_backward")
    }
    shutil.rmtree(tmp_path / "reports")
    assert f"all_its_pieces[{NEW_OP}] PASSED" in python("-m", "pytest", "-v", "-p", "no:cacheprovider", *TESTS_OVER_OPS)
    assert f"### `{NEW_OP}`" in python("-m", "conformance.explain")
    assert {path for path, _ in before.items() ^ contents(tmp_path).items()} == {
        "refops/impl/activation.py",
        "conformance/specs/activation.py",
        f"conformance/cases/{NEW_OP}.yaml",
    }
