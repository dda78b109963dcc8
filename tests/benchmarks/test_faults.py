import re

import pytest

from benchmarks.faults.catalogue import Fault, correct, planted, read_faults
from benchmarks.faults.hunting import hunt, suite_cases
from benchmarks.faults.practice import caught_in_practice
from conformance.case_ids import matches

FAULTS = read_faults()

# What `quick` leaves to `full`, with the cases there that show it.
LEFT_TO_FULL = {
    "softmax/rows-past-the-grid": "*R=65600*",
    "matmul/skips-zero-terms": "matmul/zero-times-nan",
    "attention/causal-mask-is-finite": "*causal=true*values=large*",
    "attention/scores-stored-before-scaling": "*dtype=float16*values=large*",
}


def test_the_catalogue_is_large_and_a_third_of_it_is_held_out():
    assert len({fault.id for fault in FAULTS}) == len(FAULTS) >= 150
    assert 3 * sum(fault.origin == "held_out" for fault in FAULTS) >= len(FAULTS)
    assert len(LEFT_TO_FULL) <= 0.05 * len(FAULTS)


@pytest.mark.parametrize(
    "to_the_end", [False, pytest.param(True, marks=pytest.mark.slow)], ids=["until-caught", "whole"]
)
@pytest.mark.parametrize("op", sorted({fault.op for fault in FAULTS}))
def test_each_fault_gives_wrong_results_where_its_correct_kernel_passes(op, to_the_end):
    faults = [fault for fault in FAULTS if fault.op == op]
    found = hunt([f for f in faults if f.id not in LEFT_TO_FULL], suite_cases(op, "quick"), 0, to_the_end=to_the_end)
    assert found.alarms == []
    caught = dict(found.caught)
    for fault in (fault for fault in faults if fault.id in LEFT_TO_FULL):
        cases = (case for case in suite_cases(op, "full") if matches(LEFT_TO_FULL[fault.id], case.id))
        caught |= hunt([fault], cases, 0).caught
    assert [fault.id for fault in faults if fault not in caught] == []
    # An edit that only makes the kernel raise is a slip in the catalogue, and no fault.
    assert [result.reason for result in caught.values() if re.search(r"\w+Error: ", result.reason)] == []
    assert {fault.check for fault, result in caught.items() if result.check != fault.check} == set()


def test_an_edit_that_changes_nothing_is_never_caught():
    same = Fault("relu", "formula", "same", (("np.maximum(load(x), 0)", "np.maximum(0, load(x))"),), "tuning")
    assert hunt([same], suite_cases("relu", "quick"), 0).caught == {}
    assert caught_in_practice([same], 0) == set()


def test_the_usual_practice_catches_a_wrong_formula_but_no_lost_nan():
    faults = [f for f in FAULTS if f.id in ("gelu/always-the-tanh-form", "relu/nan-becomes-zero")]
    assert {f.name for fault in faults for f in caught_in_practice([fault], 0)} == {"always-the-tanh-form"}


def test_an_edit_must_find_its_place():
    assert correct("relu").terms.has("relu")
    with pytest.raises(ValueError, match="must stand once"):
        planted(Fault("relu", "formula", "stale", (("np.minimum", "np.fmin"),), "tuning"))
