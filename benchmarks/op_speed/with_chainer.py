"""A workload on Chainer's numpy path, in the Python 3.7 that iDeep runs in."""

import contextlib
import pickle
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from op_speed.workloads import Entry, Workload
from refops.backends.intel64.provision import provision

_REQUIREMENTS = ["chainer==7.8.1", "filelock==3.12.2", "six==1.17.0", "typing_extensions==4.7.1"]


@contextlib.contextmanager
def installed() -> Iterator[tuple[Path, str]]:
    """The interpreter, and a temporary folder that holds Chainer."""
    python = provision(print)
    with tempfile.TemporaryDirectory() as packages:
        install = ["-m", "pip", "install", "-qq", "--no-deps", "--target", packages, *_REQUIREMENTS]
        subprocess.run([python, "-I", *install], check=True)
        yield python, packages


@contextlib.contextmanager
def chainer() -> Iterator[Callable[[Workload, list[np.ndarray], list[np.ndarray]], Entry]]:
    """Keep a worker for the length of the block."""
    script = Path(__file__).with_name("chainer_worker.py")
    with (
        installed() as (python, packages),
        subprocess.Popen([python, "-I", script, packages], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker,
    ):

        def ask(request: Any) -> Any:
            assert worker.stdin is not None
            assert worker.stdout is not None
            pickle.dump(request, worker.stdin, protocol=4)
            worker.stdin.flush()
            return pickle.load(worker.stdout)

        def enter(workload: Workload, inputs: list[np.ndarray], upstream: list[np.ndarray]) -> Entry:
            packed = [[(x.shape, x.tobytes()) for x in arrays] for arrays in (inputs, upstream)]
            results = ask((workload.op, workload.attributes, *packed))
            return Entry([np.ndarray(shape, np.float32, data) for shape, data in results], ask)

        yield enter
