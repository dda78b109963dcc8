"""The library and the specs give the outputs that ONNX's own node tests expect, within those tests' tolerances."""

import collections
import warnings
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import onnx
import pytest
from onnx.backend.test.loader import load_model_tests
from onnx.backend.test.runner import Runner

import refops
from conformance.oracle import evaluate
from conformance.specs import SPECS
from refops.dtypes import FLOATS
from tests.onnx_nodes.layer_nodes import LAYER_NODES
from tests.onnx_nodes.quantized_nodes import QUANTIZED_NODES
from tests.onnx_nodes.tensor_nodes import TENSOR_NODES
from tests.onnx_nodes.transformer_nodes import TRANSFORMER_NODES
from tests.onnx_nodes.translating import Unmapped, refuse
from tests.released_ops import RELEASED_OPS

NODES = TENSOR_NODES | LAYER_NODES | TRANSFORMER_NODES | QUANTIZED_NODES

MAPPED = 600
LEFT_OUT = {
    "no such op here": 771,
    "another test again, expanded into a graph": 653,
    "data that are not one of the four float dtypes": 149,
    "class weights": 25,
    "pooling over three axes": 10,
    "dilated average pooling": 5,
    "integers of more than 8 bits": 5,
    "the mask comes from ONNX's own generator": 4,
    "sequences and optionals": 2,
    "levels further than 127 from the zero point": 2,
    "LSTM peepholes": 1,
    "the maximum of nothing": 1,
}
NO_NODE = {
    "box_regression_loss",
    "corners_from_centers",
    "decode_centers",
    "mask_groups",
    "nearest_prototype",
    "paste_regions",
    "slstm",
    "weight_update",
}

# These want a log-probability of -8e-18 to three digits. The library gives that. The spec is the textbook formula,
# which gives 0 and allows an absolute error there: of the spec, the test asks that ONNX's answer is a valid one.
BELOW_ROUNDING = {f"test_logsoftmax_small_log_probability_float64_axis_{axis}" for axis in (0, 1, -1)}


@dataclass
class Library:
    used: set = field(default_factory=set)

    def __getattr__(self, op):
        self.used.add(op)
        return getattr(refops, op)


class Specs:
    """The oracle's expected values, rounded to the dtypes that it expects."""

    def __getattr__(self, op):
        def call(*inputs, **attrs):
            inputs = [*inputs, *[None] * (len(SPECS[op].operands) - len(inputs))]
            tensors = evaluate(SPECS[op], inputs, attrs).forward().tensors
            with np.errstate(over="ignore"):
                outputs = tuple(np.where(y.validity.free, 0, y.value).astype(y.dtype) for y in tensors)
            return outputs if len(outputs) > 1 or SPECS[op].returns_tuple else outputs[0]

        return call


def as_array(value):
    if isinstance(value, onnx.TensorProto):
        return onnx.numpy_helper.to_array(value)
    refuse(not isinstance(value, np.ndarray | np.generic), "sequences and optionals")
    return np.asarray(value)


def outputs_of(test, ops):
    """Each output that the translation gives, beside the expected one."""
    (node,), ((inputs, expected),) = test.model.graph.node, test.data_sets
    inputs, expected = [as_array(x) for x in inputs], [as_array(y) for y in expected]
    data = inputs if node.op_type == "Pow" else [inputs[node.op_type == "Where"]]
    data = [*data, *expected] if node.op_type.startswith("Cast") else data
    data = [] if node.op_type in QUANTIZED_NODES else data
    refuse(any(x.dtype not in FLOATS for x in data), "data that are not one of the four float dtypes")
    values = {item.name: onnx.helper.get_attribute_value(item) for item in node.attribute}
    attributes = {name: value.decode() if isinstance(value, bytes) else value for name, value in values.items()}
    if node.op_type == "Split":
        attributes["num_outputs"] = len(node.output)
    given = dict(zip([item.name for item in test.model.graph.input], inputs, strict=True))
    outputs = NODES[node.op_type](ops, *(given[name] if name else None for name in node.input), **attributes)
    outputs = outputs if isinstance(outputs, tuple) else (outputs,)
    named = [outputs[position] for position, name in enumerate(node.output) if name]
    return [(y, wanted) for y, wanted in zip(named, expected, strict=True) if y is not None]


def assert_expected(test, ops):
    pairs = outputs_of(test, ops)
    assert pairs
    for y, wanted in pairs:
        assert (y.shape, y.dtype) == (wanted.shape, wanted.dtype), test.name
        try:
            Runner.assert_similar_outputs([wanted], [np.asarray(y)], test.rtol, test.atol)
        except AssertionError as error:
            raise AssertionError(f"{test.name}: {error}") from None


@dataclass(frozen=True)
class Survey:
    mapped: dict
    left_out: collections.Counter
    ops: set


@pytest.fixture(scope="module")
def survey():
    with warnings.catch_warnings(action="ignore"):  # the package computes its expected values as it loads them
        tests = load_model_tests(kind="node")
    mapped, left_out, ops = collections.defaultdict(list), collections.Counter(), set()
    for test in tests:
        nodes, library = test.model.graph.node, Library()
        try:
            refuse("_expanded" in test.name, "another test again, expanded into a graph")
            refuse(len(nodes) != 1 or nodes[0].op_type not in NODES, "no such op here")
            outputs_of(test, library)
        except Unmapped as reason:
            left_out[str(reason)] += 1
        else:
            mapped[nodes[0].op_type].append(test)
            ops |= library.used
    return Survey(dict(mapped), left_out, ops)


@pytest.mark.parametrize("node", NODES)
def test_the_library_gives_what_onnx_expects(survey, node):
    for test in survey.mapped[node]:
        assert_expected(test, Library())


@pytest.mark.parametrize("node", NODES)
def test_the_specs_give_what_onnx_expects(survey, node):
    for test in survey.mapped[node]:
        if test.name in BELOW_ROUNDING:
            ((inputs, expected),), (axis,) = test.data_sets, test.model.graph.node[0].attribute
            assert evaluate(SPECS["log_softmax"], inputs, {"axis": axis.i}).forward().judge(expected).verdict == "pass"
        elif test.name.startswith("test_top_k_same_values"):  # the spec allows any indices among ties
            (((x, k), (values, indices)),) = test.data_sets
            expected = evaluate(SPECS["top_k"], [x.astype(np.float64)], {"k": k.item()}).forward()
            assert expected.judge([values.astype(np.float64), indices]).verdict == "pass"
        else:
            assert_expected(test, Specs())


def test_every_node_test_is_mapped_or_left_out_for_a_reason(survey):
    assert sum(map(len, survey.mapped.values())) == MAPPED
    assert survey.left_out == LEFT_OUT
    assert RELEASED_OPS - survey.ops == NO_NODE


def test_the_docs_give_the_counts():
    docs = Path(__file__).parents[2].joinpath("docs/adding-an-op.md").read_text()
    assert f"| {len(RELEASED_OPS - NO_NODE)} of {len(RELEASED_OPS)}, in {MAPPED} node tests |" in docs


def test_a_wrong_op_is_caught(survey, monkeypatch):
    monkeypatch.setattr(refops, "gelu", lambda x, approximate: refops.silu(x))
    with pytest.raises(AssertionError, match="test_gelu"):
        assert_expected(survey.mapped["Gelu"][0], Library())
