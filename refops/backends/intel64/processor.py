"""The instruction sets of this CPU, which decide the kernels that iDeep runs."""

import functools
from pathlib import Path

_AVX2 = {"avx2", "fma"}
_AVX512 = {"avx512f", "avx512cd", "avx512bw", "avx512dq", "avx512vl"}


@functools.cache
def cpu_info() -> frozenset[str]:
    """The words of /proc/cpuinfo, among them the vendor and the flags."""
    return frozenset(Path("/proc/cpuinfo").read_text().split())


def mkl_settings(cpu: frozenset[str]) -> dict[str, str]:
    """The environment in which iDeep's MKL uses the CPU's widest vectors. On AMD it would not use them by itself."""
    if "AuthenticAMD" not in cpu or not cpu >= _AVX2:
        return {}
    return {"MKL_DEBUG_CPU_TYPE": "7" if cpu >= _AVX512 else "5"}
