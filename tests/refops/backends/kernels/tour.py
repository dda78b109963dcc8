"""A script for oclgrind: launch every kernel on tiny shapes, and print which ran.

`tour.py DTYPE LANES [OLD NEW]` runs the shared kernels if LANES is 0, and else their variants for a CPU with that many
lanes. It first replaces OLD by NEW in the kernel text, to plant a fault.
"""

import sys
from functools import partial

import numpy as np

import refops
from conformance.inputs.layouts import lay_out
from refops.backends import opencl
from refops.backends.kernels import source
from refops.backends.opencl import OpenCLLauncher
from refops.device import Device, backend_of
from refops.window import sliding_window


def upload(backend, *shape, dtype, layout="reversed"):
    return backend.upload_strided(lay_out((np.arange(np.prod(shape)) % 3).astype(dtype).reshape(shape), layout))


def tour(backend, dtype):
    kernels, array = backend.primitives, partial(upload, backend, dtype=dtype)
    x, index = array(3, 5), array(3, 5, dtype=np.int64, layout="transposed")
    yield kernels.elementwise("where", kernels.elementwise("less", x, array(5)), x, array(3, 1, layout="stepped"))
    yield kernels.elementwise("add", x, array(5))
    yield kernels.gather(x, index)
    yield kernels.zeros((3,), dtype)
    yield kernels.cast(x, np.dtype(np.int8))
    yield x
    if dtype == np.int64:
        return
    yield kernels.elementwise("sigmoid", x)
    yield kernels.scatter_add(x, index, 3)
    yield kernels.matmul(array(2, 3, 17), array(17, 18, layout="transposed"))
    for long, axis in (array(3, 70), 1), (array(131, 2), 0):  # shared among lanes, and cut into parts
        yield kernels.reduce("sum", long, (axis,))
        yield kernels.argmax(long, axis)
        yield kernels.cumsum(long, axis)
    window = sliding_window((2, 3, 4), 2, stride=(1, 2, 3), pad=2, dilate=(1, 1, 2))
    yield kernels.fold(kernels.unfold(array(1, 2, 2, 3, 4), window, 0), window)
    for op, shapes, attributes in [
        (refops.max_pooling_2d, [(1, 2, 3, 4)], {"ksize": 2, "pad": 2, "dilate": (1, 2), "cover_all": True}),
        (refops.average_pooling_2d, [(1, 2, 3, 4)], {"ksize": 3, "stride": 2, "pad": 3, "ceil_mode": True}),
        (refops.lstm, [(3, 2, 2), (2, 8, 2)], {}),
        (refops.slstm, [(2, 3), (2, 3), (2, 12), (2, 12)], {}),
        (refops.convolution_2d, [(1, 2, 3, 4), (2, 1, 2, 3), (2,)], {"groups": 2, "pad": 2, "dilate": (2, 1)}),
        (refops.batch_normalization, [(3, 2, 5), (2,), (2,)], {}),
        (refops.local_response_normalization, [(2, 4, 3)], {"n": 3}),
    ]:
        yield from with_gradients(op, [array(*shape) for shape in shapes], attributes)


def tour_of_variants(backend, dtype, lanes):
    """Rows are a little longer than a vector, so that both whole and partial vectors meet each end of the arrays."""
    kernels, array = backend.primitives, partial(upload, backend, dtype=dtype, layout="contiguous")
    yield kernels.matmul(array(2, 7, 3), array(3, source.BLOCK_COLUMNS + 1))
    yield kernels.matmul(array(1, 131), array(131, 2, layout="transposed"))
    yield kernels.matmul(array(source.BLOCK_ROWS + 1, 1), array(1, 1))
    for stride in 1, 2, 3:
        image, geometry = (1, 2, 2, stride * lanes + 1), {"stride": (1, stride), "pad": (1, 2)}
        window = sliding_window(image[2:], 2, dilate=(1, 2), **geometry)
        yield kernels.fold(kernels.unfold(array(*image), window, 0), window)
        yield from with_gradients(refops.max_pooling_2d, [array(*image)], {"ksize": 2, **geometry})
        yield from with_gradients(refops.average_pooling_2d, [array(*image)], {"ksize": 2, **geometry})
        yield from with_gradients(refops.convolution_2d, [array(*image), array(2, 1, 2, 2)], {"groups": 2, **geometry})
    for stride in 1, 2:  # the taps of a long window start a vector at every distance from both ends
        geometry = {"ksize": (1, stride * lanes), "stride": stride, "pad": (0, stride * lanes)}
        yield from with_gradients(refops.max_pooling_2d, [array(1, 1, 1, stride * lanes + 1)], geometry)
    yield from with_gradients(refops.lstm, [array(3, lanes - 1, 2), array(1, 4 * (lanes - 1), 2)], {})
    if dtype != np.float64:
        yield from with_gradients(refops.batch_normalization, [array(2, 2, lanes + 1), array(2), array(2)], {})
        yield from with_gradients(refops.local_response_normalization, [array(1, 2, lanes + 1)], {"n": 3})


def with_gradients(op, arrays, attributes):
    inputs = [refops.Variable(x) for x in arrays]
    outputs = op(*inputs, **attributes)
    for y in outputs if isinstance(outputs, tuple) else [outputs]:
        yield from (tensor.array for tensor in (y, *refops.grad(y, inputs)))


def keep_buffers_alive():
    """oclgrind judges a buffer at a reused address by what was initialised in the one before."""
    buffers, allocate = [], OpenCLLauncher._allocate
    OpenCLLauncher._allocate = lambda *arguments: buffers.append(allocate(*arguments)) or buffers[-1]


def compile_and_print(launcher, program, compile_program=OpenCLLauncher.compile):
    find = compile_program(launcher, program)
    return lambda kernel: print(kernel, program.dtype) or find(kernel)


def main(dtype, lanes, old=None, new=None):
    dtype, lanes, read_text = np.dtype(dtype), int(lanes), source.read_text
    if old:
        source.read_text = lambda file: read_text(file).replace(old, new)
    opencl._cpu_lanes = lambda hardware: lanes or None
    OpenCLLauncher.compile = compile_and_print
    keep_buffers_alive()
    backend = backend_of(Device("opencl", 0))
    assert "Oclgrind" in backend.versions()["device"]
    for result in tour_of_variants(backend, dtype, lanes) if lanes else tour(backend, dtype):
        backend.download(result)


if __name__ == "__main__":
    main(*sys.argv[1:])
