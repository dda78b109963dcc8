"""Finding the OpenCL devices, and providing PoCL where the machine has no runtime of its own.

The loader reads its settings once in a process, and two copies of PoCL in one process crash it. So our PoCL is loaded
only if there is no other runtime, and a separate process checks for one.
"""

import contextlib
import functools
import importlib
import os
import platform
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from refops.backends.provisioning import Announce, Installer, cache_root, install_once
from refops.device import DeviceUnavailable

_POCL_VERSION = "7.1"
_LINKERS = {"x86_64": "ld_impl_linux-64", "aarch64": "ld_impl_linux-aarch64"}  # PoCL links each kernel
_TWO_CPUS = "pthread pthread"  # the one name for its CPU device that every PoCL knows
_LOADER_SETTINGS = ("OCL_ICD_VENDORS", "OCL_ICD_FILENAMES", "OPENCL_VENDOR_PATH")
_PROBE = "import sys, pyopencl; sys.exit(not any(p.get_devices() for p in pyopencl.get_platforms()))"


def import_pyopencl() -> ModuleType:
    try:
        return importlib.import_module("pyopencl")
    except ImportError as error:
        problem = "is not installed" if error.name == "pyopencl" else f"does not load ({error})"
        raise DeviceUnavailable(
            f"@opencl needs pyopencl, which {problem}; install refops with its `opencl` extra"
        ) from error


@functools.cache
def list_devices() -> tuple[Any, ...]:
    """Every platform's devices, in the loader's order."""
    cl = import_pyopencl()
    defaults = {"POCL_DEVICES": _TWO_CPUS}
    if _is_installed() and not (_is_runtime_registered() and _has_own_devices()):
        defaults["OCL_ICD_VENDORS"] = str(_library())
    devices = []
    with _environment_defaults(defaults), contextlib.suppress(cl.Error):  # finding no platform is an error
        for runtime in cl.get_platforms():
            with contextlib.suppress(cl.Error):
                devices += runtime.get_devices()
    if not devices:
        settings = [name for name in (*_LOADER_SETTINGS, "POCL_DEVICES") if name in os.environ]
        raise DeviceUnavailable(
            "@opencl found no OpenCL runtime with a device: run `refops setup opencl` to install one for the CPU"
            + (f", or check {' and '.join(settings)}" if settings else "")
        )
    return tuple(devices)


def provision(announce: Announce = lambda message: None) -> None:
    """Install PoCL unless the machine has an OpenCL device. `announce` gets a line before each slow step."""
    import_pyopencl()
    if _is_installed() or _has_own_devices():
        return
    if sys.platform != "linux" or platform.machine() not in _LINKERS:
        raise DeviceUnavailable(
            f"@opencl can be set up only on Linux on x86-64 or Arm, not on {sys.platform} on {platform.machine()}; "
            "install the OpenCL runtime of your hardware's vendor"
        )
    install_once("opencl", "PoCL", _prefix().parent, is_ready=_is_installed, install=_install, announce=announce)


def _install(installer: Installer) -> None:
    _ready_marker().unlink(missing_ok=True)
    packages = [f"pocl-cpu={_POCL_VERSION}", _LINKERS[platform.machine()]]
    installer.from_conda_forge(f"PoCL {_POCL_VERSION}", packages, _prefix())
    _ready_marker().touch()


def _prefix() -> Path:
    return cache_root() / f"pocl-{_POCL_VERSION}" / "env"


def _library() -> Path:
    return _prefix() / "lib" / "libpocl.so.2"


def _ready_marker() -> Path:
    return _prefix() / "ready"


def _is_installed() -> bool:
    return _ready_marker().exists() and _library().exists()


def _is_runtime_registered() -> bool:
    """Whether the loader might find a runtime by itself. If not, the slower `_has_own_devices` is skipped."""
    wheel = Path(import_pyopencl().__path__[0], ".libs")
    folders = Path("/etc/OpenCL/vendors"), Path(sys.prefix, "etc/OpenCL/vendors"), wheel
    return any(map(os.environ.get, _LOADER_SETTINGS)) or any(any(folder.glob("*.icd")) for folder in folders)


def _has_own_devices() -> bool:
    return subprocess.run([sys.executable, "-c", _PROBE], stdin=subprocess.DEVNULL, capture_output=True).returncode == 0


@contextlib.contextmanager
def _environment_defaults(defaults: dict[str, str]) -> Iterator[None]:
    """Set variables for one block, so that child processes do not inherit them. Those already set are kept."""
    added = {name: value for name, value in defaults.items() if name not in os.environ}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            del os.environ[name]
