import os
import platform
import signal
import socket
import subprocess
import sys
import time

import pytest

from refops import DeviceUnavailable
from refops.backends.intel64 import device_count, open_backend
from refops.backends.intel64.provision import cache_folder, cached_interpreter, provision, ready_marker
from refops.device import Device

ENTRY_POINTS = [device_count, lambda: open_backend(Device("intel64"))]
SETUP = "from refops.backends.intel64.provision import provision; print(provision(print))"


@pytest.fixture(autouse=True)
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.delenv("REFOPS_IDEEP_PYTHON", raising=False)
    monkeypatch.setenv("REFOPS_CACHE_DIR", str(tmp_path / "cache"))


@pytest.mark.parametrize("entry", ENTRY_POINTS)
def test_opening_says_how_to_set_up_and_installs_nothing(entry):
    with pytest.raises(DeviceUnavailable, match="refops setup intel64"):
        entry()
    assert not cache_folder().parent.exists()


@pytest.mark.parametrize("entry", [*ENTRY_POINTS, provision])
def test_another_platform_is_named(entry, monkeypatch):
    monkeypatch.setattr(platform, "machine", lambda: "aarch64")
    with pytest.raises(DeviceUnavailable, match=r"needs Linux on x86-64.*aarch64"):
        entry()


@pytest.mark.parametrize("entry", [*ENTRY_POINTS, provision])
@pytest.mark.parametrize(
    ("python", "problem"),
    [("/no/such/python", "does not exist"), (sys.executable, "No module named 'ideep4py'")],
    ids=["missing", "without-ideep4py"],
)
def test_a_named_interpreter_that_cannot_serve_is_explained(entry, python, problem, monkeypatch):
    monkeypatch.setenv("REFOPS_IDEEP_PYTHON", python)
    with pytest.raises(DeviceUnavailable, match=f"REFOPS_IDEEP_PYTHON is .*{problem}"):
        entry()


def test_a_named_interpreter_needs_no_cache(ideep_python, monkeypatch):
    monkeypatch.setenv("REFOPS_IDEEP_PYTHON", str(ideep_python))
    assert (provision(), device_count()) == (ideep_python, 1)
    assert not cache_folder().exists()


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "rattler", None)
    with pytest.raises(DeviceUnavailable, match="`intel64` extra"):
        provision()


def test_a_cache_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "cache").touch()
    with pytest.raises(DeviceUnavailable, match="REFOPS_CACHE_DIR"):
        provision()


@pytest.fixture
def dead_proxy(monkeypatch):
    """A port of our own that stands for the whole network, and refuses connections."""
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HTTPS_PROXY", f"http://127.0.0.1:{port.getsockname()[1]}")
        yield port


def test_a_damaged_environment_is_not_trusted_and_no_network_is_explained(dead_proxy):
    ready_marker().parent.mkdir(parents=True)
    ready_marker().touch()
    with pytest.raises(DeviceUnavailable, match="install it again"):
        device_count()
    with pytest.raises(DeviceUnavailable, match=r"could not install Python 3\.7.*check the network"):
        provision()
    assert not ready_marker().exists()


def test_a_network_that_never_answers_is_given_up_on(dead_proxy, monkeypatch):
    dead_proxy.listen()
    monkeypatch.setattr("refops.backends.intel64.provision._PATIENCE", 0.1)
    with pytest.raises(DeviceUnavailable, match="did not answer"):
        provision()


@pytest.mark.slow  # it downloads and installs a whole environment
def test_two_setups_at_once_recover_from_one_that_was_killed(pytestconfig):
    def start():
        return subprocess.Popen(
            [sys.executable, "-u", "-c", SETUP],
            cwd=pytestconfig.rootpath,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )

    with start() as victim:
        while not cached_interpreter().parent.exists():
            assert victim.poll() is None
            time.sleep(0.01)
        os.killpg(victim.pid, signal.SIGKILL)
    with pytest.raises(DeviceUnavailable, match="not set up"):
        device_count()

    with start() as first, start() as second:
        output = first.communicate()[0] + second.communicate()[0]
    assert (first.returncode, second.returncode) == (0, 0)
    assert output.count("Installing ideep4py") == 1
    assert "Waiting for another process" in output
    assert provision(pytest.fail) == cached_interpreter()
    assert device_count() == 1
