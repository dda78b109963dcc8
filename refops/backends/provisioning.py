"""Installing what a backend needs into the cache: without root, and safe from interrupts and other processes."""

import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from refops.device import DeviceUnavailable

Announce = Callable[[str], None]


def cache_root() -> Path:
    return Path(os.environ.get("REFOPS_CACHE_DIR") or platformdirs.user_cache_dir("refops")).expanduser().absolute()


@dataclass(frozen=True)
class Installer:
    """Installs into one backend's cache folder, while `install_once` holds that folder's lock."""

    kind: str  # of the device, which also names its extra and its `refops setup` command
    announce: Announce
    lock: int  # a file descriptor

    def from_conda_forge(self, what: str, packages: Sequence[str], prefix: Path) -> None:
        """Install `packages` at `prefix`, and replace whatever is there."""
        if importlib.util.find_spec("rattler") is None:
            raise DeviceUnavailable(
                f"@{self.kind}: setting up needs py-rattler: install refops with its `{self.kind}` extra, "
                "or `pip install py-rattler`"
            )
        downloads = prefix.with_name("downloads")
        for leftover in filter(Path.exists, (prefix, downloads)):
            shutil.rmtree(leftover)
        self.announce(f"Installing {what} from conda-forge into {prefix}")
        script = Path(__file__).with_name("conda_install.py")
        self.run(f"{what} from conda-forge", [sys.executable, "-P", script, prefix, downloads, *packages])
        shutil.rmtree(downloads)

    def run(self, what: str, command: Sequence[str | Path]) -> None:
        """Run a command. It inherits the lock, so no other installation starts while it writes, even if we die."""
        done = subprocess.run(
            command,
            env=os.environ | {"PIP_REQUIRE_VIRTUALENV": "0", "PIP_ROOT_USER_ACTION": "ignore"},
            pass_fds=[self.lock],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
        )
        if done.returncode:
            reason = "\n".join(done.stderr.strip().splitlines()[-5:]) or f"exit status {done.returncode}"
            raise DeviceUnavailable(
                f"@{self.kind}: could not install {what}; "
                f"check the network and run `refops setup {self.kind}` again\n{reason}"
            )


def install_once(
    kind: str,
    title: str,
    folder: Path,
    *,
    is_ready: Callable[[], bool],
    install: Callable[[Installer], None],
    announce: Announce,
) -> None:
    """Call `install` unless it `is_ready`, in one process at a time."""
    import fcntl  # not on Windows, where this module must still import

    if is_ready():
        return
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with open(folder / "lock", "w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                announce(f"Waiting for another process that is setting up {title}")
                fcntl.flock(lock, fcntl.LOCK_EX)
            if not is_ready():
                install(Installer(kind, announce, lock.fileno()))
    except OSError as error:
        raise DeviceUnavailable(
            f"@{kind}: cannot write to the cache ({error}); set REFOPS_CACHE_DIR to another folder"
        ) from None
