"""What CUDA says about the machine."""

import os


class CUDARuntimeError(RuntimeError):
    pass


def getDeviceCount():
    if os.environ.get("CUDA_VISIBLE_DEVICES") == "":
        raise CUDARuntimeError("cudaErrorNoDevice: no CUDA-capable device is detected")
    return 2


def getDeviceProperties(device):
    return {"name": b"no GPU: a test double of CuPy, on OpenCL"}


def runtimeGetVersion():
    return 0


driverGetVersion = runtimeGetVersion
