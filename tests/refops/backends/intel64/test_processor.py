import pytest

from refops.backends.intel64.processor import mkl_settings

AVX512 = "avx2 fma avx512f avx512cd avx512bw avx512dq avx512vl"


@pytest.mark.parametrize(
    ("cpu", "choice"),
    [
        (f"AuthenticAMD {AVX512}", "7"),
        ("AuthenticAMD avx2 fma avx512f", "5"),
        ("AuthenticAMD avx fma", None),
        (f"GenuineIntel {AVX512}", None),
    ],
)
def test_mkl_is_sent_only_to_instructions_that_an_amd_cpu_has(cpu, choice):
    assert mkl_settings(frozenset(cpu.split())).get("MKL_DEBUG_CPU_TYPE") == choice
