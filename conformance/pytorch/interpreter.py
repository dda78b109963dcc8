"""Running torch code, and computing the table's formula beside each aten op that it calls."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import torch
from torch.overrides import TorchFunctionMode
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map_only
from torch.utils.weak import WeakIdKeyDictionary

from conformance.adapters.arrays import to_host
from conformance.adapters.kernel_api import Unsupported
from conformance.aten import Entry
from conformance.dtypes import HALVES, format_of, is_float
from conformance.pytorch import ops
from conformance.pytorch.flags import allowed_by_flags
from conformance.pytorch.memory import Memory, Value
from conformance.pytorch.modules import overwrite
from conformance.pytorch.numbers import Numbers, numpy_dtype_of
from conformance.pytorch.ops import Arguments, Op, Options, name_of, tensors_in
from conformance.specs.notation import allow, constant, may_round

aten = torch.ops.aten

_READS_VALUES = ("numpy", "tolist", "__array__", "__dlpack__", "data_ptr")  # the methods that call no aten op
_DECIDING = (torch.Tag.data_dependent_output, torch.Tag.dynamic_output_shape)
# torch keeps a number in float32 for these, where for others it rounds the number to the tensor's dtype.
_EXACT_SCALARS = ("mul", "div", "pow", "elu", "leaky_relu", "softplus", "round", "lerp")


def interpret(function: Callable[[], Any], tensors: Sequence[torch.Tensor], arrays: Sequence[Any]) -> list[Any]:
    """The formula's array for each tensor that `function` returns, given its array for each of the `tensors`.

    Any other tensor that the function reads is a constant. An array is None for a result that has no meaning, such as
    a workspace. Whatever the function overwrites is put back afterwards.
    """
    interpreter = _Interpreter(Numbers(tensors))
    with interpreter.undoing_writes():
        for tensor, array in zip(tensors, arrays, strict=True):
            interpreter.bind(tensor, array)
        with torch.enable_grad(), _Watch(interpreter.memory), interpreter:
            results = tensors_in(function())
        return [interpreter.result(tensor) for tensor in results]


class _Watch(TorchFunctionMode):
    """Refuses to let data leave torch. That any such mode is active also keeps `torch.nn` off its fused paths."""

    def __init__(self, memory: Memory) -> None:
        super().__init__()
        self._memory = memory

    def __torch_function__(self, function: Any, types: Any, args: Arguments = (), kwargs: Options | None = None) -> Any:
        if (name := getattr(function, "__name__", "")) in _READS_VALUES and self._memory.holds_data(args[0]):
            raise Unsupported(f"Tensor.{name} takes data out of torch, where no formula can follow")
        return function(*args, **(kwargs or {}))


class _Interpreter(TorchDispatchMode):
    def __init__(self, numbers: Numbers) -> None:
        super().__init__()
        self.memory, self._numbers = Memory(), numbers
        self._outside: Any = WeakIdKeyDictionary()  # the storages that were there before
        self._overwritten: list[tuple[torch.Tensor, torch.Tensor]] = []  # parts of those, with what they held
        self._detached: Any = WeakIdKeyDictionary()  # tensors that share their memory, but not their gradient
        self._open: list[Op] = []  # the ops that are being decomposed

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
        kwargs = kwargs or {}
        if op.is_view and not ops.entry_for(op) and not ops.rewriting_of(op):
            return self._view(op, args, kwargs)
        if torch.Tag.inplace_view in op.tags or op.namespace == "profiler":
            return op(*args, **kwargs)
        if ops.is_random(op, args, kwargs) and not ops.rewriting_of(op):
            raise Unsupported(f"{name_of(self._open[0] if self._open else op)} is random")
        inputs = tensors_in((args, kwargs))
        if any(x.layout != torch.strided or x.is_nested or x.is_complex() or x.is_quantized for x in inputs):
            raise Unsupported(f"{name_of(op)} has no formula for sparse, nested, complex or quantized tensors")
        if rewriting := ops.rewriting_of(op):
            return self._reduced(op, rewriting, args, kwargs)
        values = {id(x): self._read(x) for x in inputs}
        if any(value.unrounded is None for value in values.values()):
            raise Unsupported(f"{name_of(op)} reads a result that has no formula, such as a workspace")
        is_data = any(value.is_data for value in values.values())
        if is_data and _decides(op, args, values):
            raise Unsupported(f"{name_of(op)} makes control flow, or a shape, depend on data")
        written = ops.written_by(op, args, kwargs)
        self._overwritten += [(x.detach(), x.clone()) for x in written if x.untyped_storage() in self._outside]
        if op._schema.is_mutable and op is not aten.copy_.default and not ops.entry_for(op) and is_data:
            return self._reduced(op, ops.decomposition_of(op), args, kwargs)
        result = op(*args, **kwargs)
        outputs = [x for x in tree_leaves(result) if x is None or isinstance(x, torch.Tensor)]
        if not is_data and not any(x.is_floating_point() for x in tensors_in((result, written))):
            found = [x is not None and Value(to_host(x)) for x in outputs]  # arithmetic on indices is exact
            updates = [(x, Value(to_host(x))) for x in written]
        else:
            found, updates = self._computed(op, args, kwargs, values, outputs)
        self._keep(op, args, zip(outputs, found, strict=False), updates)
        return result

    def _view(self, op: Op, args: Arguments, kwargs: Options) -> Any:
        """A view with no entry is worked out when it is read, from where it lies."""
        source = self._read(args[0])
        result = op(*args, **kwargs)
        for view in tensors_in(result) if source.is_data else ():
            if view.dtype != args[0].dtype:
                raise Unsupported(f"{name_of(op)} reads the bits of data as another dtype")
            if op is aten.detach.default or args[0] in self._detached or _is_gradient_off():
                self._detached[view] = True
        return result

    def _reduced(self, op: Op, function: Callable[..., Any] | None, args: Arguments, kwargs: Options) -> Any:
        """What `function` returns, with each op that it calls in the place of `op` interpreted too."""
        if function is not None and op not in self._open[-3:]:
            self._open.append(op)
            try:
                with self:
                    if (result := function(*args, **kwargs)) is not NotImplemented:
                        return result
            finally:
                self._open.pop()
        raise Unsupported(f"{name_of(op)} has no formula")

    def _computed(
        self, op: Op, args: Arguments, kwargs: Options, values: dict[int, Value], outputs: list[Any]
    ) -> tuple[list[Any], list[tuple[torch.Tensor, Value]]]:
        """The value of each output, and of each tensor that the op overwrites."""
        if op is aten.copy_.default:
            source = values.get(id(args[1])) or Value(np.asarray(args[1]))
            return [], [(args[0], self._numbers.converted(source, args[1], args[0]))]
        if op is aten._to_copy.default:
            return [self._numbers.converted(values[id(args[0])], args[0], outputs[0])], []
        if not (entry := ops.entry_for(op)):
            parts = tree_leaves(self._reduced(op, ops.decomposition_of(op), args, kwargs))
            pairs = zip([x for x in parts if x is None or isinstance(x, torch.Tensor)], outputs, strict=False)
            return [self._in_place_of(part, output) for part, output in pairs], []
        targets = [*outputs, *(args[position] for position in entry.updates)]
        try:
            arrays = tree_leaves([self._applied(op, entry, args, kwargs, values, outputs)], lambda x: x is None)
        except (TypeError, ValueError, IndexError) as error:
            raise Unsupported(f"{name_of(op)} has no formula here: {error}") from error
        is_data = any(value.is_data for value in values.values())
        found: list[Any] = []
        for array, tensor in zip([*arrays, *[None] * len(targets)], targets, strict=False):
            if array is None or tensor is None:
                found.append(Value(None))
            elif entry.kind == "moves":
                found.append(replace(values[id(args[0])], unrounded=array, is_data=is_data))
            else:
                found.append(self._numbers.made(array, tensor, is_data=is_data, rounds=entry.kind == "computes"))
        updates = zip(targets[len(outputs) :], found[len(outputs) :], strict=True)
        return found, [(tensor, value) for tensor, value in updates if value.unrounded is not None]

    def _applied(
        self, op: Op, entry: Entry, args: Arguments, kwargs: Options, values: dict[int, Value], outputs: list[Any]
    ) -> Any:
        """The entry's formula, on arguments that may have been rounded as torch's kernel rounds them."""
        name, everything = op.overloadpacket.__name__, tensors_in((outputs, args))
        main: Any = next((x for x in everything if x.is_floating_point()), everything[0] if everything else None)
        dtype = np.dtype(np.float64) if main is None else numpy_dtype_of(main)
        levels = () if main is None else allowed_by_flags(name, main.device.type, main.dtype)
        is_half = dtype.name in HALVES
        if is_half:
            levels += entry.levels + ("stepwise",) * (name == "convolution" and args[6])
            allow("stepwise", only_in_gradients=True)  # autograd's formulas are many ops, of which each rounds
        allow(*(level for level in levels if level != "bfloat16"))
        if "attention" in name:
            self._numbers.may_hide_nan = True
        promotes = is_half and torch.Tag.pointwise in op.tags

        def array_of(x: torch.Tensor) -> Any:
            value = values[id(x)]
            if entry.kind == "moves" and x is args[0]:
                return value.unrounded
            if "bfloat16" in levels and x.is_floating_point():
                return may_round(value.array, numpy_dtype_of(torch.bfloat16))
            is_converted = promotes and x.dtype not in (main.dtype, torch.bool)
            return may_round(value.array, dtype) if is_converted else value.array

        arguments, options = tree_map_only(torch.Tensor, array_of, (args, kwargs))
        if promotes and name not in _EXACT_SCALARS:
            arguments, options = tree_map_only((int, float), partial(_as_stored, dtype), (arguments, options))
        if entry.takes_stored:
            options["stored"] = self._numbers.storing(dtype)
        return entry.formula(*arguments, **options)

    def _in_place_of(self, part: torch.Tensor | None, output: torch.Tensor | None) -> Value:
        """The value of a decomposition's result, for the op's own."""
        if part is None or output is None or part.shape != output.shape:
            return Value(None)
        return self._numbers.converted(self._read(part), part, output)

    def _keep(self, op: Op, args: Arguments, made: Any, updates: list[tuple[torch.Tensor, Value]]) -> None:
        is_off = _is_gradient_off()
        for tensor, value in updates:
            self._detached.pop(tensor, None)
            self.memory.write(tensor, _without_gradient(value) if is_off else value)
        for tensor, value in made if not op._schema.is_mutable or ops.entry_for(op) else ():
            if tensor is None:
                continue
            if not (op.is_view or op is aten._unsafe_view.default):
                self.memory.add(tensor, _without_gradient(value) if is_off else value)
            elif value.is_data and (is_off or args[0] in self._detached):
                self._detached[tensor] = True
            else:
                self.memory.add(tensor, value, is_view=True)

    def _read(self, tensor: torch.Tensor) -> Value:
        if (value := self.memory.read(tensor)) is None:
            if tensor.numel() and self.memory.holds_data(tensor):
                raise Unsupported("a view reaches outside the tensor that it was made from")
            self._outside[tensor.untyped_storage()] = True
            self.memory.add(tensor, value := self._numbers.fixed(tensor))
        return _without_gradient(value) if tensor in self._detached else value


def _decides(op: Op, args: Arguments, values: dict[int, Value]) -> bool:
    """Whether data decide a Python number, or the shape of a result."""
    if op.overloadpacket is aten.index:
        return any(x is not None and x.dtype == torch.bool and values[id(x)].is_data for x in args[1])
    return any(tag in op.tags for tag in _DECIDING)


def _is_gradient_off() -> bool:
    """As under `no_grad`. Inside an `autograd.Function`, which turns off forward mode too, the formula's own
    derivative stands for the function's `backward`."""
    return not torch.is_grad_enabled() and torch._C._is_fwd_grad_enabled()


def _without_gradient(value: Value) -> Value:
    if not value.is_data or value.unrounded is None or not is_float(value.unrounded.dtype):
        return value
    return replace(value, unrounded=constant(value.unrounded))


def _as_stored(dtype: np.dtype[Any], number: Any) -> Any:
    return number if format_of(dtype).holds(number) and np.float32(number) == number else may_round(number, dtype)
