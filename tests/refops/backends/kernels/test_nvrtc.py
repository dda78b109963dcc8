"""Every kernel compiles for CUDA in every dtype. NVRTC needs no driver."""

import ctypes
import re
from importlib import metadata, resources

import numpy as np
import pytest

from refops.backends.kernels.source import PROGRAMS, read_text
from refops.dtypes import FLOATS

CUPY_OPTIONS = [b"--std=c++17", b"-ftz=true", b"--device-as-default-execution-space", b"-arch=sm_75"]


@pytest.fixture(scope="module")
def compile_to_ptx():
    files = {file.name: str(file.locate()) for file in metadata.files("nvidia-cuda-nvrtc")}
    ctypes.CDLL(files["libnvrtc-builtins.so.13.0"], ctypes.RTLD_GLOBAL)
    nvrtc = ctypes.CDLL(files["libnvrtc.so.13"])

    def fetch(what, program):
        size = ctypes.c_size_t()
        getattr(nvrtc, f"nvrtcGet{what}Size")(program, ctypes.byref(size))
        text = ctypes.create_string_buffer(size.value + 1)
        getattr(nvrtc, f"nvrtcGet{what}")(program, text)
        return text.value.decode()

    def compile_to_ptx(source):
        """The PTX, which is empty on failure, and the errors and warnings. A real architecture runs the assembler."""
        program = ctypes.c_void_p()
        assert nvrtc.nvrtcCreateProgram(ctypes.byref(program), source.encode(), b"kernels.cu", 0, None, None) == 0
        options = (ctypes.c_char_p * len(CUPY_OPTIONS))(*CUPY_OPTIONS)
        failed = nvrtc.nvrtcCompileProgram(program, len(options), options)
        result = "" if failed else fetch("PTX", program), fetch("ProgramLog", program)
        nvrtc.nvrtcDestroyProgram(ctypes.byref(program))
        return result

    return compile_to_ptx


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda program: str(program.dtype))
def test_every_kernel_compiles_without_a_warning(compile_to_ptx, program):
    ptx, log = compile_to_ptx(program.text("cuda"))
    assert log == ""
    assert sorted(re.findall(r"\.entry (\w+)", ptx)) == sorted(program.kernels)


def test_opencl_syntax_does_not_compile(compile_to_ptx):
    ptx, log = compile_to_ptx(PROGRAMS[0].text("cuda") + "KERNEL planted(GLOBAL i64* y) { *y = get_global_id(0); }")
    assert not ptx
    assert "get_global_id" in log


def test_the_programs_hold_every_kernel_in_every_dtype():
    files = [path.name for path in (resources.files("refops.backends.kernels") / "text").iterdir() if path.is_file()]
    dtypes = {
        file: [program.dtype for program in PROGRAMS if file in program.files]
        for file in files
        if re.search(r"KERNEL \w+\(", read_text(file))
    }
    assert [str(dtype) for dtype in dtypes.pop("movement.c")] == ["None"]
    assert dtypes.pop("binary.c") == [np.int64, *FLOATS]
    assert dtypes.pop("normalization.c") == list(FLOATS[:3])
    assert dtypes == {file: list(FLOATS) for file in files if file.endswith(".c") and file in dtypes}


def test_the_programs_hold_every_variant_for_cpus_beside_its_kernel():
    folder = resources.files("refops.backends.kernels") / "text" / "cpu"
    files = {f"cpu/{path.name}" for path in folder.iterdir() if path.name.endswith(".c")}
    assert {file for program in PROGRAMS for file in program.cpu_files} == files
    assert all({*program.cpu_kernels} <= {*program.kernels} for program in PROGRAMS)


def test_both_dialects_define_the_same_names():
    cuda, opencl = (
        sorted(re.findall(r"^(?:#define|INLINE \w+|typedef [\w ]+) (\w+)\b", read_text(file), re.MULTILINE))
        for file in ("cuda.h", "opencl.h")
    )
    assert "BARRIER" in cuda
    assert cuda == opencl
