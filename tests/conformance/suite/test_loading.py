import numpy as np
import pytest

import conformance
from conformance.errors import UsageError
from conformance.inputs.data import make_inputs
from conformance.inputs.layouts import LAYOUTS, lay_out, repeatable
from conformance.suite.loading import load_groups


@pytest.fixture
def load(write_file):
    def load(op, *lines):
        text = f"op: {op}\ncases:\n  - name: it\n" + "".join(f"    {line}\n" for line in lines)
        return load_groups(write_file("my.yaml", text))[0].cases

    return load


def test_a_sweep_is_a_product_and_ids_have_sorted_keys(load):
    cases = load(
        "convolution_2d",
        "inputs: {x: [2, C, 9, 2*C+1], W: [5, C, 3, 2]}",
        "sweep: {stride: [1, [2, 1]], dtype: [float16, bfloat16/float32], C: [1, 7]}",
    )
    assert len(cases) == 8
    last = cases[-1]
    assert last.id == "convolution_2d/it[C=7,dtype=bfloat16/float32,stride=[2,1]]"
    assert last.attrs == {"stride": (2, 1)}
    assert [x and (x.shape, x.dtype) for x in last.inputs] == [
        ((2, 7, 9, 15), "bfloat16"),
        ((5, 7, 3, 2), "float32"),
        None,
    ]


def test_an_input_may_have_its_own_data_values_and_layout(load):
    (case,) = load("linear", "inputs: {x: {data: [[1, 2]]}, W: {shape: [30, 2], values: integers, layout: reversed}}")
    x, W, b = make_inputs(case, seed=0)
    assert case.id == "linear/it"
    assert x.values.tolist() == [[1, 2]]
    assert set(W.values.flat) == {-3, -2, -1, 1, 2, 3}
    assert W.array().strides == (-8, -4)
    assert b is None


def test_an_index_reads_as_in_python(load):
    (case,) = load("get_item", "inputs: {x: [4, 4, 4]}", 'attrs: {index: [1:3, null, "...", [0, 0], "::-1"]}')
    assert case.attrs["index"] == (slice(1, 3), None, ..., [0, 0], slice(None, None, -1))


def test_data_depend_on_the_id_and_the_seed_alone(load):
    def data(sizes, seed):
        case = next(c for c in load("add", "inputs: {xs: [[N], [N]]}", f"sweep: {{N: {sizes}}}") if "N=5" in c.id)
        return [x.values.tolist() for x in make_inputs(case, seed)]

    assert data([5], 0) == data([3, 5], 0) != data([5], 1)
    assert data([5], 0)[0] != data([5], 0)[1]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["attrs: {strides: 2}"], ":5: unknown attribute 'strides' for convolution_2d; did you mean 'stride'?"),
        (["sweep: {dtypes: [float32]}"], ":5: unknown sweep key 'dtypes' for convolution_2d; did you mean 'dtype'?"),
        (["sweep: {K: [1]}"], ":5: no shape uses the size symbol K"),
        (["sweep: {pad: [1, 1]}"], ":5: pad has one value twice"),
        (["sweep: {pad: []}"], ":5: pad "),
        (["attrs: {pad: 1}", "sweep: {pad: [1]}"], ":5: pad is given here and in the sweep"),
        (["layout: channel_last"], ":5: unknown layout 'channel_last'; did you mean 'channels_last'?"),
        (["dtype: float32/float16"], ":5: unknown dtype 'float32/float16'"),
        (["raises: Oops"], ":5: unknown exception 'Oops'"),
        (["attrs: {groups: 2}"], ":3: convolution_2d/it: convolution_2d: W expects 2 input channels"),
    ],
)
def test_a_mistake_is_reported_with_its_line(write_file, lines, message):
    head = "op: convolution_2d\ncases:\n  - name: it\n    inputs: {x: [1, 1, 3, 3], W: [2, 1, 2, 2]}\n"
    path = write_file("my.yaml", head + "".join(f"    {line}\n" for line in lines))
    with pytest.raises(UsageError) as error:
        conformance.run(path, backends="numpy", in_process=True)
    assert f"my.yaml{message}" in str(error.value)


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ("{x: [2, 3]}", "the input 'W' of linear is missing"),
        ("{x: [2, 3], w: [2, 3]}", "unknown input 'w' for linear; did you mean 'W'"),
        ("{x: [2, K], W: [2, 3]}", "the size symbol K has no values"),
        ("{x: [2, -3], W: [2, 3]}", "a size is a whole number from 0 up"),
        ("{x: [[1, 2], [3, 4]], W: [2, 2]}", "x takes one shape; write literal values as"),
        ("{x: {data: [[1], [2, 3]]}, W: [2, 3]}", "lists of equal length"),
    ],
)
def test_a_mistake_in_the_inputs_is_named(load, inputs, message):
    with pytest.raises(UsageError, match=f"my.yaml:4: .*{message}"):
        load("linear", f"inputs: {inputs}")


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("shape", [(), (0, 2), (2, 3, 4)])
def test_a_layout_changes_where_values_lie_and_not_what_they_are(layout, shape):
    values = np.arange(np.prod(shape), dtype=np.float32).reshape(shape)
    array = lay_out(values, layout)
    np.testing.assert_array_equal(array, repeatable(values) if layout == "broadcast" else values, strict=True)
    if len(shape) == 3:
        assert (array.flags.c_contiguous and array.ctypes.data % 64 == 0) == (layout in ("contiguous", "shifted"))


def test_a_chain_runs_each_step_on_its_device_in_both_directions(write_file):
    path = write_file(
        "chain.yaml",
        """
        op: chain
        cases:
          - name: three-devices
            inputs: {x: [2, 3], W: [4, 3]}
            chain:
              - {op: linear, inputs: [x, W], device: intel64}
              - {op: tanh, device: "opencl:1"}
              - {op: softmax}
            checks: [forward, backward]
        """,
    )
    results = conformance.run(path, backends="numpy").results
    assert [result.verdict for result in results] == ["pass", "pass"]
    for result in results:
        computed = {kernel.partition(".")[0] for kernel in result.kernels if not kernel.endswith(".copy")}
        assert computed == {"ideep4py", "opencl", "numpy"}
