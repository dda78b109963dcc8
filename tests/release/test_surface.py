"""Every name, parameter, option and import of the release is still there. Additions pass."""

import importlib
import json
import re
from pathlib import Path

import numpy as np
import pytest

import conformance
from tests.release import surface

RELEASED = json.loads(Path(__file__).with_name("surface.json").read_text())
NAMES = RELEASED["names"]
SHOWN_IMPORTS = {  # by the release's manual, its examples and its shipped adapters
    "conformance": "Unsupported UsageError assert_conforms ran run",
    "conformance.adapters.builtin._onnx_node": "run_node",
    "conformance.cli": "main",  # an installed `refops` script imports it
    "conformance.specs": "SPECS",
    "conformance.specs.activation": "Array np spec",
    "refops.distributed": "recv send",
    "refops.impl.activation": "Tensor composite",
    "refops.impl.elementwise": "softplus tanh",
}


def accepts_the_same_calls(old, new):
    """Whether the old parameters keep their kinds, defaults and positions, and the new ones are optional."""
    if old is None or new is None:
        return old is None
    positional = [parameter for parameter in old if parameter[0] not in ("keyword_only", "var_keyword")]
    return (
        new[: len(positional)] == positional
        and all(parameter in new for parameter in old)
        and all("=" in text or kind.startswith("var_") for kind, text in new if [kind, text] not in old)
    )


@pytest.mark.parametrize(
    ("function", "accepted"),
    [
        (lambda x, y=None, *, axis=-1: 0, True),
        (lambda x, y=None, z=None, *, eps=0, axis=-1: 0, True),
        (lambda x, z=None, y=None, *, axis=-1: 0, False),
        (lambda x, y=None, *, axis=0: 0, False),
        (lambda x, y=None, *, axis=-1, eps: 0, False),
        (lambda x, *, y=None, axis=-1: 0, False),
        (lambda a, y=None, *, axis=-1: 0, False),
        (lambda x, y=None: 0, False),
    ],
)
def test_the_comparison_allows_only_additions(function, accepted):
    old = surface.parameters(lambda x, y=None, *, axis=-1: 0)
    assert accepts_the_same_calls(old, surface.parameters(function)) == accepted


def test_python_names_keep_their_parameters():
    released, present = RELEASED["python"], surface.python_names()
    assert sorted(released.keys() - present.keys()) == []
    # A new report has the newest format.
    present["conformance.Report"] = [
        [k, re.sub(r"^format=\d+$", "format=1", p)] for k, p in present["conformance.Report"]
    ]
    changed = [name for name in released if not accepts_the_same_calls(released[name], present[name])]
    assert {name: present[name] for name in changed} == {name: released[name] for name in changed}


def test_commands_and_options_keep_their_defaults_and_choices():
    released, present = RELEASED["options"], surface.options()
    assert sorted(released.keys() - present.keys()) == []
    for name, facts in released.items():
        if facts.get("choices") and present[name]["choices"]:
            present[name] = present[name] | {"choices": [c for c in facts["choices"] if c in present[name]["choices"]]}
        assert present[name] == facts, name
    added = [name for name in present.keys() - released.keys() if " ".join(name.split()[:2]) in released]
    assert [name for name in added if present[name].get("required")] == []


@pytest.mark.parametrize("level", NAMES["levels"])
def test_precision_levels(level):
    x = np.arange(4, dtype=np.float32)
    conformance.assert_conforms("negative", -x, x, precision=level)


def test_layouts_regimes_and_dtype_spellings(write_file):
    entries = [{"name": name, "inputs": {"x": [2, 3]}, "layout": name} for name in NAMES["layouts"]]
    entries += [{"name": f"{name}-values", "inputs": {"x": [2, 3]}, "values": name} for name in NAMES["regimes"]]
    entries += [{"name": name, "inputs": {"x": {"data": [0, 1], "dtype": name}}} for name in NAMES["other dtypes"]]
    spelt = {f"spelling-{number}": name for number, name in enumerate(NAMES["case dtypes"])}
    entries += [{"name": entry, "inputs": {"x": [2, 3]}, "dtype": name} for entry, name in spelt.items()]
    cases = write_file("cases.yaml", json.dumps({"op": "transpose", "cases": entries}))
    results = conformance.run(cases, backends="numpy", in_process=True).results
    passed = {re.split(r"[/\[]", r.case)[1]: r.dtype for r in results if (r.check, r.verdict) == ("forward", "pass")}
    assert passed.keys() == {entry["name"] for entry in entries}
    assert {name: passed[entry] for entry, name in spelt.items()} == NAMES["case dtypes"]


@pytest.mark.parametrize("module", SHOWN_IMPORTS)
def test_shown_imports(module):
    imported = importlib.import_module(module)
    assert [name for name in SHOWN_IMPORTS[module].split() if not hasattr(imported, name)] == []


@pytest.mark.parametrize(
    ("module", "sign"), [("conformance.explain", "softmax_cross_entropy"), ("conformance.suite.json_schema", '"sweep"')]
)
def test_shown_modules_run(module, sign, shell):
    done = shell("python", "-m", module)
    assert (done.status, sign in done.output) == (0, True), done.output


def test_no_submodule_takes_the_place_of_a_public_name(shell):
    """Importing `conformance/run.py` would set `conformance.run` to that module."""
    code = """
import importlib, pkgutil, types
import conformance, refops

ELSEWHERE = ("conformance.adapters.builtin.", "refops.backends.")  # these need a library, or another Python
for package in (conformance, refops):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        if not module.name.startswith(ELSEWHERE):
            importlib.import_module(module.name)
    print([name for name in package.__all__ if isinstance(getattr(package, name), types.ModuleType)])
print(type(conformance.run).__name__)
"""
    assert shell("python", "-c", code).output.splitlines() == ["[]", "['distributed']", "function"]
