"""Assembling a program's C source: constants, the CUDA or OpenCL header, shared headers, and the kernels."""

import functools
import re
from dataclasses import dataclass
from importlib import resources

import numpy as np

from refops.dtypes import FLOATS, FORMATS, SUPPORTED, int64

TILE = 16
GROUP = TILE * TILE  # threads, in every launch: PoCL compiles a kernel again for each size
BLOCK_ROWS, BLOCK_COLUMNS = 132, 32  # what one work item computes of a matrix product on a CPU
RANK = 10  # the most axes in a `Walk`. Two walks must fit into the 1,024 bytes of arguments that OpenCL guarantees
OPERANDS = 4

UNARY = ("negative", "absolute", "sign", "binade", "exp", "expm1", "log", "sqrt", "tanh", "sigmoid", "softplus", "erfc")
BINARY = ("add", "subtract", "multiply", "divide", "power", "maximum")
COMPARISONS = ("less", "less_equal", "equal")
FUNCTION_CODES = {name: code for code, name in enumerate((*UNARY, *BINARY, *COMPARISONS, "sum", "max"))}

# The kernels know a dtype by one number: the code of its encoding plus its size in bytes. Floats come last.
# They move a small float as an unsigned byte, and cannot convert it.
_ENCODINGS = {"bool": 0, "unsigned": 16, "small": 16, "signed": 32, "ieee": 48, "bfloat": 64}
DTYPE_CODES = {dtype: _ENCODINGS[FORMATS[dtype.name].encoding] + dtype.itemsize for dtype in SUPPORTED}

_CONSTANTS = {
    "TILE": TILE,
    "GROUP": GROUP,
    "RANK": RANK,
    "OPERANDS": OPERANDS,
    "BOOLEAN": _ENCODINGS["bool"],
    "SIGNED": _ENCODINGS["signed"],
    "FLOATING": _ENCODINGS["ieee"],
    **{dtype.name.upper(): DTYPE_CODES[dtype] for dtype in (*FLOATS, int64)},
    **{name.upper(): code for name, code in FUNCTION_CODES.items()},
}

# The files that have a namesake in text/cpu/, with variants for CPUs of some of their kernels.
_WITH_VARIANTS = ("movement.c", "matmul.c", "windows.c", "depthwise.c", "recurrent.c", "normalization.c")


@dataclass(frozen=True)
class Program:
    """Files of kernels that are compiled together, for one dtype or, with None, for all."""

    files: tuple[str, ...]
    dtype: np.dtype | None

    @property
    def kernels(self) -> list[str]:
        return [name for file in self.files for name in re.findall(r"^KERNEL (\w+)", read_text(file), re.MULTILINE)]

    @property
    def cpu_files(self) -> list[str]:
        return [f"cpu/{file}" for file in self.files if file in _WITH_VARIANTS]

    @property
    def cpu_kernels(self) -> list[str]:
        """The kernels that have a variant for CPUs, whose name is theirs after "cpu_"."""
        return [name for file in self.cpu_files for name in re.findall(r"CPU_KERNEL cpu_(\w+)", read_text(file))]

    def text(self, dialect: str) -> str:
        """The source that every device gets, in "cuda" or "opencl"."""
        constants, headers = _CONSTANTS, [f"{dialect}.h", "indexing.h", "formats.h"]
        if self.dtype is not None:
            constants, headers = {**constants, "DTYPE": DTYPE_CODES[self.dtype]}, [*headers, "element.h"]
        return _joined(constants, [*headers, *self.files])

    def cpu_text(self, lanes: int) -> str:
        """What follows the OpenCL source on a CPU whose vectors hold `lanes` floats: 4, 8 or 16."""
        headers = ["cpu/dialect.h"] if self.dtype is None or self.dtype == int64 else ["cpu/dialect.h", "cpu/vectors.h"]
        constants = {"LANES": lanes, "BLOCK_ROWS": BLOCK_ROWS, "BLOCK_COLUMNS": BLOCK_COLUMNS}
        return _joined(constants, [*headers, *self.cpu_files])


def _joined(constants: dict[str, int], files: list[str]) -> str:
    definitions = "".join(f"#define {name} {value}\n" for name, value in constants.items())
    return definitions + "".join(f'#line 1 "{file}"\n{read_text(file)}' for file in files)


# There are few, large programs, because PoCL takes half a second to compile even the smallest.
_ARITHMETIC = ("unary.c", "binary.c", "reduction.c", "matmul.c", "windows.c", "depthwise.c", "recurrent.c")
PROGRAMS = (
    Program(("movement.c",), None),
    Program(("binary.c",), int64),
    *(Program(_ARITHMETIC + (("normalization.c",) if dtype.itemsize < 8 else ()), dtype) for dtype in FLOATS),
)


@functools.cache
def read_text(file: str) -> str:
    return (resources.files(__package__) / "text" / file).read_text(encoding="utf-8")


def program_with(kernel: str, dtype: np.dtype | None) -> Program:
    """The program that holds a kernel."""
    (program,) = (program for program in PROGRAMS if kernel in program.kernels and program.dtype == dtype)
    return program
