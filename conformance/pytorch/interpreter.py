"""Running torch code, and computing the table's formula beside each aten op that it calls."""

import contextlib
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves
from torch.utils.weak import WeakIdKeyDictionary

from conformance.adapters.arrays import to_host
from conformance.adapters.kernel_api import Unsupported
from conformance.aten.rounding import with_gradient_of
from conformance.oracle.frontends.numpy.array import Traced
from conformance.pytorch import ops
from conformance.pytorch.application import Call, applied
from conformance.pytorch.kernels import rounds_each_step
from conformance.pytorch.memory import Memory, Value
from conformance.pytorch.modules import overwrite
from conformance.pytorch.numbers import Numbers, numpy_dtype_of
from conformance.pytorch.ops import Arguments, Op, Options, name_of, tensors_in
from conformance.pytorch.watch import Watch
from conformance.specs.notation import constant

aten = torch.ops.aten

_ASK_ABOUT_LAYOUT = (aten.is_pinned, aten.is_same_size, aten.is_set_to)
_DEEPEST = 8  # `roll` calls itself for each axis. Other decompositions go round in a circle
_DECIDING = (torch.Tag.data_dependent_output, torch.Tag.dynamic_output_shape)


def interpret(function: Callable[[], Any], tensors: Sequence[torch.Tensor], arrays: Sequence[Any]) -> list[Any]:
    """The formula's array for each tensor that `function` returns, given its array for each of the `tensors`.

    Any other tensor that the function reads is a constant. An array is None for a result that has no meaning, such as
    a workspace. Whatever the function overwrites is put back afterwards.
    """
    interpreter = _Interpreter(Numbers(tensors))
    with interpreter.undoing_writes():
        for tensor, array in zip(tensors, arrays, strict=True):
            interpreter.bind(tensor, array)
        with torch.enable_grad(), _eagerly(), Watch(interpreter.memory), interpreter:
            results = tensors_in(function())
        return [interpreter.result(tensor) for tensor in results]


def _eagerly() -> contextlib.AbstractContextManager[Any]:
    """Turn `torch.compile` off, which would compile the interpreter along with a compiled reference."""
    if "torch._dynamo" in sys.modules:
        return torch.compiler.set_stance("force_eager")
    return contextlib.nullcontext()


