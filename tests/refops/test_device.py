import subprocess
import sys

import numpy as np
import pytest

import refops
from refops.device import parse_device, suggest_device


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("@numpy", [-1, -7, np.int32(-1), "-1", "@numpy", "numpy"]),
        ("@cupy:2", [2, np.uint8(2), "2", "@cupy:2", "cupy:2"]),
        ("@intel64", ["@intel64", "intel64"]),
        ("@opencl:1", ["@opencl:1", "opencl:1"]),
    ],
)
def test_every_spelling_names_one_device(name, spellings):
    assert {str(parse_device(spelling)) for spelling in spellings} == {name}


def test_a_device_comes_back_unchanged():
    device = refops.get_device(-1)
    assert refops.get_device(device) is device


def test_arrays_and_variables_name_their_device():
    assert refops.get_device(np.ones(2)) == refops.get_device(refops.Variable(np.ones(2))) == refops.get_device(-1)


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ("cuda:1", "@cupy:1"),
        ("@cupy", "@cupy:0"),
        ("@cupy:-1", "@cupy:1"),
        ("cpu", "@numpy"),
        ("@Numpy", "@numpy"),
        ("numpy:0", "@numpy"),
        ("intel", "@intel64"),
        ("opencl 3", "@opencl:3"),
        ("", "@numpy"),
    ],
)
def test_a_malformed_string_gets_the_nearest_form(text, nearest):
    with pytest.raises(ValueError, match=f"did you mean '{nearest}'"):
        refops.get_device(text)


@pytest.mark.parametrize("specifier", [None, True, np.True_, 1.0, np.float32(0), [0]])
def test_other_types_are_refused(specifier):
    with pytest.raises(TypeError, match="a device is an int"):
        refops.get_device(specifier)


def test_an_absent_device_is_unavailable():
    with pytest.raises(refops.DeviceUnavailable, match="@cupy"):
        refops.get_device(99)


def test_importing_the_library_loads_nothing_heavy():
    code = "import sys, refops; print(*{name.partition('.')[0] for name in sys.modules})"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    heavy = {"conformance", "cupy", "ml_dtypes", "mpi4py", "pydantic", "pyopencl", "pytest", "scipy", "yaml"}
    assert "refops" in loaded
    assert not loaded & heavy


def test_importing_refops_loads_no_more_of_numpy_than_numpy_does():
    code = "import sys, numpy; before = set(sys.modules); import refops; print(*set(sys.modules) - before)"
    added = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "refops.impl.dropout" in added
    assert [name for name in added if name.startswith("numpy.")] == []


def test_a_device_keeps_a_plain_index_however_it_was_first_named():
    assert str(refops.Device("cupy", np.int8(71))) == "@cupy:71"
    assert type(parse_device(71).index) is int
    with pytest.raises(TypeError):
        refops.Device("cupy", 72.0)


def test_a_masked_array_is_refused():
    with pytest.raises(TypeError, match="lose its mask"):
        refops.sum(np.ma.array([1.0, 100.0], mask=[0, 1]))


@pytest.mark.parametrize(
    ("text", "meant"), [("cuda1", "@cupy:1"), ("cpu", "@numpy"), ("opencl", "@opencl:0"), ("x", None)]
)
def test_the_suggestion_for_a_malformed_device_is_data(text, meant):
    assert suggest_device(text) == meant
