"""The transfer matrix passes on sound devices, and fails on each planted fault."""

import itertools

import numpy as np
import pytest

import refops
from conformance.adapters.transfers import spellings
from conformance.checks.transfers import check_route
from conformance.checks.transfers.samples import samples
from refops.device import HOST, backend_of
from refops.movement import moved
from refops.variable import OPERATIONS, record

DEVICE = "@opencl:0"


def broken_functions(route):
    return {line.partition(",")[0] for line in route.failures}


@pytest.mark.parametrize(("source", "target"), list(itertools.product(["@numpy", DEVICE], repeat=2)))
def test_sound_route_passes(source, target):
    route = check_route(source, target, 0)
    assert (route.source, route.target, route.failed, route.failures) == (source, target, 0, ())
    assert route.checked > len(samples(0))


def test_samples_hold_the_fragile_values_in_every_float_dtype_and_layout():
    full = [sample for sample in samples(0) if sample.is_float and sample.values.size > 1]
    assert len({(sample.values.dtype, sample.layout) for sample in full}) == 4 * 10
    for sample in full:
        sign = 1 << (8 * sample.values.itemsize - 1)
        patterns = set(sample.values.view(f"u{sample.values.itemsize}").ravel().tolist())
        assert {sign, 1, sign - 1} <= patterns  # -0.0, a subnormal, a NaN with a payload


@pytest.mark.parametrize("seed", range(4))
def test_covering_samples_reach_every_dtype_and_form(seed):
    covering = [sample for sample in samples(seed) if sample.is_covering]
    assert len({sample.values.dtype for sample in covering if sample.values.size > 1}) == 13
    assert len({(sample.values.shape, sample.layout) for sample in covering if sample.is_float}) == 10 + 2


def test_samples_depend_on_the_seed_alone():
    first, again, other = ([sample.values.tobytes() for sample in samples(seed)] for seed in (1, 1, 2))
    assert first == again != other


def test_every_spelling_names_the_device():
    assert {repr(spelling) for spelling in spellings("@numpy")} == {
        "'@numpy'",
        "'numpy'",
        "<Device @numpy>",
        "-1",
        "np.int64(-1)",
        "'-1'",
    }


def test_a_spelling_that_is_misread_fails(monkeypatch):
    copy = refops.copy
    monkeypatch.setattr(refops, "copy", lambda x, dst: copy(x, DEVICE if dst == "-1" else dst))
    route = check_route("@numpy", "@numpy", 0)
    assert route.failed > 0
    assert all("to '-1'" in line for line in route.failures)


def test_gradient_left_on_the_wrong_device_fails(monkeypatch):
    def move(x, target, traced):
        return record([x], [moved(x.array, target)], lambda node, upstream, needed: upstream)[0]

    monkeypatch.setattr(refops.transfer, "move", move)
    route = check_route("@numpy", DEVICE, 0)
    assert any(f"the gradient is on {DEVICE}, not on @numpy" in line for line in route.failures)


def test_gradient_that_cannot_be_differentiated_again_fails(monkeypatch):
    sound = refops.copy

    def copy(x, dst):
        if not isinstance(x, refops.Variable):
            return sound(x, dst)
        return record([x], [sound(x.array, dst)], lambda node, gys, needed: [sound(gys[0].detach(), x.device)])[0]

    monkeypatch.setattr(refops, "copy", copy)
    assert broken_functions(check_route("@numpy", "@numpy", 0)) == {"copy_double_backward"}


def test_mirror_with_a_stale_host_fails(monkeypatch):
    monkeypatch.setattr(refops.MirroredArray, "_refresh_host", lambda self: None)
    assert broken_functions(check_route("@numpy", DEVICE, 0)) == {"mirror"}


def test_mirror_with_a_stale_device_fails(monkeypatch):
    monkeypatch.setattr(refops.MirroredArray, "map_invalidate", lambda self: self._host)
    assert broken_functions(check_route("@numpy", DEVICE, 0)) == {"mirror"}


@pytest.mark.parametrize("device", ["@numpy", DEVICE])
def test_copy_that_aliases_its_source_fails(monkeypatch, device):
    backend = backend_of(refops.get_device(device))
    monkeypatch.setattr(backend, "duplicate", lambda x: backend.primitives.transpose(x, tuple(range(x.ndim))))
    route = check_route(device, device, 0)
    assert any(line.startswith("copy,") and "shares memory with its source" in line for line in route.failures)


def test_copy_that_ignores_strides_fails(monkeypatch):
    monkeypatch.setattr(backend_of(HOST), "duplicate", lambda x: x.flatten("K").reshape(x.shape))
    route = check_route("@numpy", "@numpy", 0)
    assert any(line.startswith("copy,") and "transposed" in line for line in route.failures)
    assert not any("contiguous, to" in line for line in route.failures)


@pytest.mark.parametrize("dtype", ["float64", "int32", "uint64"])
def test_copy_through_float32_fails(monkeypatch, dtype):
    def duplicate(x):
        with np.errstate(all="ignore"):
            return x.astype(np.float32).astype(dtype) if x.dtype == dtype else x.copy()

    monkeypatch.setattr(backend_of(HOST), "duplicate", duplicate)
    route = check_route("@numpy", "@numpy", 0)
    assert "copy" in broken_functions(route)
    assert all(f", {dtype} " in line for line in route.failures)


def test_copy_through_arithmetic_fails(monkeypatch):
    def duplicate(x):
        with np.errstate(all="ignore"):
            return np.asarray(x + np.zeros_like(x))

    monkeypatch.setattr(backend_of(HOST), "duplicate", duplicate)
    assert "copy" in broken_functions(check_route("@numpy", "@numpy", 0))


def test_copyto_that_changes_its_source_fails(monkeypatch):
    def copyto(dst, src, copyto=refops.copyto):
        copyto(dst, src)
        if src.flags.writeable:
            src[...] = 0

    monkeypatch.setattr(refops, "copyto", copyto)
    assert "copyto" in broken_functions(check_route("@numpy", "@numpy", 0))


def test_parameter_that_is_reallocated_fails(monkeypatch):
    def copy_parameters(params, sources):
        params[0].array = sources[0].array.copy()

    monkeypatch.setattr(refops, "copy_parameters", copy_parameters)
    assert broken_functions(check_route("@numpy", "@numpy", 0)) == {"copy_parameters"}


def test_gradient_that_replaces_the_sum_fails(monkeypatch):
    monkeypatch.setitem(OPERATIONS, "add", lambda total, gradient: gradient)
    assert broken_functions(check_route("@numpy", "@numpy", 0)) == {"accumulate_grads"}


def test_exceptions_are_counted_and_each_broken_function_is_listed(monkeypatch):
    def fail(*arguments):
        raise MemoryError("out of\nmemory")

    sound = check_route("@numpy", "@numpy", 0)
    monkeypatch.setattr(refops, "copy_parameters", fail)
    monkeypatch.setattr(refops, "MirroredArray", fail)
    route = check_route("@numpy", "@numpy", 0)
    each = sum(sample.is_covering for sample in samples(0))
    assert (route.checked, route.failed, len(route.failures)) == (sound.checked, 2 * each, 20)
    assert broken_functions(route) == {"copy_parameters", "mirror"}
    assert all(line.endswith("raised MemoryError: out of memory") for line in route.failures)
