"""Wrong candidates, each made of a reference by one mechanical change."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import torch
from torch import nn
from torch.utils._pytree import tree_map_only

Forward = Callable[[nn.Module, list[Any]], Any]

KINDS = ("zeros", "0.1% high", "in bfloat16", "dropped bias", "dropped norm weight", "positive input only")


def _floats(function: Callable[[torch.Tensor], torch.Tensor], items: Any) -> Any:
    return tree_map_only(torch.Tensor, lambda x: function(x) if x.is_floating_point() else x, items)


def _in_bfloat16(narrow: nn.Module, model: nn.Module, inputs: list[Any]) -> Any:
    narrow.load_state_dict(model.state_dict())
    return _floats(torch.Tensor.float, narrow(*_floats(torch.Tensor.bfloat16, inputs)))


def _without(name: str, neutral: float) -> Forward:
    def forward(model: nn.Module, inputs: list[Any]) -> Any:
        dropped = torch.full_like(model.get_parameter(name), neutral)
        return torch.func.functional_call(model, {name: dropped}, tuple(inputs))

    return forward


def _changes(model: nn.Module, twin: nn.Module) -> Iterator[tuple[str, Forward]]:
    """Of several biases or norm weights, the last is dropped."""
    yield "zeros", lambda model, inputs: tree_map_only(torch.Tensor, torch.zeros_like, model(*inputs))
    yield "0.1% high", lambda model, inputs: _floats(lambda y: y * 1.001, model(*inputs))
    yield "in bfloat16", partial(_in_bfloat16, twin.bfloat16())
    if biases := [name for name, _ in model.named_parameters() if "bias" in name.rpartition(".")[2]]:
        yield "dropped bias", _without(biases[-1], 0)
    norms = [name for name, part in model.named_modules() if "Norm" in type(part).__name__ and name]
    if weights := [
        f"{name}.weight" for name in norms if getattr(model.get_submodule(name), "weight", None) is not None
    ]:
        yield "dropped norm weight", _without(weights[-1], 1)
    yield "positive input only", lambda model, inputs: model(*_floats(torch.abs, inputs))


class Wrong(nn.Module):
    """It has the reference's own `state_dict`, as a candidate usually does."""

    def __init__(self, model: nn.Module, forward: Forward) -> None:
        super().__init__()
        self._orig_mod, self._forward = model, forward  # under this name, a wrapper's keys are the model's

    def forward(self, *inputs: Any) -> Any:
        return self._forward(self._orig_mod, list(inputs))


def wrong_candidates(model: nn.Module, twin: nn.Module) -> dict[str, nn.Module]:
    """`twin` is a second build of the model."""
    return {kind: Wrong(model, forward) for kind, forward in _changes(model, twin)}
