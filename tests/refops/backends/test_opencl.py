"""Finding and providing OpenCL devices. The loader reads its settings once, so most tests need a process each."""

import os
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest

import refops
from refops.backends import opencl, opencl_runtime, provisioning
from refops.backends.kernels.source import Program
from refops.device import Device, DeviceUnavailable, backend_of

COUNT = """
import refops, refops.backends.opencl as opencl, refops.backends.opencl_runtime as runtime
{before}
try: print(opencl.device_count(), refops.get_device("@opencl:0"))
except refops.DeviceUnavailable as error: print(error)
"""


@pytest.fixture(scope="module", autouse=True)
def _provisioned():
    opencl_runtime.provision()


@pytest.fixture
def no_vendors(tmp_path):
    """The settings of a machine that has no runtime of its own."""
    return {"OPENCL_VENDOR_PATH": str(tmp_path)}


@pytest.fixture
def pocl(no_vendors):
    """Our PoCL, which a machine with a runtime of its own has not installed yet."""
    count("runtime.provision()", **no_vendors)
    return opencl_runtime._library()


def count(before="", **settings):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("OCL_ICD", "POCL_DEVICES"))}
    command = [sys.executable, "-c", COUNT.format(before=before)]
    done = subprocess.run(command, env=inherited | settings, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_provisioning_gives_two_devices_that_need_no_tools(pocl, no_vendors, tmp_path):
    assert count(**no_vendors, PATH="", POCL_CACHE_DIR=str(tmp_path / "cold")) == "2 @opencl:0"


def test_the_users_pocl_devices_wins(pocl, no_vendors):
    assert count(**no_vendors, POCL_DEVICES="cpu cpu cpu") == "3 @opencl:0"


def test_a_runtime_whose_driver_is_gone_does_not_hide_ours(pocl, no_vendors, tmp_path):
    (tmp_path / "nvidia.icd").write_text("libgone.so")
    assert count(**no_vendors) == "2 @opencl:0"


def test_the_users_runtime_is_used_and_nothing_is_installed(pocl, tmp_path):
    (tmp_path / "own.icd").write_text(str(pocl))
    settings = {"OPENCL_VENDOR_PATH": str(tmp_path), "REFOPS_CACHE_DIR": str(tmp_path / "cache")}
    assert count("runtime.provision(print)", **settings) == "2 @opencl:0"
    assert not (tmp_path / "cache").exists()


def test_the_users_runtime_wins_over_one_installed_earlier(pocl, tmp_path):
    broken = tmp_path / "cache" / pocl.relative_to(provisioning.cache_root())
    broken.parent.mkdir(parents=True)
    broken.touch()
    (broken.parents[1] / "ready").touch()
    (tmp_path / "own.icd").write_text(str(pocl))
    assert count(OPENCL_VENDOR_PATH=str(tmp_path), REFOPS_CACHE_DIR=str(tmp_path / "cache")) == "2 @opencl:0"


def test_child_processes_inherit_no_setting(pocl, no_vendors):
    code = "import os; before = dict(os.environ, PYOPENCL_HOME=''); opencl.device_count()"
    assert count(f"{code}; assert os.environ.keys() == before.keys()", **no_vendors) == "2 @opencl:0"


def test_no_runtime(no_vendors, tmp_path):
    assert "run `refops setup opencl`" in count(**no_vendors, REFOPS_CACHE_DIR=str(tmp_path))


def test_no_pyopencl():
    message = count("import sys; sys.modules['pyopencl'] = None")
    assert "needs pyopencl, which is not installed; install refops with its `opencl` extra" in message


def test_an_interrupted_installation_is_done_again(monkeypatch, tmp_path):
    def interrupted(installer, what, command):
        opencl_runtime._library().parent.mkdir(parents=True)
        opencl_runtime._library().touch()
        raise KeyboardInterrupt

    monkeypatch.setenv("REFOPS_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(opencl_runtime, "_has_own_devices", lambda: False)
    monkeypatch.setattr(provisioning.Installer, "run", interrupted)
    for _ in range(2):
        with pytest.raises(KeyboardInterrupt):
            opencl_runtime.provision()


def test_an_index_out_of_range():
    with pytest.raises(DeviceUnavailable, match=r"there is no @opencl:99: this machine has @opencl:0 \("):
        refops.get_device("@opencl:99")


@pytest.mark.parametrize(
    ("planted", "problem"), [("dtype, 0);", "a kernel returned wrong values"), ("dtype, nonsense);", "nonsense")]
)
def test_a_runtime_that_fails_the_self_test_is_unavailable(monkeypatch, planted, problem):
    text, copied = Program.text, "dtype, fetch(x, place.at[1], dtype));"
    monkeypatch.setattr(Program, "text", lambda program, dialect: text(program, dialect).replace(copied, planted))
    with pytest.raises(DeviceUnavailable, match=f"(?s)@opencl:0 failed its self-test.*{problem}"):
        opencl.open_backend(Device("opencl", 0))


def test_a_device_without_float64_is_unavailable(monkeypatch):
    monkeypatch.setattr(opencl, "list_devices", lambda: [SimpleNamespace(name="Tiny", extensions="cl_khr_fp16")])
    with pytest.raises(DeviceUnavailable, match=r"@opencl:0 \(Tiny\) has no float64"):
        opencl.open_backend(Device("opencl", 0))


@pytest.mark.parametrize(
    ("kind", "arithmetic", "width", "lanes"),
    [
        ("CPU", "DENORM", 16, 16),
        ("CPU", "DENORM", 8, 8),
        ("CPU", "DENORM", 1, 4),
        ("CPU", "FMA", 8, None),
        ("GPU", "DENORM", 4, None),
    ],
)
def test_only_a_cpu_that_keeps_subnormals_gets_the_variants(kind, arithmetic, width, lanes):
    cl = opencl_runtime.import_pyopencl()
    kind, arithmetic = getattr(cl.device_type, kind), getattr(cl.device_fp_config, arithmetic)
    hardware = SimpleNamespace(type=kind, single_fp_config=arithmetic, native_vector_width_float=width)
    assert opencl._cpu_lanes(hardware) == lanes


def test_copies_between_devices_keep_the_layouts_values():
    host = np.arange(12, dtype=np.float16).reshape(3, 4).T[::-1]
    y = refops.copy(backend_of(Device("opencl", 0)).upload_strided(host), "@opencl:1")
    assert str(y.device) == "@opencl:1"
    np.testing.assert_array_equal(refops.to_numpy(y), host)


def test_a_kernel_never_gets_another_devices_buffer():
    with pytest.raises(ValueError, match="@opencl:0 cannot use an array that is on @opencl:1"):
        backend_of(Device("opencl", 0)).overwrite(*(refops.copy(np.ones(3), f"@opencl:{index}") for index in (0, 1)))


def test_an_array_too_large_is_a_memory_error():
    with pytest.raises(MemoryError, match="bytes in one array"):
        backend_of(Device("opencl", 0)).primitives.zeros((2**50,), np.dtype(np.float32))


def test_versions_name_the_library_the_runtime_and_the_device():
    versions = backend_of(Device("opencl", 0)).versions()
    assert versions["runtime"].startswith("OpenCL ")
    assert all(versions[key] for key in ("pyopencl", "driver", "device"))


def test_the_memo_can_be_cleared_without_a_device_library():
    code = "import sys, refops; refops.clear_kernel_cache(); print({'pyopencl', 'cupy'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
