"""The CuPy launcher, on the double and, where there is a GPU, on CuPy. Each needs a process of its own."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from refops.device import DeviceUnavailable, backend_module

HERE = Path(__file__).parent
DOUBLE = HERE.parents[1] / "cupy_double"


def _has_gpu():
    try:
        return backend_module("cupy").device_count() > 0
    except DeviceUnavailable:
        return False


def python(*arguments, path=None, **settings):
    if path:
        settings["PYTHONPATH"] = os.pathsep.join(filter(None, [str(path), os.environ.get("PYTHONPATH")]))
    done = subprocess.run([sys.executable, *arguments], env=os.environ | settings, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def double():
    from refops.backends.opencl_runtime import provision

    provision()
    return DOUBLE


GPU = ["gpu"] if _has_gpu() else []


@pytest.fixture(params=["double", *GPU])
def cupy_path(request):
    return request.getfixturevalue("double") if request.param == "double" else None


def pytest_on(cupy_path, *arguments, **settings):
    output = python("-m", "pytest", "-q", "-pno:cacheprovider", "--tb=short", *arguments, path=cupy_path, **settings)
    assert re.match(r"\d+ passed(, \d+ (deselected|warnings?))* in ", output.splitlines()[-1]), output[-6000:]


def test_arrays_and_the_launcher(cupy_path):
    """The parts that CuPy does not share with OpenCL, which runs all of `kernels/on_device`."""
    files = [HERE / "kernels/on_device" / f"test_{name}.py" for name in ("launcher", "movement")]
    pytest_on(cupy_path, *files, HERE / "cupy_arrays.py", REFOPS_TEST_DEVICE="@cupy:0")


@pytest.mark.parametrize("cupy_path", [pytest.param("double", marks=pytest.mark.slow), *GPU], indirect=True)
def test_the_kernels_and_the_launcher(cupy_path):
    pytest_on(cupy_path, HERE / "kernels/on_device", HERE / "cupy_arrays.py", REFOPS_TEST_DEVICE="@cupy:0")


def test_asking_cupy_for_tf32_changes_no_product(cupy_path):
    tests = HERE / "kernels/on_device/test_matmul.py"
    pytest_on(cupy_path, tests, "-k", "float32", REFOPS_TEST_DEVICE="@cupy:0", CUPY_TF32="1")


def test_two_devices(double):
    pytest_on(double, HERE / "cupy_pair.py")


def refusal(specifier, **options):
    code = f"import refops\ntry: refops.get_device({specifier!r})\nexcept refops.DeviceUnavailable as e: print(e)"
    return python("-c", code, **options)


def test_no_visible_gpu(cupy_path):
    assert "needs an NVIDIA GPU and its driver" in refusal(0, path=cupy_path, CUDA_VISIBLE_DEVICES="")


def test_an_index_out_of_range(cupy_path):
    assert "there is no @cupy:99: CUDA sees @cupy:0" in refusal("@cupy:99", path=cupy_path)


@pytest.mark.parametrize(
    ("module", "problem"),
    [
        ("raise ModuleNotFoundError(name='cupy')", "is not installed"),
        ("raise ImportError('libcudart.so.13 is missing')", "does not load (libcudart.so.13 is missing)"),
        ("__version__ = '13.6.0'", "needs CuPy 14 or newer, not 13.6.0"),
    ],
)
def test_no_usable_cupy(tmp_path, module, problem):
    (tmp_path / "cupy.py").write_text(module)
    message = refusal(0, path=tmp_path)
    assert problem in message
    assert "`cuda13`" in message


def test_the_double_says_what_it_is(double):
    """A report quotes these, and must never be taken for one from a GPU."""
    code = "import json, refops.device as d; versions = [d.backend_of(d.get_device(i)).versions() for i in (0, 1)]"
    first, second = json.loads(python("-c", f"{code}; print(json.dumps(versions))", path=double))
    assert first == second
    assert first.keys() == {"cupy", "runtime", "driver", "device"}
    assert re.fullmatch(r"\d+\.\d+\.\d+\+double", first["cupy"])
    assert first["device"] == "no GPU: a test double of CuPy, on OpenCL"
    assert all(re.search(r"\d+\.\d+$", first[key]) for key in ("runtime", "driver"))
