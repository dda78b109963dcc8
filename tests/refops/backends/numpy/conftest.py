import numpy as np
import pytest

from refops.backends.numpy import blocks


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture(params=["one block", "several blocks", "smallest blocks"])
def any_blocks(request, monkeypatch):
    """Shrinks the blocks, so that small arrays cross their boundaries and leave a short last one."""
    if size := {"several blocks": 150, "smallest blocks": 1}.get(request.param):
        monkeypatch.setattr(blocks, "ELEMENTS", size)
        monkeypatch.setattr(blocks, "_SHORTEST_ROW", size)
