import inspect
import tracemalloc

import numpy as np
import pytest

from conformance.oracle.frontends.numpy import record
from conformance.specs import SPECS, Operand, spec
from tests.released_ops import RELEASED_OPS


def test_operands_and_attributes_come_from_the_signature():
    norm = SPECS["fixed_batch_normalization"]
    assert norm.operands[0] == Operand("x", image=True)
    assert norm.operands[-1] == Operand("var", parameter=True, positive=True)
    assert dict(norm.attributes) == {"eps": 1e-5}
    assert SPECS["linear"].operands[2] == Operand("b", optional=True, parameter=True)
    assert SPECS["concat"].operands == (Operand("xs", variadic=True),)
    assert SPECS["attention"].operands[3] == Operand("mask", optional=True, differentiable=False)
    assert SPECS["dropout"].operands[1] == Operand("mask", "mask", optional=True, differentiable=False)
    assert dict(SPECS["copy"].attributes) == {"dst": inspect.Parameter.empty}


def test_only_three_released_ops_have_no_gradient():
    without = {name for name, item in SPECS.items() if not any(operand.differentiable for operand in item.operands)}
    assert without & RELEASED_OPS == {"argmax", "nearest_prototype", "weight_update"}
    assert without == {name for name, item in SPECS.items() if not item.differentiable}


def test_annotations_give_attributes_their_kinds():
    assert SPECS["max_pooling_2d"].attributes_of("per_axis") == ["ksize", "stride", "pad", "pad_end", "dilate"]
    assert SPECS["copy"].attribute_kinds == {"dst": "device"}
    assert SPECS["reshape"].attribute_kinds == {}


def test_a_misspelt_fact_is_refused():
    with pytest.raises(TypeError, match="move_data"):
        spec(np.negative, move_data=True)


@pytest.mark.parametrize("op", SPECS)
def test_a_rule_about_a_default_names_an_attribute(op):
    assert SPECS[op].means_default.keys() <= SPECS[op].attributes.keys()


def test_a_users_formula_needs_no_annotations_and_is_not_registered():
    mine = spec(lambda x, W, b=None, eps=0.5, *, axis: x)
    assert mine.operands == (Operand("x"), Operand("W"), Operand("b", optional=True))
    assert dict(mine.attributes) == {"eps": 0.5, "axis": inspect.Parameter.empty}
    assert mine.name not in SPECS


def test_a_ufunc_is_a_formula():
    assert spec(np.hypot).operands == (Operand("a"), Operand("b"))


@pytest.mark.parametrize("op", SPECS)
def test_every_spec_states_its_conventions(op):
    assert inspect.getdoc(SPECS[op].forward_expected)


def test_recording_attention_makes_no_mask_of_every_query_and_key():
    x = np.ones((1, 1, 4096, 4), np.float32)
    tracemalloc.start()
    try:
        record(SPECS["attention"], [x, x, x, None], {"causal": True, "window": 1024, "softcap": 30})
        assert tracemalloc.get_traced_memory()[1] < 4096**2 // 4
    finally:
        tracemalloc.stop()
