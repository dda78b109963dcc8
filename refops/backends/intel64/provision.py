"""Finding the Python 3.7 that has ideep4py, and installing one into the cache."""

import importlib.util
import os
import platform
import shutil
import sys
from pathlib import Path

from refops.backends.intel64.client import Step, living_worker
from refops.backends.provisioning import Announce, Installer, cache_root, install_once
from refops.device import DeviceUnavailable
from refops.protocol import WorkerDied

IDEEP_VERSION = "2.0.0.post3"
_OVERRIDE = "REFOPS_IDEEP_PYTHON"
_OVERRIDE_ADVICE = (
    f"name a Python 3.7 that has ideep4py=={IDEEP_VERSION}, or unset {_OVERRIDE} and run `refops setup intel64`"
)
_PATIENCE = 10.0  # seconds
_REQUIREMENTS = (f"ideep4py=={IDEEP_VERSION}", "numpy==1.21.6")
_PIP_INSTALL = ("-I", "-m", "pip", "install", "--quiet", "--no-user", "--only-binary=:all:", "--retries=1")


def cache_folder() -> Path:
    """Where provisioning puts everything."""
    return cache_root() / f"ideep4py-{IDEEP_VERSION}"


def cached_interpreter() -> Path:
    return cache_folder() / "env" / "bin" / "python"


def ready_marker() -> Path:
    """The file that provisioning writes last."""
    return cache_folder() / "env" / "ready"


def _check_platform() -> None:
    if sys.platform != "linux" or platform.machine() != "x86_64":
        raise DeviceUnavailable(
            f"@intel64 needs Linux on x86-64, the only platform that ideep4py was built for; "
            f"this is {sys.platform} on {platform.machine()}"
        )


def _named_interpreter() -> Path | None:
    """The interpreter that the user chose, if any."""
    if not (name := os.environ.get(_OVERRIDE)):
        return None
    if not (found := shutil.which(os.path.expanduser(name))):
        raise DeviceUnavailable(
            f"@intel64: {_OVERRIDE} is {name}, which does not exist or cannot be run; {_OVERRIDE_ADVICE}"
        )
    return Path(found).absolute()


def find_interpreter() -> Path:
    _check_platform()
    if named := _named_interpreter():
        return named
    if not ready_marker().exists():
        raise DeviceUnavailable("@intel64 is not set up: run `refops setup intel64` to install ideep4py")
    return cached_interpreter()


def check_interpreter(python: Path) -> None:
    """Start the worker, which shows that `python` can load ideep4py."""
    try:
        living_worker(python).evaluate(Step("versions"))
    except WorkerDied as error:
        last_line = str(error).splitlines()[-1]
        if _named_interpreter():
            problem, advice = f"{_OVERRIDE} is {python}, which cannot load ideep4py", _OVERRIDE_ADVICE
        else:
            problem, advice = f"{python} cannot load ideep4py", "run `refops setup intel64` to install it again"
        raise DeviceUnavailable(f"@intel64: {problem} ({last_line}); {advice}") from None


def provision(announce: Announce = lambda message: None) -> Path:
    """An interpreter that has ideep4py, installed first if need be. `announce` gets a line before each slow step."""
    _check_platform()
    if named := _named_interpreter():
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


def _check_network_answers() -> None:
    """Fail fast if conda-forge does not answer. The installer reports other failures itself, but would hang."""
    if importlib.util.find_spec("rattler") is None:
        return
    import urllib.request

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
    _check_network_answers()
    python = cached_interpreter()
    ready_marker().unlink(missing_ok=True)
    installer.from_conda_forge("Python 3.7", ["python=3.7", "pip"], python.parents[1])
    installer.announce(f"Installing ideep4py {IDEEP_VERSION}")
    installer.run("ideep4py with pip", [python, *_PIP_INSTALL, *_REQUIREMENTS])
    check_interpreter(python)
    ready_marker().touch()
