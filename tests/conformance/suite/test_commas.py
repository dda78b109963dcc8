"""A list without its commas is refused, and text that may hold spaces is not."""

import re

import pytest

from conformance.errors import UsageError
from conformance.suite.loading import load_groups
from conformance.triage.known import load_known


def case_file(write_file, keys, op="reshape"):
    write_file("own.py", "def own(x, *, mode='', axes=()):\n    return x")
    head = "op: own\nformula: own.py" if op == "own" else f"format: 1\nop: {op}"
    return write_file("a.yaml", f"{head}\ncases:\n  - name: my case\n    {keys}")


@pytest.mark.parametrize(
    ("keys", "meant"),
    [
        ("inputs: {x: [8 16 4]}", "8, 16, 4"),
        ("inputs: {x: [8, 16 4]}", "16, 4"),
        ("inputs: {x: (8 16)}", "8, 16"),
        ("inputs: {x: 8 16}", "8, 16"),
        ("inputs: {x: '8 16'}", "8, 16"),
        ("inputs: {x: [8\t16]}", "8, 16"),
        ("inputs: {x: [8\n      16]}", "8, 16"),
        ("inputs: {x: [N 4 * C]}", "N, 4 * C"),
        ("inputs: {x: {shape: [2], range: [0 3]}}", "0, 3"),
        ("inputs: {x: {data: [1.5 -2e3 -.inf]}}", "1.5, -2e3, -.inf"),
        ("attrs: {shape: [2 -1]}", "2, -1"),
        ("sweep: {N: [1 7]}", "1, 7"),
        ("sweep: {layout: [sliced stepped]}", "sliced, stepped"),
        ("dtype: [torch.float16 torch.float32]", "torch.float16, torch.float32"),
        ("checks: [forward backward]", "forward, backward"),
        ("expected: [1 2]", "1, 2"),
        ("cross: {sizes: {N: 3}, long: [N R]}", "N, R"),
        ("chain: [{op: add, inputs: [x y]}]", "x, y"),
    ],
)
def test_a_case_file_names_the_missing_comma(write_file, keys, meant):
    with pytest.raises(UsageError, match=rf"a.yaml:5: a comma is missing in .*; write \[{re.escape(meant)}\]"):
        load_groups(case_file(write_file, keys))


def test_spaces_may_stand_around_operators(write_file):
    keys = "inputs: {x: [4 * N + 1, N -1]}\n    sweep: {N: 3}\n    attrs: {index: ['1 : 3']}"
    (group,) = load_groups(case_file(write_file, keys, "get_item"))
    assert (group.id, group.cases[0].inputs[0].shape) == ("get_item/my case", (13, 2))


def test_an_attribute_of_an_own_op_may_hold_words_but_not_numbers(write_file):
    (group,) = load_groups(case_file(write_file, "inputs: {x: [2]}\n    sweep: {mode: [half up]}", "own"))
    assert group.cases[0].attrs == {"mode": "half up"}
    with pytest.raises(UsageError, match="a comma is missing in '0 1'"):
        load_groups(case_file(write_file, "inputs: {x: [2]}\n    attrs: {axes: [0 1]}", "own"))


@pytest.mark.parametrize(
    "keys",
    [
        "op: [relu tanh]",
        "backend: [torch jax]",
        "backend: [a.py b.py]",
        "backend: [torch a.py]",
        "backend: [opencl:0 a.py]",
        "case: [relu/rows tanh/rows]",
        "dtype: [float16 float32]",
        "holds: [nan -inf]",
        "tensor: [gx gW]",
        "raises: [ValueError TypeError]",
        "versions: {torch: [2.10 2.11]}",
    ],
)
def test_a_known_issues_file_names_the_missing_comma(write_file, keys):
    with pytest.raises(UsageError, match=r"known.yaml:2: a comma is missing in"):
        load_known([str(write_file("known.yaml", f"- reason: it is slow\n  {keys}"))], {})


def test_a_known_issue_may_name_a_path_and_an_entry_with_spaces(write_file):
    path = write_file("known.yaml", "- {reason: 1 2, backend: [my kernels/a b.py], case: [relu/my case]}")
    issue = load_known([str(path)], {}).listings[-1].issue
    assert (issue.backend, issue.case) == (["my kernels/a b.py"], ["relu/my case"])
