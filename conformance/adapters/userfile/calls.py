"""Calling an adapter's functions on its library's arrays, and holding them to the form of their results."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from conformance.adapters.arrays import NumpyArrays
from conformance.adapters.kernel_api import Unsupported
from conformance.adapters.protocol import Form, Interface
from conformance.adapters.userfile import autograd
from conformance.adapters.userfile.arguments import Arguments
from conformance.adapters.userfile.attributes import attribute_values
from conformance.adapters.userfile.autograd import Arrays
from conformance.adapters.userfile.buffers import Buffer
from conformance.adapters.userfile.signatures import GY, OUT, OUTPUT, Binding
from conformance.dtypes import FLOATS
from conformance.results.failures import Failed, Failure, counted


@dataclass(frozen=True)
class Application:
    """One op with its attributes, as a file computes it. `inputs` and `outputs` are empty in a chain."""

    interface: Interface
    attrs: Mapping[str, Any]
    bindings: tuple[Binding | None, Binding | None]  # forward and backward
    functions: Mapping[str, Callable[..., Any]]
    arrays: NumpyArrays
    writable: tuple[Collection[str], Collection[str]]  # the inputs that forward and backward may write to
    arguments: Arguments
    inputs: Sequence[Form | None] = ()
    outputs: Sequence[Form] = ()

    def forward(self, xs: Arrays) -> tuple[Any, ...]:
        binding = self.bindings[0]
        assert binding is not None
        ys = self._call(binding, [], xs, self.outputs, {})
        if any(y is None for y in ys) or (self.outputs and len(ys) != len(self.outputs)):
            raise _wrong_count(binding, len(self.outputs) or 1, "array", ys)
        return ys

    def renewed(self, xs: Arrays, gys: Arrays, *, backward: bool) -> tuple[list[Any], list[Any]]:
        """The arguments for one more call: those that it may write to are fresh."""
        names = self.writable[backward]
        return (
            self._each_named(names, self.arguments.renew, xs),
            [self.arguments.renew(gy) if gy is not None and GY in names else gy for gy in gys],
        )

    def forward_on_copies(self, xs: Arrays) -> tuple[Any, ...]:
        """`forward` within a larger computation, which still needs what this function and its backward write to."""
        ys = self.forward(self.renewed(xs, (), backward=self.bindings[1] is None)[0])
        if GY in self.writable[1]:
            autograd.copy_upstream(ys)
        return ys

    def backward(self, xs: Arrays, gys: Arrays) -> list[Any]:
        """A gradient, or None, for each input."""
        binding, varied = self.bindings[1], self.varied(xs)
        if binding is None:
            gxs = autograd.gradients(self.arrays.module, self._traceable, xs, varied, gys)
            return spread(gxs, varied, len(xs))
        owed = [i for i in range(len(xs)) if self.interface.operand(i).differentiable and binding.covers(i)]
        named = (
            {OUTPUT: self._packed(self.forward(self.renewed(xs, (), backward=False)[0]))}
            if binding.names_output
            else {}
        )
        forms = [self.inputs[i] for i in owed] if binding.names_out else []
        results = self._call(binding, gys, xs, forms, named)
        if len(results) != len(owed) or all(gx is None for gx in results):
            raise _wrong_count(binding, len(owed), "gradient", results)
        return [gx if i in varied else None for i, gx in enumerate(spread(results, owed, len(xs)))]

    def _traceable(self, xs: Arrays) -> tuple[Any, ...]:
        return self.forward(self._each_named(self.writable[1], autograd.writable, xs))

    def _each_named(self, names: Collection[str], change: Callable[[Any], Any], xs: Arrays) -> list[Any]:
        return [change(x) if x is not None and self.interface.operand(i).name in names else x for i, x in enumerate(xs)]

    def varied(self, xs: Arrays) -> list[int]:
        """The positions of the inputs that have a gradient."""
        floats = [i for i, x in enumerate(xs) if x is not None and str(x.dtype).removeprefix("torch.") in FLOATS]
        return [i for i in floats if self.interface.operand(i).differentiable]

    def _call(
        self, binding: Binding, gys: Arrays, xs: Arrays, forms: Sequence[Form | None], named: dict[str, Any]
    ) -> tuple[Any, ...]:
        name, shapes = binding.signature.name, [None if x is None else tuple(x.shape) for x in xs]
        if not self.inputs and (reason := binding.refusal(shapes, self.attrs)):
            raise Unsupported(reason)
        named = named | attribute_values(self.interface, self.attrs, shapes)
        if not binding.names_out:
            result = binding.call(self.functions[name], [self._packed(gys)] if gys else [], xs, named)
            return tuple(result) if isinstance(result, tuple | list) else (result,)
        if not forms:
            raise Unsupported("an invalid case has no buffers to pass as out")
        buffers = [Buffer(self.arrays, form) if form else None for form in forms]
        outs = self._fill(binding, gys, xs, named, buffers)
        if any(buffer and buffer.needs_second_call() for buffer in buffers):
            self.arguments.check_writes()  # now, since a second write could undo the first
            xs, gys = self.renewed(xs, gys, backward=bool(gys))
            pairs = zip(forms, buffers, strict=True)
            zeroed = [Buffer(self.arrays, form, first) if form else None for form, first in pairs]
            self._fill(binding, gys, xs, named, zeroed)
        return outs

    def _fill(
        self, binding: Binding, gys: Arrays, xs: Arrays, named: dict[str, Any], buffers: Sequence[Buffer | None]
    ) -> tuple[Any, ...]:
        name, outs = binding.signature.name, tuple(buffer and buffer.array for buffer in buffers)
        out = outs[0] if gys and len(outs) == 1 else self._packed(outs)
        binding.call(self.functions[name], [self._packed(gys)] if gys else [], xs, named | {OUT: out})
        for buffer in buffers:
            if buffer and (misuse := buffer.misuse(name)):
                raise Failed(misuse)
        return outs

    def _packed(self, ys: Arrays) -> Any:
        """One array for each output, in the form in which the op returns them."""
        spec = self.interface.spec
        return tuple(ys) if len(ys) > 1 or (spec and spec.returns_tuple) else ys[0]


def spread(values: Arrays, positions: Sequence[int], length: int) -> list[Any]:
    """A list with `values` at `positions`, and None elsewhere."""
    placed = dict(zip(positions, values, strict=True))
    return [placed.get(i) for i in range(length)]


def _wrong_count(binding: Binding, count: int, noun: str, results: Arrays) -> Failed:
    signature = binding.signature
    is_none = len(results) in (1, count) and any(result is None for result in results)
    got = "None" if is_none else len(results)
    detail = f"{signature.name} must return {counted(count, noun)}, but returned {got}"
    return Failed(Failure("mistake", place=signature.where, detail=detail))
