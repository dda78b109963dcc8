"""The examples learn, and learn the same on every device."""

import functools
import os
import platform
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from refops.backends import opencl_runtime
from refops.backends.intel64.provision import provision

EXAMPLES = Path(__file__).parents[1] / "examples"
PROVISION = {"opencl:0": opencl_runtime.provision}
if (sys.platform, platform.machine()) == ("linux", "x86_64"):
    PROVISION["intel64"] = provision
DEVICES = dict.fromkeys([*PROVISION, os.environ.get("REFOPS_TEST_DEVICE", "opencl:0").lstrip("@")])

each_example = pytest.mark.parametrize("example", ["convnet", "transformer"])


def run(example, *arguments):
    return subprocess.run([sys.executable, EXAMPLES / f"{example}.py", *arguments], capture_output=True, text=True)


@functools.cache
def losses(example, device):
    done = run(example, device)
    assert done.returncode == 0, done.stderr
    return np.array([float(line.split()[-1]) for line in done.stdout.splitlines()])


@each_example
def test_the_loss_falls(example):
    history = losses(example, "numpy")
    assert len(history) == 20
    assert history[-1] < 0.6 * history[0]


@each_example
@pytest.mark.parametrize("device", DEVICES)
def test_devices_agree_at_every_step(example, device):
    if device in PROVISION:
        PROVISION[device]()
    np.testing.assert_allclose(losses(example, device), losses(example, "numpy"), rtol=1e-4)


@pytest.mark.parametrize(("device", "hint"), [("nunpy", "numpy"), ("opencl:99", "opencl:99")])
def test_a_bad_device_is_explained(device, hint):
    done = run("convnet", device)
    assert done.returncode == 2
    assert hint in done.stderr.partition("error:")[2]
