"""The Core ops on @numpy, in float64, against Chainer 7.8.1 in the iDeep environment."""

import itertools
import json
import platform
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest

import refops
from refops.backends.intel64.provision import provision

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or platform.machine() != "x86_64", reason="the iDeep environment needs Linux on x86-64"
)

IMAGE = (2, 4, 7, 6)


@dataclass(frozen=True)
class Case:
    op: str
    shapes: list
    attrs: dict
    unused: int | None  # an output that gets no upstream gradient


def sweep(op, *inputs, unused=None, **choices):
    """Each list of shapes with each combination of attributes."""
    for shapes, *values in itertools.product(inputs, *choices.values()):
        yield Case(op, shapes, dict(zip(choices, values, strict=True)), unused)


def channels(count, *shapes):
    return [[shape, *[shape[1:2]] * count] for shape in shapes]


BOTH = [False, True]
GEOMETRY = {"stride": [1, (2, 3)], "pad": [0, (2, 1)], "dilate": [1, (2, 1)]}
POOLING = {"ksize": [2, (3, 4)], "stride": [None, 1, (2, 1)], "pad": [0, (0, 1)]}
CASES = [
    *sweep("copy", [(2, 3)], dst=["@numpy"]),
    *sweep("add", [(2, 3)], [(2, 3)] * 4, [(2, 3), (3,)], [(2, 1, 3), (4, 1), ()]),
    *sweep("linear", [(3, 4), (5, 4)], [(3, 4), (5, 4), (5,)], [(2, 3, 4), (1, 4), (1,)]),
    *sweep("convolution_2d", [IMAGE, (3, 4, 3, 2), (3,)], cover_all=BOTH, **GEOMETRY),
    *sweep("convolution_2d", [IMAGE, (6, 2, 1, 3)], groups=[2], pad=[(1, 0)], pad_end=[None, (0, 2)], stride=[1, 2]),
    *sweep("convolution_nd", [IMAGE, (3, 4, 3, 2), (3,)], **GEOMETRY),
    *sweep("convolution_nd", [(2, 4, 9), (6, 2, 3), (6,)], groups=[2], stride=[1, 2], dilate=[1, 2], cover_all=BOTH),
    *sweep("convolution_nd", [(1, 2, 4, 5, 3), (3, 2, 2, 3, 1)], stride=[1, (2, 1, 3)], pad=[0, 1], cover_all=BOTH),
    *sweep("deconvolution_2d", [IMAGE, (4, 3, 3, 2), (3,)], average_overlaps=BOTH, **GEOMETRY),
    *sweep("deconvolution_2d", [IMAGE, (4, 3, 3, 2)], groups=[1, 2], stride=[3], outsize=[(19, 15), (23, 18)]),
    *sweep("deconvolution_nd", [(2, 4, 5), (4, 3, 3), (6,)], groups=[2], stride=[1, 2], pad=[0, 1], dilate=[1, 2]),
    *sweep("deconvolution_nd", [(1, 2, 3, 2, 3), (2, 3, 2, 3, 1)], stride=[2], outsize=[None, (7, 6, 6)]),
    *sweep("max_pooling_2d", [IMAGE], cover_all=BOTH, **POOLING),
    *sweep("max_pooling_2d", [IMAGE], ksize=[(3, 2)], stride=[(2, 1)], pad=[(0, 0), (1, 1)], return_indices=[True]),
    *sweep("average_pooling_2d", [IMAGE], count_pad=BOTH, **POOLING),
    *(case for op in ("relu", "leaky_relu", "tanh", "sigmoid") for case in sweep(op, [IMAGE], [(5,)], [()])),
    *sweep("leaky_relu", [IMAGE], slope=[0.0, -0.5, 3.0]),
    *sweep("local_response_normalization", [IMAGE]),
    *sweep("local_response_normalization", [(2, 7, 3, 2)], [(3, 7)], n=[1, 3, 4, 9], k=[1.0], alpha=[0.3], beta=[0.6]),
    *sweep("batch_normalization", *channels(2, IMAGE, (5, 3), (3, 2, 4)), return_statistics=BOTH),
    *sweep("batch_normalization", *channels(2, IMAGE), eps=[0.0, 0.1]),
    *sweep("fixed_batch_normalization", *channels(4, IMAGE, (5, 3), (3, 2, 4))),
    *sweep("fixed_batch_normalization", *channels(4, IMAGE), eps=[0.0, 0.1]),
    *sweep("dropout", [IMAGE] * 2, ratio=[0.0, 0.3, 0.5]),
    *sweep("concat", [(2, 3)], [(2, 3), (1, 3), (4, 3)]),
    *sweep("concat", [(2, 3, 4), (2, 1, 4)], axis=[1, -2]),
    *sweep("split_axis", [(6, 12)], sections=[1, 3, [2], [1, 1, 5]], axis=[0, -1]),
    *sweep("split_axis", [(6, 2)], sections=[3], unused=1),
    *(
        case
        for unused in (None, 0, 1)
        for case in (
            *sweep("lstm", [(3, 2), (3, 8)], [(5, 2), (3, 8)], [(2, 3, 2), (2, 12, 2)], unused=unused),
            *sweep("slstm", [(3, 2)] * 2 + [(3, 8)] * 2, [(2, 1, 3)] * 2 + [(2, 4, 3)] * 2, unused=unused),
        )
    ),
]


