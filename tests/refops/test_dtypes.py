import re
import subprocess
import sys
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest

import refops
from refops.dtypes import FITS_ANY_FLOAT, FLOATS, FORMATS, HALVES, INTEGERS, SMALL_FLOATS, SUPPORTED, supported_dtype

UNLISTED = list(map(np.dtype, [ml_dtypes.float8_e3m4, ml_dtypes.float6_e2m3fn, ml_dtypes.int4, "c8", ">f4", "M8[s]"]))
DOORS = {
    "arithmetic": lambda x: refops.add(x, x),
    "reduction": refops.sum,
    "rearranging": refops.transpose,
    "second operand": lambda x: refops.linear(np.ones(2), x),
    "indices": lambda x: refops.embedding(np.ones((2, 2)), x),
    "Variable": refops.Variable,
    "constant Variable": lambda x: refops.Variable(x, requires_grad=False),
    "cast from": lambda x: refops.cast(x, to="float32"),
    "cast to": lambda x: refops.cast(np.ones(2), to=x.dtype),
    "copy": lambda x: refops.copy(x, "@numpy"),
    "copyto": lambda x: refops.copyto(x, x),
    "copy_parameters": lambda x: refops.copy_parameters([x], [x]),
    "MirroredArray": lambda x: refops.MirroredArray(x, "@numpy"),
    "send": lambda x: refops.distributed.send(x, 0),
}


@pytest.mark.parametrize("door", DOORS)
@pytest.mark.parametrize("dtype", UNLISTED, ids=str)
def test_a_format_outside_the_table_is_refused_by_name(door, dtype):
    with pytest.raises(TypeError, match=re.escape(str(dtype))):
        DOORS[door](np.zeros((2, 2), dtype))


def test_a_name_that_numpy_does_not_know_is_refused_alike():
    with pytest.raises(TypeError, match="cast: unsupported dtype float12; expected one of float16, "):
        refops.cast(np.ones(2), to="float12")


def test_to_numpy_passes_any_host_array_through():
    x = np.zeros(2, np.complex64)
    assert refops.to_numpy(x) is x


@pytest.mark.parametrize("name", FORMATS)
def test_a_row_agrees_with_numpy(name):
    dtype = supported_dtype(name)
    assert dtype.name == name
    assert dtype in SUPPORTED
    assert (dtype in INTEGERS) == (dtype.kind in "iu")
    assert (dtype in FLOATS) == (dtype.kind not in "iub" and dtype.itemsize > 1)
    assert (dtype in SMALL_FLOATS) == (dtype.kind not in "iub" and dtype.itemsize == 1)
    assert (dtype in HALVES) == (dtype in FLOATS and dtype.itemsize < 4)
    assert dtype not in FLOATS or float(ml_dtypes.finfo(dtype).max) >= FITS_ANY_FLOAT
    assert refops.Variable(np.ones(2, dtype)).requires_grad == (dtype in FLOATS)


def test_only_the_table_names_a_half_precision_format_in_code():
    package = Path(refops.__file__).parent
    spelling = re.compile(r"""["'.]b?float16\b""")
    assert [path.name for path in package.rglob("*.py") if spelling.search(path.read_text())] == ["dtypes.py"]


def test_a_rank_receives_bfloat16_without_having_imported_ml_dtypes():
    code = """
import sys
from mpi4py import MPI
from refops.distributed import wire
comm = MPI.COMM_SELF
posted = [comm.isend((None, [((1,), "bfloat16")]), 0, wire._HEADER_TAG), comm.Isend(b"\\x80\\x3f", 0, wire._DATA_TAG)]
assert "ml_dtypes" not in sys.modules
while not (parcel := wire.take(comm)):
    pass
MPI.Request.Waitall(posted)
print(parcel[2][0].dtype, float(parcel[2][0][0]))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60) == "bfloat16 1.0\n"
