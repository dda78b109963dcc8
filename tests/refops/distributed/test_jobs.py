"""Real MPI jobs, launched with plain `python`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
DEVICES = ["numpy", "opencl:0"]
HANG = 300  # seconds after which mpiexec ends a job
SOUND_SCENARIOS = [
    "every_bit_and_form_arrives",
    "bfloat16_gradients_return",
    "large_messages_cross_in_chunks",
    "gradients_find_their_messages_in_any_order",
    "a_receiver_with_no_graph_returns_no_gradient",
    "a_forward_pass_with_no_backward_leaves_nothing_behind",
    "communicators_are_kept_apart",
    "a_waiting_rank_sleeps",
    "a_long_wait_for_a_gradient_warns",
    "ranks_know_their_place_with_no_word_from_the_launcher",
]


def launch(ranks, *arguments):
    mpiexec = shutil.which("mpiexec", path=Path(sys.executable).parent) or "mpiexec"
    job = subprocess.run(
        [mpiexec, "-n", str(ranks), sys.executable, *arguments],
        env=os.environ | {"OMP_NUM_THREADS": "1", "MPIEXEC_TIMEOUT": str(HANG)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=HANG + 30,
    )
    assert "timed out" not in (job.stdout + job.stderr).lower()
    return job


@pytest.mark.parametrize("iterations", [4, pytest.param(100, marks=pytest.mark.slow)])
@pytest.mark.parametrize("ranks", [2, 3, 4])
def test_every_topology_matches_one_process(ranks, iterations):
    job = launch(ranks, HERE / "topologies.py", *DEVICES, f"--iterations={iterations}")
    assert job.returncode == 0, job.stdout + job.stderr
    for device in DEVICES:
        assert job.stdout.count(f" {iterations} iterations on {ranks} ranks of @{device} match") == 7


def test_scenarios_pass_and_end_quietly():
    job = launch(2, HERE / "scenarios.py", *SOUND_SCENARIOS)
    assert (job.returncode, job.stderr, job.stdout.split()) == (0, "", SOUND_SCENARIOS)


@pytest.mark.parametrize(
    ("scenario", "error"),
    [
        ("raises_before_any_message", "KeyError: 'no such weights'"),
        ("raises_before_backward", "KeyError: 'no such weights'"),
        ("exits_early", "rank 1 ended without sending the message"),
        ("forgets_what_it_received", "rank 1 ended without returning a gradient"),
    ],
)
def test_a_fault_on_one_rank_ends_the_job_with_its_error(scenario, error):
    job = launch(2, HERE / "scenarios.py", scenario)
    assert job.returncode != 0
    assert error in job.stderr


def test_waiting_for_a_stranger_that_has_ended_is_an_error():
    job = launch(3, HERE / "scenarios.py", "exits_before_its_first_word_to_the_waiter")
    assert job.returncode != 0
    assert "rank 1 ended without sending the message" in job.stderr


def test_an_exit_under_mpi4pys_launcher_ends_the_job():
    job = launch(2, "-m", "mpi4py", HERE / "scenarios.py", "gives_up_while_the_other_is_in_a_call_of_its_own")
    assert job.returncode == 3


@pytest.mark.parametrize(
    "scenarios",
    [
        ("a_third_rank_takes_no_part", "nothing_is_left_unreceived"),
        ("the_sender_is_long_gone", "nothing_is_left_unreceived"),
        ("the_program_ends_mpi_itself",),
    ],
    ids=lambda names: names[0],
)
def test_a_job_ends_with_every_message_received(scenarios):
    job = launch(3, HERE / "scenarios.py", *scenarios)
    assert (job.returncode, job.stderr) == (0, "")


def test_ranks_take_the_devices_of_their_machine_in_turn():
    program = """
import refops, refops.backends.opencl
from mpi4py import MPI
refops.backends.opencl.device_count = lambda: 2
refops.distributed.job.get_device = str
devices = MPI.COMM_WORLD.gather(refops.distributed.local_device("opencl"))
print(*devices or [], end="")
"""
    assert launch(3, "-c", program).stdout == "@opencl:0 @opencl:1 @opencl:0"


def test_the_rules_of_tokens_hold_on_one_rank():
    job = launch(1, "-m", "pytest", "-q", "-p", "no:cacheprovider", HERE / "one_rank.py")
    assert job.returncode == 0, job.stdout + job.stderr


def test_importing_refops_loads_neither_mpi_nor_a_device_library():
    program = "import sys, refops; refops.distributed.send; print(*{name.split('.')[0] for name in sys.modules})"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "refops" in loaded
    assert not {"mpi4py", "cupy", "pyopencl", "ideep4py"} & set(loaded)


def test_a_missing_mpi4py_says_how_to_get_it():
    program = "import sys, refops; sys.modules['mpi4py'] = None; refops.distributed.recv(0, device=-1)"
    assert (
        "pip install mpi4py mpich"
        in subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    )
