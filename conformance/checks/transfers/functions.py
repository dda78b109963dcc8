"""What each transfer function promises. Each check raises if the promise is broken."""

from types import SimpleNamespace

import numpy as np

import refops
from conformance.adapters.transfers import place, read, write
from conformance.checks.transfers.samples import inverted
from conformance.checks.transfers.trip import Trip, expect, expect_array, expect_bits
from conformance.inputs.layouts import lay_out

_HOST = "@numpy"


def copy(trip: Trip) -> None:
    x = trip.placed(trip.source)
    y = refops.copy(x, trip.spelling)
    expect(y is not x, "the copy is its source")
    trip.expect_arrival("the copy", y, trip.target, x)


def copy_backward(trip: Trip) -> None:
    x, gy = refops.Variable(trip.placed(trip.source)), trip.placed(trip.target)
    refops.copy(x, trip.spelling).backward(gy)
    trip.expect_arrival("x.grad", x.grad, trip.source, gy)


def copy_double_backward(trip: Trip) -> None:
    x, gy = refops.Variable(trip.placed(trip.source)), refops.Variable(trip.placed(trip.target))
    y = refops.copy(x, trip.spelling)
    expect_array("the copy", y.array, trip.target, trip.values)
    (gx,) = refops.grad(y, [x], gy, create_graph=True)
    expect(gx is not None, "there is no gradient")
    expect_array("the gradient", gx.array, trip.source, trip.values)
    (ggy,) = refops.grad(gx, [gy], place(inverted(trip.values), trip.source))
    expect(ggy is not None, "there is no second gradient")
    expect_array("the second gradient", ggy.array, trip.target, inverted(trip.values))


def to_numpy(trip: Trip) -> None:
    x = trip.placed(trip.source)
    expect_array("the value of a Variable", refops.to_numpy(refops.Variable(x)), _HOST, trip.values)
    if trip.source != _HOST:
        trip.expect_arrival("the host array", refops.to_numpy(x), _HOST, x)


def copyto(trip: Trip) -> None:
    dst, src = trip.destination(), trip.placed(trip.source)
    refops.copyto(dst, src)
    trip.expect_arrival(f"the {trip.sample.dst_layout} dst", dst, trip.target, src)


def to_device(trip: Trip) -> None:
    x = trip.placed(trip.source)
    moved = refops.to_device({"batch": (x, None, [x])}, trip.spelling)
    y, nothing, (again,) = moved["batch"]
    expect(type(moved["batch"]) is tuple and nothing is None, "the structure has changed")
    expect(again is y, "a shared array is no longer shared")
    if trip.source == trip.target:
        expect(y is x, "an array that was already there was copied")
        expect_array("the array", y, trip.target, trip.values)
    else:
        trip.expect_arrival("the array", y, trip.target, x)


def to_device_in_place(trip: Trip) -> None:
    weight = refops.Variable(trip.placed(trip.source))
    weight.grad = place(inverted(trip.values), trip.source)
    model = SimpleNamespace(layers=[SimpleNamespace(weight=weight)], average=trip.placed(trip.source))
    expect(refops.to_device(model, trip.spelling) is model, "the model was replaced")
    expect(model.layers[0].weight is weight, "the parameter was replaced")
    expect_array("the parameter", weight.array, trip.target, trip.values)
    expect_array("its gradient", weight.grad, trip.target, inverted(trip.values))
    expect_array("the array field", model.average, trip.target, trip.values)


def copy_parameters(trip: Trip) -> None:
    dst, src = trip.destination(), trip.placed(trip.source)
    param = refops.Variable(dst)
    refops.copy_parameters([param], [refops.Variable(src)])
    expect(param.array is dst, "the parameter was reallocated")
    trip.expect_arrival(f"the {trip.sample.dst_layout} parameter", dst, trip.target, src)


def accumulate_grads(trip: Trip) -> None:
    param, gradient = refops.Variable(trip.destination()), trip.placed(trip.source)
    refops.accumulate_grads([param], [gradient])
    trip.expect_arrival("the first gradient", param.grad, trip.target, gradient)

    # Small integers, whose sums are exact in every dtype: rounding is the business of the op checks.
    counts = np.arange(trip.values.size).reshape(trip.values.shape)
    before, addend = (np.asarray(counts % modulus + 1).astype(trip.values.dtype) for modulus in (31, 53))
    addend = lay_out(addend, trip.sample.layout)
    param.grad = total = place(lay_out(before, trip.sample.dst_layout), trip.target)
    gradient = place(addend, trip.source)
    refops.accumulate_grads([param], [gradient])
    expect(param.grad is total, "the sum was not made in place")
    expect_array("the sum", total, trip.target, np.asarray(before + addend))
    expect_bits("the added gradient", read(gradient), addend)


def mirror(trip: Trip) -> None:
    x, values, others = trip.placed(trip.source), trip.values, inverted(trip.values)
    mirrored = refops.MirroredArray(x, trip.spelling)
    buffer = mirrored.unmap()
    expect_array("the device side", buffer, trip.target, values)
    write(buffer, others)
    expect_bits("after a write on the device, the host side", mirrored.map_read(), others)
    expect_bits("after a write to the mirror, its source", read(x), values)

    mirrored.map_write()[...] = values
    expect(mirrored.unmap() is buffer, "the device buffer was not reused")
    expect_array("after a write on the host, the device side", buffer, trip.target, values)
    write(buffer, others)
    mirrored.release()
    expect_array("after release, a copy", refops.copy(mirrored, trip.source), trip.source, others)

    refops.copyto(mirrored, x)
    expect_array("after copyto, the device side", mirrored.unmap(write=False), trip.target, values)
    expect_bits("after copyto, the host side", mirrored.map_read(), values)
