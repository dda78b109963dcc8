"""Noticing that a port's parameters or buffers have changed, without keeping copies of them."""

from collections.abc import Iterable

import torch
from torch.nn import Module


class Checksums:
    """Those of a model's parameters and buffers at one time."""

    def __init__(self, model: Module) -> None:
        self._checksums = {id(x): _checksum(x) for x in (*model.parameters(), *model.buffers())}

    def changed(self, named: Iterable[tuple[str, torch.Tensor]]) -> set[str]:
        """The names of the tensors that are new, or have other values now."""
        return {name for name, x in named if self._checksums.get(id(x)) != _checksum(x)}


def own_buffers(module: Module) -> dict[str, int]:
    """The checksum of each buffer that is not a child's."""
    return {name: _checksum(x) for name, x in module.named_buffers(recurse=False)}


def _checksum(x: torch.Tensor) -> int:
    """The sum of its bits, read as integers."""
    if torch.nn.parameter.is_lazy(x) or x.layout != torch.strided or x.is_meta or x.is_quantized:
        return 0
    words = torch.int16 if x.element_size() > 1 else torch.uint8
    return sum(int(part.sum()) for part in x.detach().reshape(-1).view(words).split(2**20))
