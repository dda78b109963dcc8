"""The shipped known issues hide no new fault in the half-precision ops for which they list an old one."""

from collections import defaultdict
from dataclasses import replace
from statistics import fmean

import pytest

import conformance
from conformance.triage.known import load_known

VERSIONS = {"torch": {"torch": "2.13.0"}, "jax": {"jax": "0.10.2"}}
OPS = [
    "broadcast_to", "subtract", "maximum", "where", "linear", "convolution_2d", "deconvolution_2d", "embedding",
    "get_item", "max_pooling_2d", "cumsum", "layer_normalization", "divide", "power", "gelu",
]  # fmt: skip
# torch's ops with a fault planted in each. The gradients come from autograd, so they have it too.
FAULTY = """
import functools, runpy
from pathlib import Path
import conformance.adapters.builtin as builtin

_torch = runpy.run_path(str(Path(builtin.__file__).with_name("torch.py")), {{"VARIANT": ""}})
ARRAYS, DTYPES, PRECISION, __all__ = "torch", ["float16", "bfloat16"], _torch["PRECISION"], {ops}

def _faulty(function):
    @functools.wraps(function)
    def call(*inputs, **attributes):
        y = function(*inputs, **attributes)
        return y if isinstance(y, tuple) else {fault}
    return call

globals().update({{op: _faulty(_torch[op]) for op in __all__}})
"""


@pytest.mark.parametrize(
    ("fault", "most_of_one_op", "most_of_all"),
    [("y * 1.5", 0.5, 0.2), ("y[..., None]", 0.3, 0.03), ("y.no_such_method()", 0.3, 0.03)],
    ids=["values", "shape", "exception"],
)
def test_a_new_fault_is_seldom_excused(write_file, fault, most_of_one_op, most_of_all):
    """Wrong values sometimes are: half-precision accumulation can explain any error in a long sum."""
    path = write_file("faulty.py", FAULTY.format(ops=OPS, fault=fault))
    report = conformance.run(backends=str(path), ops=OPS, dtypes=["float16", "bfloat16"], shard="1/4", in_process=True)
    known = load_known(["shipped"], VERSIONS)
    for library in VERSIONS:
        excused = defaultdict(list)
        for result in report.failed_results(strict=False):
            excused[result.op, result.check].append(known.applied(replace(result, backend=library)).verdict == "known")
        assert {op for op, _ in excused} == set(OPS)
        shares = {key: fmean(each) for key, each in excused.items() if len(each) > 7}
        assert [key for key, share in shares.items() if share > most_of_one_op] == [], library
        assert fmean(one for each in excused.values() for one in each) < most_of_all, library
