"""float8, float4, integers and bool on their way to a kernel and back."""

import ml_dtypes
import numpy as np
import pytest

from conformance import assert_conforms
from conformance.adapters.arrays import open_arrays, to_host
from conformance.adapters.protocol import Form, Interface, Trial
from conformance.adapters.userfile.adapter import FileAdapter
from conformance.adapters.userfile.loading import load_file
from conformance.dtypes import SMALL_FLOATS, numpy_dtype
from conformance.inputs.data import Data, bits
from conformance.inputs.layouts import LAYOUTS
from conformance.specs import SPECS

FLOAT4 = "float4_e2m1fn"
NARROW = (*SMALL_FLOATS, "int8", "uint8", "bool")
SAME = "def reshape(x, shape): return x"
# Every library can copy bytes.
BYTES = "def raw(x): return x.view(np.uint8) if ARRAYS == 'numpy' else x.view(__import__('torch').uint8)\n"


def every_value(dtype):
    count = {FLOAT4: 16, "bool": 2}.get(dtype, 256)
    return (np.arange(256) % count).astype(np.uint8).reshape(16, 16).view(numpy_dtype(dtype))


@pytest.fixture
def opened(write_file):
    def open_file(library, text):
        path = write_file("mine.py", f"import numpy as np\nARRAYS = {library!r}\n{BYTES}{text}")
        return FileAdapter("mine.py", load_file(path, "mine.py"))

    return open_file


def observe(adapter, values, layout="contiguous", rows=None):
    """What a file's `reshape` does when it is asked for the shape that the values have."""
    spec, x = SPECS["reshape"], Data(values, layout, rows)
    arguments = (spec.operands, (x,), {"shape": x.shape}, Interface.of("reshape", spec), (Form(x.shape, values.dtype),))
    return adapter.observe(Trial("reshape", values.dtype.name, ("forward",), *arguments))["forward"]


def assert_same(seen, values):
    assert seen.outputs, seen
    assert seen.outputs[0].dtype == values.dtype
    np.testing.assert_array_equal(bits(seen.outputs[0]), bits(values))


@pytest.mark.parametrize("library", ["numpy", "torch", "jax"])
def test_every_value_comes_back_from_every_layout(opened, library):
    adapter = opened(library, SAME)
    for values in map(every_value, NARROW):
        for layout in LAYOUTS:
            held = values[[0] * 16] if layout == "broadcast" else values
            assert_same(observe(adapter, held, layout), held)
        assert_same(observe(adapter, values[:0]), values[:0])
    for dtype in ("int16", "uint16", "int32", "uint32", "int64", "uint64"):
        ends = np.array([np.iinfo(dtype).min, np.iinfo(dtype).max], dtype)
        assert_same(observe(adapter, ends, "stepped"), ends)


@pytest.mark.parametrize("dtype", sorted(set(SMALL_FLOATS) - {FLOAT4}))
def test_torch_reads_the_same_numbers(dtype):
    values = every_value(dtype)
    np.testing.assert_array_equal(open_arrays("torch").place(values).float().numpy(), values.astype(np.float32))


def test_torch_packs_float4_low_nibble_first(opened):
    import torch

    values = np.array([[0.5, 6, -1, 0]], ml_dtypes.float4_e2m1fn)
    packed = torch.tensor([[0x71, 0x0A]], dtype=torch.uint8).view(torch.float4_e2m1fn_x2)
    assert to_host(packed).tolist() == values.tolist()
    text = "import conformance\ndef reshape(x, shape): raise conformance.Unsupported((x.dtype, raw(x).tolist()))"
    assert observe(opened("torch", text), values).declined == f"(torch.float4_e2m1fn_x2, [[{0x71}, {0x0A}]])"


def test_what_torch_cannot_pack_is_unsupported(opened):
    adapter, values = opened("torch", SAME), every_value(FLOAT4)
    for odd in (values[:, :3], values[0, 0, ...]):
        assert "the last axis must have an even length" in observe(adapter, odd).declined
    assert "packed" in observe(adapter, values[0], rows=64).declined
    assert_same(observe(adapter, values, rows=64), values)


