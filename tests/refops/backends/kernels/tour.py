"""A script for oclgrind: launch every kernel on tiny shapes, and print which ran.

`tour.py DTYPE [OLD NEW]` first replaces OLD by NEW in the kernel text, to plant a fault.
"""

import sys

import numpy as np

import refops
from conformance.inputs.layouts import lay_out
from refops.backends.kernels import launcher, source
from refops.backends.opencl import OpenCLLauncher
from refops.device import Device, backend_of
from refops.window import sliding_window


def tour(backend, dtype):
    kernels = backend.primitives

    def array(*shape, layout="reversed", dtype=dtype):
        return backend.upload_strided(lay_out((np.arange(np.prod(shape)) % 3).astype(dtype).reshape(shape), layout))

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
        inputs = [refops.Variable(array(*shape)) for shape in shapes]
        outputs = op(*inputs, **attributes)
        for y in outputs if isinstance(outputs, tuple) else [outputs]:
            yield from (tensor.array for tensor in (y, *refops.grad(y, inputs)))


def keep_buffers_alive():
    """oclgrind judges a buffer at a reused address by what was initialised in the one before."""
    buffers, allocate = [], OpenCLLauncher._allocate
    OpenCLLauncher._allocate = lambda *arguments: buffers.append(allocate(*arguments)) or buffers[-1]


def main(dtype, old=None, new=None):
    text, find = source.Program.text, launcher.program_with
    if old:
        source.Program.text = lambda program, dialect: text(program, dialect).replace(old, new)
    launcher.program_with = lambda kernel, dtype: print(kernel, dtype) or find(kernel, dtype)
    keep_buffers_alive()
    backend = backend_of(Device("opencl", 0))
    assert "Oclgrind" in backend.versions()["device"]
    for result in tour(backend, np.dtype(dtype)):
        backend.download(result)


if __name__ == "__main__":
    main(*sys.argv[1:])