def compute(case, rng):
    """The inputs and upstream gradients, and what refops makes of them."""
    arrays = [rng.standard_normal(shape) for shape in case.shapes]
    if case.op == "dropout":
        arrays[-1] = arrays[-1] > 0
    if case.op == "fixed_batch_normalization":
        arrays[-1] = np.exp(arrays[-1])
    xs = [refops.Variable(x) for x in arrays]
    ys = getattr(refops, case.op)(*xs, **case.attrs)
    ys = ys if isinstance(ys, tuple) else (ys,)
    gys = [rng.standard_normal(y.shape) if y.requires_grad and i != case.unused else None for i, y in enumerate(ys)]
    gxs = refops.grad(ys, xs, gys)
    return named("x", arrays) | named("gy", gys), named("y", ys) | named("gx", gxs)


def named(prefix, arrays):
    return {f"{prefix}{i}": refops.to_numpy(x) for i, x in enumerate(arrays) if x is not None}


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    """For each case, our outputs and gradients, and Chainer's."""
    python, folder, packages = provision(), tmp_path_factory.mktemp("cases"), tmp_path_factory.mktemp("chainer")
    requirements = ["chainer==7.8.1", "filelock==3.12.2", "six==1.17.0", "typing_extensions==4.7.1"]
    subprocess.run([python, "-I", "-m", "pip", "install", "--no-deps", "--target", packages, *requirements], check=True)

    given, ours = zip(*(compute(case, np.random.default_rng(seed)) for seed, case in enumerate(CASES)), strict=True)
    for number, arrays in enumerate(given):
        np.savez(folder / f"given-{number}.npz", **arrays)
    listing = [{"op": case.op, "inputs": len(case.shapes), "attrs": case.attrs} for case in CASES]
    (folder / "cases.json").write_text(json.dumps(listing))
    subprocess.run([python, "-I", Path(__file__).with_name("run_chainer.py"), packages, folder], check=True)
    return [(mine, dict(np.load(folder / f"chainer-{number}.npz"))) for number, mine in enumerate(ours)]


@pytest.mark.parametrize("op", dict.fromkeys(case.op for case in CASES))
def test_outputs_and_gradients_agree_with_chainer(op, answers):
    for case, (ours, theirs) in zip(CASES, answers, strict=True):
        if case.op == op:
            assert ours.keys() == theirs.keys(), case
            for name, array in ours.items():
                np.testing.assert_allclose(array, theirs[name], 1e-10, 1e-12, err_msg=f"{name} of {case}", strict=True)