def test_a_format_that_the_library_lacks_is_unsupported(opened, monkeypatch):
    adapter = opened("torch", SAME)
    monkeypatch.delattr("torch.float8_e8m0fnu")
    assert observe(adapter, every_value("float8_e8m0fnu")).declined.startswith("torch cannot hold float8_e8m0fnu here")


def test_dtypes_takes_each_library_s_names(opened):
    text = "import ml_dtypes, torch\nDTYPES = [torch.float4_e2m1fn_x2, ml_dtypes.float8_e5m2, 'e4m3', np.int8, bool]"
    assert opened("torch", text).terms.dtypes == (FLOAT4, "float8_e5m2", "float8_e4m3fn", "int8", "bool")


@pytest.mark.parametrize("library", ["numpy", "torch"])
@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("raw(out)[...] = raw(x)", None),
        ("raw(out)[:15] = raw(x)[:15]", "of out unwritten, from out[15,0] on"),
        ("raw(out)[...] = raw(x); raw(x)[3, 3] ^= 1", "the input x was changed"),
        ("raw(out)[...] = raw(x); past(raw(out))[-1] = 1", "wrote 1 element past the end of out"),
    ],
)
def test_buffers_and_inputs_are_watched_without_a_spare_value(opened, library, body, message):
    view = "np.lib.stride_tricks.as_strided" if library == "numpy" else "__import__('torch').as_strided"
    past = f"def past(y): return {view}(y, (16 * y.shape[1] + 1,), (1,))\n"
    adapter = opened(library, f"{past}def reshape(x, shape, out): {body}")
    for values in map(every_value, NARROW):
        seen = observe(adapter, values)
        if message:
            assert message in seen.failure.message
        else:
            assert_same(seen, values)


@pytest.mark.parametrize("library", ["numpy", "torch"])
def test_the_second_call_gets_fresh_inputs(opened, library):
    text = "MUTATES = {'reshape': 'x'}\ndef reshape(x, shape, out):\n    assert raw(x).any()\n"
    adapter = opened(library, text + "    raw(out)[...] = raw(x)\n    raw(x)[...] = 0")
    for values in map(every_value, NARROW):
        assert_same(observe(adapter, values, "inset"), values)


@pytest.mark.parametrize("library", ["numpy", "jax"])
def test_a_case_file_reaches_a_kernel_with_the_name_of_the_format(check, outcomes, library):
    text = f"ARRAYS = '{library}'\nDTYPES = ['float32', 'e5m2']\n"
    cases = """
    op: cast
    cases:
      - {name: down, inputs: {x: [3, 6]}, sweep: {to: [e4m3, float4_e2m1fn]}}
      - {name: up, inputs: {x: [3, 6]}, dtype: float8_e5m2, attrs: {to: float32}}
      - {name: unlisted, inputs: {x: [3, 6]}, dtype: int8, attrs: {to: float32}}
    """
    report = check(text + "def cast(x, to):\n    assert to.startswith('float')\n    return x.astype(to)", cases)
    assert outcomes(report) == {"down": "pass", "up": "pass", "unlisted": "unsupported"}


def test_assert_conforms_unpacks_torch_s_float4():
    import torch

    x = torch.tensor([[0.6, 5.5, -1.1, 0.1]])
    right, swapped = (torch.tensor([pair], dtype=torch.uint8) for pair in ([0x71, 0x0A], [0x17, 0xA0]))
    assert_conforms("cast", right.view(torch.float4_e2m1fn_x2), x, to="float4_e2m1fn")
    assert_conforms("cast", torch.tensor([[0.5, 6, -1, 0]]), right.view(torch.float4_e2m1fn_x2), to="float32")
    packed = right.view(torch.float4_e2m1fn_x2)
    assert_conforms("reshape", packed[0], packed, shape=(4,))  # a view of its input
    with pytest.raises(AssertionError):
        assert_conforms("cast", swapped.view(torch.float4_e2m1fn_x2), x, to="float4_e2m1fn")
