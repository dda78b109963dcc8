"""A C kernel through ctypes: refops run -b examples/kernels/c_softmax.py"""

import ctypes
import math
import subprocess
import tempfile
from pathlib import Path

import numpy as np

LAYOUTS = ["contiguous"]

with tempfile.TemporaryDirectory() as folder:
    source, binary = Path(__file__).with_name("softmax.c"), Path(folder, "softmax.so")
    subprocess.run(["cc", "-O2", "-shared", "-fPIC", source, "-o", binary, "-lm"], check=True)
    library = ctypes.CDLL(str(binary))

floats = np.ctypeslib.ndpointer(np.float32, flags="C_CONTIGUOUS")
library.softmax.argtypes = [floats, floats, ctypes.c_size_t, ctypes.c_size_t]


def softmax(x: np.ndarray, out: np.ndarray) -> None:
    library.softmax(x, out, math.prod(x.shape[:-1]), x.shape[-1])
