"""Installing Python 3.7 and ideep4py into the cache."""

import importlib.util
import urllib.request
from pathlib import Path

from refops.backends.intel64.environment import (
    IDEEP_VERSION,
    cache_folder,
    cached_interpreter,
    check_interpreter,
    check_platform,
    named_interpreter,
    ready_marker,
)
from refops.backends.provisioning import Announce, Installer, install_once
from refops.device import DeviceUnavailable

_PATIENCE = 10.0  # seconds
_REQUIREMENTS = (f"ideep4py=={IDEEP_VERSION}", "numpy==1.21.6")
_PIP_INSTALL = ("-I", "-m", "pip", "install", "--quiet", "--no-user", "--only-binary=:all:", "--retries=1")


def provision(announce: Announce = lambda message: None) -> Path:
    """An interpreter that has ideep4py, installed first if need be. `announce` gets a line before each slow step."""
    check_platform()
    if named := named_interpreter():
        check_interpreter(named)
        return named
    install_once("intel64", "iDeep", cache_folder(), is_ready=_is_ready, install=_install, announce=announce)
    return cached_interpreter()


def _is_ready() -> bool:
    if not ready_marker().exists():
        return False
    try:
        check_interpreter(cached_interpreter())
    except DeviceUnavailable:
        return False
    return True


def _check_for_silence() -> None:
    """The installer reports every failure promptly, except a network that never answers."""
    if importlib.util.find_spec("rattler") is None:
        return
    import rattler

    index = f"{rattler.Channel('conda-forge').base_url.rstrip('/')}/noarch/repodata.json"
    try:
        urllib.request.build_opener().open(urllib.request.Request(index, method="HEAD"), timeout=_PATIENCE).close()
    except OSError as error:
        if isinstance(getattr(error, "reason", error), TimeoutError):
            raise DeviceUnavailable(
                f"@intel64: conda-forge did not answer within {_PATIENCE:g} s; "
                "check the network and run `refops setup intel64` again"
            ) from None


def _install(installer: Installer) -> None:
    _check_for_silence()
    python = cached_interpreter()
    ready_marker().unlink(missing_ok=True)
    installer.from_conda_forge("Python 3.7", ["python=3.7", "pip"], python.parents[1])
    installer.announce(f"Installing ideep4py {IDEEP_VERSION}")
    installer.run("ideep4py with pip", [python, *_PIP_INSTALL, *_REQUIREMENTS])
    check_interpreter(python)
    ready_marker().touch()
