"""Choosing what runs an op: a native kernel (one for the whole op), its generic body (its function), or the host."""

import functools
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np

from refops.autodiff import differentiate
from refops.device import HOST, Device, array_device, backend_of
from refops.dtypes import FLOATS, HALVES, SUPPORTED, float32, supported_dtype
from refops.op import Op, Operands
from refops.protocol import Array, Backend, Native, Primitives, Refused
from refops.settings import current_settings
from refops.tracing import Call, current_call, record_fallback, record_kernel, recording
from refops.transfer import move
from refops.variable import Gradients, Node, Rule, Tensor, Variable, constant, is_recorded, kernel_operand, record

Function = TypeVar("Function", bound=Callable[..., Any])
Outputs = Any  # a Variable, or a tuple of them


class FallbackError(RuntimeError):
    """Under `native="always"`, an op would have been handed to another backend."""


def primitive(**declaration: Any) -> Callable[[Function], Function]:
    """Declare an op whose function calls the device's kernels on bare arrays. The options are `Op`'s."""
    return lambda function: _entry_point(function, Op(function, True, **declaration))


def composite(**declaration: Any) -> Callable[[Function], Function]:
    """Declare an op whose function is written in other ops. The options are `Op`'s."""
    return lambda function: _entry_point(function, Op(function, False, **declaration))


def derivative(function: Any, *rules: Callable[..., Any] | None) -> None:
    """State an op's gradient for each input in turn, as a function of `(gy, y, *inputs, **attributes)`."""
    function.op.gradient = lambda position, *args, **attributes: (
        rule(*args, **attributes) if (rule := rules[position]) else None
    )


def variadic_derivative(function: Any, rule: Callable[..., Any]) -> None:
    """State the gradient for any input, as a function of `(position, gy, y, *inputs, **attributes)`."""
    function.op.gradient = rule


def kernels(x: Array) -> Primitives:
    """The kernels of the device that holds `x`, for the function of a primitive."""
    return backend_of(HOST if type(x) is np.ndarray else array_device(x)).primitives  # type: ignore[return-value]


def _entry_point(function: Function, op: Op) -> Function:
    @functools.wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        operands, attributes, device, dtype = op.validate(args, kwargs)
        op_call = _OpCall(op, attributes, device, dtype)
        if current_call() is None:
            with recording(Call(op.name, "forward", device)):
                outputs = op_call.run(operands)
        else:
            outputs = op_call.run(operands)
        for x in (*args, *kwargs.values()) if kwargs else args:
            if isinstance(x, Variable):
                return outputs
        return _map_outputs(lambda y: y.array, outputs)

    call.op = op  # type: ignore[attr-defined]
    return call  # type: ignore[return-value]


