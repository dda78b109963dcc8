"""Installing Python 3.7 and ideep4py into the cache."""

import contextlib
import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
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
from refops.device import DeviceUnavailable

Announce = Callable[[str], None]

_REQUIREMENTS = (f"ideep4py=={IDEEP_VERSION}", "numpy==1.21.6")
_PIP_INSTALL = ("-I", "-m", "pip", "install", "--quiet", "--no-user", "--only-binary=:all:", "--retries=1")


def provision(announce: Announce = lambda message: None) -> Path:
    """An interpreter that has ideep4py, installed first if need be. `announce` gets a line before each slow step."""
    check_platform()
    if named := named_interpreter():
        check_interpreter(named)
        return named
    if not _is_ready():
        try:
            with _locked(announce) as lock:
                if not _is_ready():
                    _install(announce, lock)
        except OSError as error:
            raise DeviceUnavailable(
                f"@intel64: cannot write to the cache ({error}); set REFOPS_CACHE_DIR to another folder"
            ) from None
    return cached_interpreter()


def _is_ready() -> bool:
    if not ready_marker().exists():
        return False
    try:
        check_interpreter(cached_interpreter())
    except DeviceUnavailable:
        return False
    return True


@contextlib.contextmanager
def _locked(announce: Announce) -> Iterator[int]:
    """A descriptor that holds the cache's lock for as long as any process has it open."""
    import fcntl  # not on Windows, where this module must still import

    cache_folder().mkdir(parents=True, exist_ok=True)
    with open(cache_folder() / "lock", "w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            announce("Waiting for another process that is setting up iDeep")
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield lock.fileno()


def _install(announce: Announce, lock: int) -> None:
    if importlib.util.find_spec("rattler") is None:
        raise DeviceUnavailable(
            "@intel64: setting up needs py-rattler: install refops with its `intel64` extra, or `pip install py-rattler`"
        )
    python = cached_interpreter()
    prefix, downloads = python.parents[1], cache_folder() / "downloads"
    ready_marker().unlink(missing_ok=True)
    for leftover in filter(Path.exists, (prefix, downloads)):
        shutil.rmtree(leftover)

    announce(f"Installing Python 3.7 from conda-forge into {prefix}")
    script = Path(__file__).with_name("install_python.py")
    _run_installer("Python 3.7 from conda-forge", [sys.executable, "-P", script, prefix, downloads], lock)
    shutil.rmtree(downloads)

    announce(f"Installing ideep4py {IDEEP_VERSION}")
    _run_installer("ideep4py with pip", [python, *_PIP_INSTALL, *_REQUIREMENTS], lock)
    check_interpreter(python)
    ready_marker().touch()


def _run_installer(what: str, command: Sequence[str | Path], lock: int) -> None:
    """The installer inherits the lock: if we are killed, nobody else starts while it is still writing."""
    environment = os.environ | {"PIP_REQUIRE_VIRTUALENV": "0", "PIP_ROOT_USER_ACTION": "ignore"}
    done = subprocess.run(
        command, env=environment, pass_fds=[lock], stdin=subprocess.DEVNULL, capture_output=True, errors="replace"
    )
    if done.returncode:
        reason = "\n".join(done.stderr.strip().splitlines()[-5:]) or f"exit status {done.returncode}"
        raise DeviceUnavailable(
            f"@intel64: could not install {what}; check the network and run `refops setup intel64` again\n{reason}"
        )