class _Interpreter(TorchDispatchMode):
    def __init__(self, numbers: Numbers) -> None:
        super().__init__()
        self.memory, self._numbers = Memory(), numbers
        self._outside: Any = WeakIdKeyDictionary()  # the storages that were there before
        self._overwritten: list[tuple[torch.Tensor, torch.Tensor]] = []  # parts of those, with what they held
        self._detached: Any = WeakIdKeyDictionary()  # tensors that share their memory, but not their gradient
        self._open: list[Op] = []  # the ops that are being decomposed
        self._began_in_inference_mode = torch.is_inference_mode_enabled()

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        return False  # or torch would import its compiler, which takes seconds

    def bind(self, tensor: torch.Tensor, array: Any) -> None:
        self._outside[tensor.untyped_storage()] = True
        self.memory.add(tensor, self._numbers.given(array, tensor))

    def result(self, tensor: torch.Tensor) -> Any:
        value = self._read(tensor)
        return None if value.unrounded is None else self._numbers.returned(value, tensor)

    @contextlib.contextmanager
    def undoing_writes(self) -> Iterator[None]:
        try:
            yield
        finally:
            for tensor, old in reversed(self._overwritten):
                overwrite(tensor, old)

    def __torch_dispatch__(self, op: Op, types: Any, args: Arguments = (), kwargs: Options | None = None) -> Any:
        kwargs, entry, rewriting = kwargs or {}, ops.entry_for(op), ops.rewriting_of(op)
        if op.is_view and not (entry or rewriting):
            return self._view(op, args, kwargs)
        if torch.Tag.inplace_view in op.tags or op.namespace == "profiler" or op.overloadpacket in _ASK_ABOUT_LAYOUT:
            return op(*args, **kwargs)
        if not all(map(ops.is_dense, tensors_in(args))):
            raise Unsupported(f"{name_of(op)} has no formula for sparse, nested, complex or quantized tensors")
        if rewriting:
            return self._reduced(op, rewriting, args, kwargs)
        call = Call(op, args, kwargs, {id(x): self._read(x) for x in tensors_in((args, kwargs))})
        self._refuse_what_no_formula_follows(call)
        written = ops.written_by(op, args, kwargs)
        self._overwritten += [(x.detach(), x.clone()) for x in written if x.untyped_storage() in self._outside]
        if op._schema.is_mutable and op is not aten.copy_.default and not entry and call.is_data:
            return self._reduced(op, ops.decomposition_of(op), args, kwargs)
        result = op(*args, **kwargs)
        outputs = _results(result)
        if op is aten.copy_.default:
            source = call.values.get(id(args[1])) or Value(np.asarray(args[1]))
            self._write(args[0], self._numbers.converted(source, args[1], args[0]))
        elif call.is_data or any(x.is_floating_point() for x in tensors_in((result, written))):
            updated = [args[position] for position in entry.updates] if entry else []
            self._keep(call, outputs, updated, self._computed(call, [*outputs, *updated]))
        else:  # arithmetic on indices is exact
            outputs = [] if op._schema.is_mutable else outputs
            self._keep(call, outputs, written, [Value(None if x is None else to_host(x)) for x in outputs + written])
        return result

    def _refuse_what_no_formula_follows(self, call: Call) -> None:
        if ops.is_random(call.op, call.args, call.kwargs):
            raise Unsupported(f"{name_of(self._open[0] if self._open else call.op)} is random")
        if any(value.unrounded is None for value in call.values.values()):
            raise Unsupported(f"{name_of(call.op)} reads a result that has no formula, such as a workspace")
        if call.is_data and _decides(call):
            raise Unsupported(f"{name_of(call.op)} makes control flow, or a shape, depend on data")

    def _view(self, op: Op, args: Arguments, kwargs: Options) -> Any:
        """A view with no entry is worked out when it is read, from where it lies."""
        source = self._read(args[0])
        result = op(*args, **kwargs)
        for view in tensors_in(result) if source.is_data else ():
            if view.dtype != args[0].dtype:
                raise Unsupported(f"{name_of(op)} reads the bits of data as another dtype")
            if op is aten.detach.default or args[0] in self._detached or self._is_gradient_off():
                self._detached[view] = True
        return result

    def _reduced(self, op: Op, function: Callable[..., Any] | None, args: Arguments, kwargs: Options) -> Any:
        """What `function` returns, with each op that it calls in the place of `op` interpreted too."""
        if function is not None and self._open.count(op) < _DEEPEST:
            self._open.append(op)
            try:
                with self:
                    if (result := function(*args, **kwargs)) is not NotImplemented:
                        return result
            finally:
                self._open.pop()
        raise Unsupported(f"{name_of(op)} has no formula")

    def _computed(self, call: Call, targets: list[Any]) -> list[Value]:
        """The value of each of the op's results, and then of each argument that its entry updates."""
        op, args = call.op, call.args
        if op is aten._to_copy.default:
            return [self._numbers.converted(call.values[id(args[0])], args[0], targets[0])]
        if entry := ops.entry_for(op):
            return applied(entry, call, targets, self._numbers)
        with self._as_its_kernel_rounds(call, tensors_in(targets)):
            parts = _results(self._reduced(op, ops.decomposition_of(op), args, call.kwargs))
        return list(map(self._in_place_of, parts, targets))

    def _as_its_kernel_rounds(self, call: Call, results: list[torch.Tensor]) -> contextlib.AbstractContextManager[None]:
        """For the decomposition of an op. That of a half-precision one computes in float32, and its kernel may not."""
        if results and results[0].dtype in (torch.float16, torch.bfloat16) and call.is_data:
            self._numbers.compute_in(dtype := numpy_dtype_of(results[0]))
            if rounds_each_step(call.op, call.args):
                return self._numbers.rounding_steps(dtype)
        return contextlib.nullcontext()

    def _in_place_of(self, part: torch.Tensor | None, output: torch.Tensor | None) -> Value:
        """The value of a decomposition's result, for the op's own."""
        if part is None or output is None or part.shape != output.shape:
            return Value(None)
        return self._numbers.converted(self._read(part), part, output)

    def _keep(self, call: Call, outputs: list[Any], updated: list[Any], values: list[Value]) -> None:
        """`values` are those of the `outputs`, and then of the `updated` arguments."""
        for tensor, value in zip(updated, values[len(outputs) :], strict=True):
            if value.unrounded is not None:
                self._write(tensor, value)
        is_off, given = self._is_gradient_off(), [x.untyped_storage() for x in tensors_in(call.args[:1])]
        for tensor, value in zip(outputs, values, strict=False):
            if tensor is None:
                continue
            if tensor.untyped_storage() not in given:  # not every op that returns a view says so
                self.memory.add(tensor, _without_gradient(value) if is_off else value)
            elif value.is_data and (is_off or call.args[0] in self._detached):
                self._detached[tensor] = True
            else:
                self.memory.add(tensor, value, is_view=True)

    def _write(self, tensor: torch.Tensor, value: Value) -> None:
        """Autograd does not see a write under `no_grad`, or through `.data`: the old value keeps the gradient."""
        if not self._is_gradient_off() and (tensor not in self._detached or _has_gradient(value)):
            self._detached.pop(tensor, None)
        elif (old := self.memory.read(tensor)) and _has_gradient(old):
            value = replace(value, unrounded=with_gradient_of(old.unrounded, value.unrounded), is_data=True)
        else:
            value = _without_gradient(value)
        self.memory.write(tensor, value)

    def _is_gradient_off(self) -> bool:
        """Whether the function has turned it off. Inside an `autograd.Function`, which turns off forward mode too, the
        formula's own derivative stands for the function's `backward`."""
        if torch.is_inference_mode_enabled():
            return not self._began_in_inference_mode
        return not torch.is_grad_enabled() and torch._C._is_fwd_grad_enabled()

    def _read(self, tensor: torch.Tensor) -> Value:
        if (value := self.memory.read(tensor)) is None:
            if tensor.numel() and self.memory.holds_data(tensor):
                raise Unsupported("a view reaches outside the tensor that it was made from")
            self._outside[tensor.untyped_storage()] = True
            self.memory.add(tensor, value := self._numbers.fixed(tensor))
        return _without_gradient(value) if tensor in self._detached else value


def _results(returned: Any) -> list[Any]:
    """The tensors that an op returned, with None for each that it left out."""
    return [x for x in tree_leaves(returned) if x is None or isinstance(x, torch.Tensor)]


def _decides(call: Call) -> bool:
    """Whether data decide a Python number, or the shape of a result."""
    if call.op.overloadpacket is aten.index:
        return any(x is not None and x.dtype == torch.bool and call.values[id(x)].is_data for x in call.args[1])
    return any(tag in call.op.tags for tag in _DECIDING)


def _has_gradient(value: Value) -> bool:
    return isinstance(value.unrounded, Traced) and value.unrounded.step.varies


def _without_gradient(value: Value) -> Value:
    return replace(value, unrounded=constant(value.unrounded)) if _has_gradient(value) else value
