"""Finding the interpreter that has ideep4py."""

import os
import platform
import shutil
import sys
from pathlib import Path

from refops.backends.intel64.client import Step, living_worker
from refops.backends.provisioning import cache_root
from refops.device import DeviceUnavailable
from refops.protocol import WorkerDied

IDEEP_VERSION = "2.0.0.post3"
_OVERRIDE = "REFOPS_IDEEP_PYTHON"
_OVERRIDE_ADVICE = (
    f"name a Python 3.7 that has ideep4py=={IDEEP_VERSION}, or unset {_OVERRIDE} and run `refops setup intel64`"
)


def cache_folder() -> Path:
    """Where provisioning puts everything."""
    return cache_root() / f"ideep4py-{IDEEP_VERSION}"


def cached_interpreter() -> Path:
    return cache_folder() / "env" / "bin" / "python"


def ready_marker() -> Path:
    """The file that provisioning writes last."""
    return cache_folder() / "env" / "ready"


def check_platform() -> None:
    if sys.platform != "linux" or platform.machine() != "x86_64":
        raise DeviceUnavailable(
            f"@intel64 needs Linux on x86-64, the only platform that ideep4py was built for; "
            f"this is {sys.platform} on {platform.machine()}"
        )


def named_interpreter() -> Path | None:
    """The interpreter that the user chose, if any."""
    if not (name := os.environ.get(_OVERRIDE)):
        return None
    if not (found := shutil.which(os.path.expanduser(name))):
        raise DeviceUnavailable(
            f"@intel64: {_OVERRIDE} is {name}, which does not exist or cannot be run; {_OVERRIDE_ADVICE}"
        )
    return Path(found).absolute()


def find_interpreter() -> Path:
    check_platform()
    if named := named_interpreter():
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
        if named_interpreter():
            problem, advice = f"{_OVERRIDE} is {python}, which cannot load ideep4py", _OVERRIDE_ADVICE
        else:
            problem, advice = f"{python} cannot load ideep4py", "run `refops setup intel64` to install it again"
        raise DeviceUnavailable(f"@intel64: {problem} ({last_line}); {advice}") from None
