import os
import signal
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import refops
from refops.backends.intel64.arrays import run
from refops.backends.intel64.client import Step
from refops.protocol import WorkerDied
from tests.refops.backends.intel64.comparison import PATIENCE, kill_worker, normal, uploaded, wait_for_exit, worker

PRELUDE = """
import os, signal, threading
import numpy as np, refops
from tests.refops.backends.intel64.comparison import uploaded, worker
x = uploaded(np.float32([-1, 2]))
"""


@pytest.fixture
def script(pytestconfig):
    """Runs code in a new interpreter that has an array `x` on @intel64, and returns what it prints."""

    def printed_by(code):
        command = [sys.executable, "-u", "-c", PRELUDE + textwrap.dedent(code)]
        return subprocess.run(
            command, cwd=pytestconfig.rootpath, stdout=subprocess.PIPE, text=True, timeout=PATIENCE
        ).stdout

    return printed_by


def assert_works():
    assert refops.to_numpy(refops.relu(uploaded(np.float32([-1, 2])))).tolist() == [0, 2]


def test_an_abort_names_the_signal_and_the_last_words_and_the_next_call_works():
    with pytest.raises(WorkerDied, match=r"(?s)killed by SIGABRT.*mkldnn::error"):
        run("linear.Forward", uploaded(normal((2, 3))), uploaded(normal((4, 5))), None)
    assert_works()


def test_an_array_of_a_dead_worker_is_an_error_and_never_another_array():
    kill_worker()
    lost = uploaded(normal((2, 3)))
    kill_worker()
    successor = uploaded(normal((2, 3), seed=1))
    assert successor.handle.key == lost.handle.key
    with pytest.raises(WorkerDied, match="SIGKILL"):
        refops.to_numpy(lost)
    with pytest.raises(WorkerDied, match="this array was lost"):
        refops.add(successor, lost)
    del lost
    np.testing.assert_array_equal(refops.to_numpy(successor), normal((2, 3), seed=1))


def test_a_python_error_in_the_worker_costs_no_arrays():
    x = uploaded(normal(3))
    with pytest.raises(RuntimeError, match="no attribute 'gelu'"):
        run("gelu.Forward", x)
    np.testing.assert_array_equal(refops.to_numpy(x), normal(3))


def test_threads_get_their_own_results():
    def double_all(start):
        xs = [uploaded(np.float32([value])) for value in range(start, start + 50)]
        return [refops.to_numpy(refops.add(x, x)).item() for x in xs]

    with ThreadPoolExecutor(4) as pool:
        results = [value for part in pool.map(double_all, range(0, 200, 50)) for value in part]
    assert results == list(range(0, 400, 2))


def test_the_worker_outlives_the_thread_that_first_used_it():
    kill_worker()
    with ThreadPoolExecutor(1) as pool:
        x = pool.submit(uploaded, normal(3)).result()
    np.testing.assert_array_equal(refops.to_numpy(x), normal(3))


def test_printing_in_the_worker_does_not_reach_the_channel():
    worker().evaluate(Step("parameters", "sys.stdout.write", "noise" * 100_000))
    assert_works()


def test_an_interrupt_in_mid_request_costs_no_arrays(script):
    code = """
    os.setsid()
    pid = worker().pid
    os.kill(pid, signal.SIGSTOP)
    try:
        threading.Timer(0.2, os.killpg, [0, signal.SIGINT]).start()
        uploaded(np.zeros(2**22, np.float32))
    except KeyboardInterrupt:
        print("interrupted")
    os.kill(pid, signal.SIGCONT)
    print(refops.to_numpy(refops.add(x, x)))
    """
    assert script(code) == "interrupted\n[-2.  4.]\n"


def test_a_forked_child_has_its_own_worker_and_leaves_ours_alone(script):
    code = """
    if os.fork() == 0:
        print(refops.to_numpy(refops.relu(uploaded(np.float32([3, 4])))))
        try:
            refops.to_numpy(x)
        except RuntimeError as error:
            print("after a fork" in str(error))
        del x
        raise SystemExit
    os.wait()
    print(refops.to_numpy(x))
    """
    assert script(code) == "[3. 4.]\nTrue\n[-1.  2.]\n"


def test_a_worker_that_is_not_listening_dies_with_its_killed_parent(script):
    code = """
    print(pid := worker().pid)
    os.kill(pid, signal.SIGSTOP)
    os.kill(os.getpid(), signal.SIGKILL)
    """
    wait_for_exit(int(script(code)))


def test_our_python_settings_do_not_reach_the_worker(monkeypatch, tmp_path):
    (tmp_path / "numpy.py").write_text("raise ImportError")
    pid = worker().pid
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("PYTHONHOME", sys.base_prefix)
    os.kill(pid, signal.SIGKILL)
    wait_for_exit(pid)
    assert_works()
