"""Gradients of a user's forward function, from the library that its arrays belong to.

Where the library cannot see through the function, the check is declined: only a gradient that it does give is judged.
"""

from collections.abc import Callable, Sequence
from typing import Any

from conformance.adapters.kernel_api import Unsupported
from conformance.adapters.protocol import Interface, Observation

Function = Callable[[Sequence[Any]], Sequence[Any]]  # from all inputs to all outputs
Arrays = Sequence[Any]  # with None where there is none

LIBRARIES = ("torch", "jax")
_NO_RULE = (
    "not implemented",
    "once_differentiable",
    "does not currently support",
    "no autograd formula",
    "modified by an inplace operation",  # a forward kernel may work in place on what it has made itself
)
_NO_PATH = "autograd does not lead from the result to the inputs; define a backward function"


class NoGradient(Unsupported):
    """Its arguments are the names of the inputs for which autograd gave no gradient, as a kernel may well intend."""

    def observation(self) -> Observation:
        return Observation(declined=f"autograd gives no gradient for {' and '.join(self.args)}", gradientless=self.args)


class Incomplete(Unsupported):
    """Some inputs have no gradient. The gradients of the others can still be wrong, so it carries them."""

    def __init__(self, gradients: dict[int, Any]) -> None:
        self.gradients = gradients  # by the position of each input that needs one, with None where it got none

    def named(self, interface: Interface) -> NoGradient:
        return NoGradient(*dict.fromkeys(interface.operand(i).name for i, gx in self.gradients.items() if gx is None))


def gradients(library: Any, function: Function, xs: Arrays, varied: list[int], gys: Arrays) -> list[Any]:
    """A gradient for each input whose position is in `varied`."""
    if library.__name__ == "jax":
        return list(_jax_backward(library, function, xs, varied, gys)([xs[i] for i in varied], _present(gys)))
    return _torch_first(library, function, _leaves(xs, varied), varied, gys, create_graph=False)


def second_gradients(
    library: Any, function: Function, xs: Arrays, varied: list[int], gys: Arrays, ggxs: Arrays
) -> tuple[list[Any], list[Any]]:
    """The gradient of `sum(gx * ggx)` for each varied input, and for each upstream gradient that is present."""
    if library.__name__ == "jax":
        backward = _jax_backward(library, function, xs, varied, gys)
        _, pull = _traced(lambda: library.vjp(backward, [xs[i] for i in varied], _present(gys)))
        return _pulled(lambda: pull(list(ggxs)))
    gradients(library, function, xs, varied, gys)  # what raises here is the kernel's fault, and not the graph's
    xs, gys = _leaves(xs, varied), _leaves(gys, [i for i, gy in enumerate(gys) if gy is not None])
    gxs = _traced(lambda: _torch_first(library, function, xs, varied, gys, create_graph=True))
    if all(gx.requires_grad for gx in gxs):
        # Unlike `grad`, `backward` visits every node, and so also the one by which `once_differentiable` refuses.
        _pulled(lambda: library.autograd.backward(gxs, list(ggxs)))
    if any(gy.grad is None for gy in _present(gys)):
        raise Unsupported("autograd cannot see through the backward pass")
    return [xs[i].grad for i in varied], [gy.grad for gy in _present(gys)]


def writable(x: Any) -> Any:
    """torch refuses a write to a leaf. This is no leaf, and has the same memory and strides."""
    return x.detach().copy_(x) if getattr(x, "requires_grad", False) else x


def copy_upstream(ys: Arrays) -> None:
    """Make torch hand their backward functions a copy of each upstream gradient."""
    for y in ys:
        if getattr(y, "requires_grad", False):
            y.register_hook(lambda gy: gy if gy is None else gy.contiguous().clone())


def _torch_first(
    torch: Any, function: Function, xs: Arrays, varied: list[int], gys: Arrays, *, create_graph: bool
) -> list[Any]:
    with torch.enable_grad():
        ys = _where_present(_traced(lambda: function(xs)), gys)
    if all(getattr(y, "requires_grad", False) for y in ys):
        inputs, options = [xs[i] for i in varied], {"create_graph": create_graph, "allow_unused": True}
        gxs = _pulled(lambda: torch.autograd.grad(ys, inputs, _present(gys), **options))
        if all(gx is not None for gx in gxs):
            return list(gxs)
        raise Incomplete(dict(zip(varied, gxs, strict=True)))
    raise Unsupported(_NO_PATH)


def _jax_backward(jax: Any, function: Function, xs: Arrays, varied: list[int], gys: Arrays) -> Callable[..., Any]:
    def forward(values: list[Any]) -> list[Any]:
        given = dict(zip(varied, values, strict=True))
        return _where_present(function([given.get(i, x) for i, x in enumerate(xs)]), gys)

    def backward(values: list[Any], upstream: list[Any]) -> Any:
        _, pull = _traced(lambda: jax.vjp(forward, values))
        return _pulled(lambda: pull(upstream))[0]

    return backward


def _traced(compute: Callable[[], Any]) -> Any:
    """Run a function under autograd.

    It has already run without, so an exception means that autograd cannot trace it.
    """
    try:
        return compute()
    except Unsupported:
        raise
    except Exception as error:
        raise _refusal(error) from None


def _pulled(compute: Callable[[], Any]) -> Any:
    """Run a backward pass. An exception is a failure, unless it says that autograd has no derivative rule."""
    try:
        return compute()
    except RuntimeError as error:
        if isinstance(error, NotImplementedError) or any(words in str(error) for words in _NO_RULE):
            raise _refusal(error) from None
        raise


def _refusal(error: Exception) -> Unsupported:
    summary = str(error).strip().partition("\n")[0].partition(". ")[0]
    return Unsupported(f"autograd cannot differentiate it: {type(error).__name__}: {summary}")


def _leaves(tensors: Arrays, positions: list[int]) -> list[Any]:
    return [x.detach().requires_grad_() if i in positions else x for i, x in enumerate(tensors)]


def _present(arrays: Arrays) -> list[Any]:
    return [array for array in arrays if array is not None]


def _where_present(ys: Arrays, gys: Arrays) -> list[Any]:
    return [y for y, gy in zip(ys, gys, strict=True) if gy is not None]
