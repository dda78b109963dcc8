"""Host arrays over MPI: a pickled header, then their raw bytes, which works for every dtype and size."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from refops.distributed.job import mpi
from refops.dtypes import supported_dtype

Arrays = Sequence[np.ndarray | None]

_HEADER_TAG, _DATA_TAG = 32766, 32767  # the highest tags that every MPI allows
_CHUNK_BYTES = 1 << 30  # before MPI 4, a count is a 32-bit int


def post(comm: Any, rank: int, header: Any, arrays: Arrays) -> list[Any]:
    """Start sending a header and its arrays, and return the requests to wait for."""
    forms = [None if array is None else (array.shape, array.dtype.name) for array in arrays]
    chunks = _chunks([None if array is None else np.asarray(array, order="C") for array in arrays])
    requests = [comm.isend((header, forms), rank, _HEADER_TAG)]
    return requests + [comm.Isend(chunk, rank, _DATA_TAG) for chunk in chunks]


def take(comm: Any) -> tuple[int, Any, Arrays] | None:
    """`(sender, header, arrays)` of the next message that has arrived, or None."""
    status = mpi().Status()
    message = comm.improbe(mpi().ANY_SOURCE, _HEADER_TAG, status)
    if message is None:
        return None
    header, forms = message.recv()
    arrays = [None if form is None else np.empty(form[0], supported_dtype(form[1])) for form in forms]
    for chunk in _chunks(arrays):
        comm.Recv(chunk, status.source, _DATA_TAG)  # the sender posted it with the header, so this cannot block
    return status.source, header, arrays


def _chunks(arrays: Arrays) -> list[np.ndarray]:
    memories = [array.reshape(-1).view(np.uint8) for array in arrays if array is not None]
    return [memory[at : at + _CHUNK_BYTES] for memory in memories for at in range(0, len(memory), _CHUNK_BYTES)]
