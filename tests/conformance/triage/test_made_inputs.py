from pathlib import Path

import pytest

import conformance
from conformance.engine.merged import write_merged
from conformance.inputs.data import make_inputs
from conformance.suite.loading import load_groups
from conformance.triage.case_writer import case_text

FUNCTIONS = """
import numpy as np
from conformance import Index

def pick(x, order: Index):
    return x[order]

def shuffled(rng, N):
    return {"order": rng.permutation(N)[: (N + 1) // 2]}
"""
CASES = """
op: pick
formula: ref.py
cases:
  - {name: a, inputs: {x: [N, D], order: [(N+1)//2]}, make: "ref.py:shuffled", sweep: {N: [4, 9, 40, 77], D: [3, 50]}}
"""
KERNEL = """
def pick(x, order):
    assert len(set(order)) == len(order) == (len(x) + 1) // 2
    return x[order] * (1 if len(x) < 21 or x.shape[1] < {width} else 2)
"""


@pytest.mark.parametrize(("width", "is_literal"), [(1, True), (30, False)])
def test_a_made_case_shrinks_by_its_symbols_and_its_file_reruns(explain, write_file, monkeypatch, width, is_literal):
    write_file("ref.py", FUNCTIONS)
    report, (block,) = explain(KERNEL.format(width=width), CASES)
    assert f"smallest: x (21,{width}), order (11), float32" in block
    assert "N is" in block
    assert ("make:" not in Path(report.explanations[0].file).read_text()) == is_literal
    moved = write_merged([Path("reports")], Path("far/away"))
    files = [Path(found.explanations[0].file).resolve() for found in (report, moved)]
    kernel = Path("mine.py").resolve()
    monkeypatch.chdir("far")
    for file in files:
        (result,) = conformance.run(file, backends=str(kernel), in_process=True).results
        assert (result.verdict, result.failure.kind) == ("fail", "value")


def test_under_its_own_id_a_written_case_has_the_same_data(write_file):
    write_file("ref.py", FUNCTIONS)
    case = load_groups(write_file("a.yaml", CASES.replace("make:", "values: large, make:")))[0].cases[-1]
    text = case_text(case, case.id.removeprefix("pick/"), "ref.py", "ref.py:shuffled")
    (read,) = load_groups(write_file("b.yaml", text))[0].cases
    assert (read.id, read.sizing.sizes, read.maker.values) == (case.id, case.sizing.sizes, "large")
    assert [x.values.tobytes() for x in make_inputs(read, 3)] == [x.values.tobytes() for x in make_inputs(case, 3)]
