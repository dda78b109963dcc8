"""A Module's parameters and buffers, and keeping them as they were."""

import contextlib
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import torch

from conformance.adapters.arrays import TorchArrays


def name_of(function: Any) -> str:
    """A function's name, or that of a Module's class."""
    return str(getattr(function, "__name__", type(function).__name__)).strip("<>")


def state_of(module: Any) -> dict[str, torch.Tensor]:
    """The parameters and buffers in `state_dict`, by name. A tied one comes once, and a function has none."""
    if not isinstance(module, torch.nn.Module):
        return {}
    module = uncompiled(module)
    stored = module.state_dict(keep_vars=True)
    return {name: x for name, x in (*module.named_parameters(), *module.named_buffers()) if name in stored}


@contextlib.contextmanager
def unchanged(module: Any) -> Iterator[None]:
    """Afterwards, a Module has the buffers and tensor attributes that it had before, with the same values."""
    parts = list(module.modules()) if isinstance(module, torch.nn.Module) else []
    tables = [table for part in parts for table in (vars(part), part._buffers)]
    kept = [(table, name, x, x.detach().clone()) for table in tables for name, x in table.items() if _has_values(x)]
    try:
        yield
    finally:
        for table, name, tensor, values in kept:
            table[name] = tensor
            if tensor.shape != values.shape or not torch.equal(tensor, values):
                overwrite(tensor, values)


@contextlib.contextmanager
def holding(module: Any, state: Mapping[str, np.ndarray]) -> Iterator[None]:
    """A Module has these values in its parameters and buffers for a while, and is then `unchanged`."""
    own = state_of(module)
    new = {name: TorchArrays(str(own[name].device)).upload(values) for name, values in state.items()}
    old = {name: x if torch.equal(own[name], x) else own[name].detach().clone() for name, x in new.items()}
    with unchanged(module):
        _load(module, {name: x for name, x in new.items() if old[name] is not x})
        try:
            yield
        finally:
            # A buffer that has grown cannot be loaded, and `unchanged` puts it back.
            now = {name: x for name, x in state_of(module).items() if name in old and x.shape == old[name].shape}
            _load(module, {name: x for name, x in old.items() if name in now and not torch.equal(now[name], x)})


def _load(module: Any, state: Mapping[str, torch.Tensor]) -> None:
    """By `load_state_dict`, so that a Module which derives something from its parameters can notice."""
    if state:
        with torch.inference_mode(any(x.is_inference() for x in module.parameters())):
            uncompiled(module).load_state_dict(state, strict=False)


def uncompiled(module: Any) -> Any:
    """`torch.compile` wraps a Module in another, which changes the names."""
    return getattr(module, "_orig_mod", module)


def overwrite(tensor: torch.Tensor, values: torch.Tensor) -> None:
    """Change a tensor's elements where they lie, unseen by autograd."""
    with torch.inference_mode(tensor.is_inference()):
        if tensor.shape == values.shape:
            tensor.data.copy_(values)
        else:
            tensor.data = values


def _has_values(x: Any) -> bool:
    return isinstance(x, torch.Tensor) and x.layout == torch.strided and not torch.nn.parameter.is_lazy(x)