class _OpCall:
    """One validated call of an op."""

    __slots__ = ("attributes", "backend", "device", "dtype", "op")

    def __init__(self, op: Op, attributes: dict[str, Any], device: Device, dtype: np.dtype) -> None:
        self.op, self.attributes, self.device, self.dtype = op, attributes, device, dtype
        self.backend: Backend = backend_of(device)

    def run(self, operands: Operands) -> Outputs:
        native = self.backend.natives.get(self.op.name)
        if native is None:
            return self._generic(operands, None)
        if current_settings().native == "never":
            return self._generic(operands, "native kernels are switched off")
        arrays = [kernel_operand(x) for x in operands]
        if refusal := native.refuse(*arrays, **self.attributes):
            return self._generic(operands, refusal)
        return self._native(native, operands, arrays)

    def _native(self, native: Native, operands: Operands, arrays: Sequence[Array]) -> Outputs:
        backend = self.backend
        with backend.activate():
            results, backward = native.forward(*arrays, **self.attributes)

        def rule(node: Node, upstream: Gradients, needed: Sequence[bool]) -> Gradients:
            if backward is None:
                refusal = f"{self.device} has no backward kernel for {self.op.name}"
            elif current_settings().graph:
                refusal = "a native backward kernel cannot be differentiated again"
            else:
                try:
                    with backend.activate():
                        gradients = backward([kernel_operand(g) for g in upstream], needed)
                    return [None if g is None else constant(g) for g in gradients]
                except Refused as error:
                    refusal = str(error)
            return differentiate(lambda xs: _tupled(self._generic(xs, refusal))[:count], node.inputs, upstream, needed)

        count = len(_tupled(results)) if native.differentiable is None else native.differentiable
        recorded = record(operands, _tupled(results)[:count], rule)
        return (*recorded, *map(constant, results[count:])) if isinstance(results, tuple) else recorded[0]

    def _generic(self, operands: Operands, refusal: str | None) -> Outputs:
        op = self.op
        if self.backend.primitives is None:
            return self._on_host(operands, refusal or f"{self.device} has no {op.name} kernel")
        if op.name == "cast":
            for dtype in (self.dtype, supported_dtype(self.attributes["to"])):
                if dtype in self.backend.primitives.unconverted:
                    return self._on_host(operands, f"{self.device} has no kernel that converts {dtype}")
        if self.dtype.itemsize < 4 and not op.exact and self.dtype in HALVES:
            if op.is_primitive and not any(x is not None and x.dtype == float32 for x in operands):
                return self._as_one_node(operands, self._widened_rule)
            return self._widened(operands)
        if op.is_primitive or op.gradient:
            return self._as_one_node(operands, self._declared_rule)
        return op.function(*operands, **self.attributes)

    def _on_host(self, operands: Operands, refusal: str) -> Outputs:
        if current_settings().native == "always":
            raise FallbackError(f"{self.op.name}: cannot stay on {self.device} under native='always': {refusal}")
        record_fallback(refusal)
        op_call = _OpCall(self.op, self.attributes, HOST, self.dtype)
        outputs = op_call.run([x if x is None else move(x, HOST) for x in operands])
        return _map_outputs(lambda y: move(y, self.device), outputs)

    def _widened(self, operands: Operands) -> Outputs:
        """Run a half-precision op in float32 and round once. The casts are in the graph, so gradients do the same."""
        op_call = _OpCall(self.op, self.attributes, self.device, float32)
        outputs = op_call.run([cast(x, to=float32) if x is not None and x.dtype in HALVES else x for x in operands])
        return _map_outputs(lambda y: cast(y, to=self.dtype) if y.dtype in FLOATS else y, outputs)

    def _as_one_node(self, operands: Operands, rule: Rule) -> Variable:
        """Run the op's function without recording its steps. `rule` gives its gradient."""
        op = self.op
        if op.is_primitive:
            with self.backend.activate():
                array = op.function(*map(kernel_operand, operands), **self.attributes)
            record_kernel(f"{self.device.kind}.{op.name}")
        else:
            array = op.function(*[x if x is None else x.detach() for x in operands], **self.attributes).array
        if op.gradient and is_recorded(operands):
            return Node(operands, (array,), rule).output(0)
        return constant(array)

    def _declared_rule(self, node: Node, upstream: Gradients, needed: Sequence[bool]) -> Gradients:
        assert self.op.gradient is not None
        arguments = (upstream[0], node.output(0), *node.inputs)
        return [
            self.op.gradient(position, *arguments, **self.attributes) if need else None
            for position, need in enumerate(needed)
        ]

    def _widened_rule(self, node: Node, upstream: Gradients, needed: Sequence[bool]) -> Gradients:
        return differentiate(lambda xs: [self._widened(xs)], node.inputs, upstream, needed)


def _tupled(outputs: Any) -> tuple[Any, ...]:
    return outputs if isinstance(outputs, tuple) else (outputs,)


def _map_outputs(function: Callable[[Variable], Any], outputs: Outputs) -> Any:
    return tuple(map(function, outputs)) if isinstance(outputs, tuple) else function(outputs)


# The one op that is defined outside `refops.impl`, because dispatch itself needs it to widen half precision.
@primitive(check=lambda x, *, to: supported_dtype(to), dtypes=SUPPORTED, exact=True)
def cast(x: Tensor, *, to: Any) -> Tensor:
    """Convert to the dtype `to`, toward zero for an integer. Integers, float8 and float4 have no gradient."""
    return kernels(x).cast(x, supported_dtype(to))


derivative(cast, lambda g, y, x, *, to: cast(g, to=x.dtype))
