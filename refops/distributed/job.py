"""This process as one rank of an MPI job."""

import functools
import os
import sys
import time
from typing import Any

from refops.device import NUMBERED_KINDS, Device, backend_module, get_device

# Set by MPICH and Intel MPI, Open MPI, MVAPICH, and Slurm, which comes last since the others may run inside it.
_LOCAL_RANK_VARIABLES = ("MPI_LOCALRANKID", "OMPI_COMM_WORLD_LOCAL_RANK", "MV2_COMM_WORLD_LOCAL_RANK", "SLURM_LOCALID")
_GRACE = 0.5  # seconds for the launcher to forward a traceback: on an abort it drops the output that it has not read


@functools.cache
def mpi() -> Any:
    """The module `mpi4py.MPI`. Importing it joins the job."""
    try:
        from mpi4py import MPI
    except (ImportError, RuntimeError) as error:  # the second is mpi4py finding no MPI library
        raise ImportError(
            f"refops.distributed needs mpi4py and an MPI library ({error}); pip install mpi4py mpich"
        ) from error
    return MPI


def local_device(kind: str = "cupy") -> Device:
    """The GPU for this rank: the ranks of one machine take its devices in turn. `kind` may also be "opencl".

    Call it on every rank, since it is a collective call if the MPI launcher does not set a local rank.
    """
    if kind not in NUMBERED_KINDS:
        raise ValueError(f"local_device: kind must be {' or '.join(map(repr, NUMBERED_KINDS))}, not {kind!r}")
    count = backend_module(kind).device_count()
    return get_device(Device(kind, _local_rank() % count if count else 0))


def end_job_on_uncaught_exception() -> None:
    """Abort all ranks. Otherwise this one would wait in MPI_Finalize while the others wait for its messages."""
    report = sys.excepthook

    def report_and_abort(*exception: Any) -> None:
        try:
            report(*exception)
            sys.stdout.flush()
            sys.stderr.flush()
        finally:
            MPI = sys.modules.get("mpi4py.MPI")
            if MPI and MPI.Is_initialized() and not MPI.Is_finalized() and MPI.COMM_WORLD.size > 1:
                time.sleep(_GRACE)
                MPI.COMM_WORLD.Abort(1)

    sys.excepthook = report_and_abort


@functools.cache
def _local_rank() -> int:
    for name in _LOCAL_RANK_VARIABLES:
        if name in os.environ:
            return int(os.environ[name])
    machine = mpi().COMM_WORLD.Split_type(mpi().COMM_TYPE_SHARED)
    rank = machine.rank
    machine.Free()
    return rank
