"""Differentiable send and receive, for models that span MPI processes.

In a job of several ranks, an uncaught exception on one ends them all. mpi4py is imported on first use.
"""

from refops.distributed.job import end_job_on_uncaught_exception as _end_job_on_uncaught_exception
from refops.distributed.job import local_device
from refops.distributed.messages import recv, send, tie

__all__ = ["local_device", "recv", "send", "tie"]

_end_job_on_uncaught_exception()
