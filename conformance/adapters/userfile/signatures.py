"""How the parameters of a user's function line up with an op's inputs and attributes."""

import ast
import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from conformance.adapters.protocol import Interface
from conformance.adapters.userfile.attributes import Shapes, changed_attributes
from conformance.errors import UsageError, unknown

BACKWARD = "_backward"
GY, OUT, OUTPUT = "gy", "out", "output"

_Kind = inspect.Parameter
_POSITIONAL = (_Kind.POSITIONAL_ONLY, _Kind.POSITIONAL_OR_KEYWORD)


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: int
    required: bool = True
    is_setting: bool = False  # it has a default other than None, so it is not meant for an input


@dataclass(frozen=True)
class Signature:
    """A function of the file, as plain data."""

    name: str
    where: str  # file:line
    parameters: tuple[Parameter, ...] | None  # None for a compiled function that does not tell

    def names(self, name: str) -> bool:
        starred = (_Kind.VAR_POSITIONAL, _Kind.VAR_KEYWORD)
        return any(p.name == name and p.kind not in starred for p in self.parameters or ())

    def has(self, kind: int) -> bool:
        return any(p.kind == kind for p in self.parameters or ())


def signature_of(name: str, function: Callable[..., Any], where: str, source: ast.arguments | None) -> Signature:
    """If a decorator leaves only `(*args, **kwargs)`, the parameters come from `source`, the decorated `def`."""
    parameters = _parameters(function)
    if parameters is None or [p.kind for p in parameters] == [_Kind.VAR_POSITIONAL, _Kind.VAR_KEYWORD]:
        if source is not None:
            parameters = _parameters_in_source(source)
        elif not inspect.isfunction(inspect.unwrap(function)):
            parameters = None
    return Signature(name, where, parameters)


def _parameters(function: Callable[..., Any]) -> tuple[Parameter, ...] | None:
    try:
        found = inspect.signature(function).parameters.values()
    except (ValueError, TypeError):
        return None
    return tuple(
        Parameter(p.name, p.kind, p.default is p.empty, p.default is not p.empty and p.default is not None)
        for p in found
    )


def _parameters_in_source(source: ast.arguments) -> tuple[Parameter, ...]:
    def parameter(arg: ast.arg, kind: int, default: ast.expr | None) -> Parameter:
        return Parameter(arg.arg, kind, default is None, default is not None and ast.unparse(default) != "None")

    args = [*source.posonlyargs, *source.args]
    kinds = [_Kind.POSITIONAL_ONLY] * len(source.posonlyargs) + [_Kind.POSITIONAL_OR_KEYWORD] * len(source.args)
    return (
        *map(parameter, args, kinds, [*[None] * (len(args) - len(source.defaults)), *source.defaults]),
        *([Parameter(source.vararg.arg, _Kind.VAR_POSITIONAL)] if source.vararg else []),
        *map(parameter, source.kwonlyargs, [_Kind.KEYWORD_ONLY] * len(source.kwonlyargs), source.kw_defaults),
        *([Parameter(source.kwarg.arg, _Kind.VAR_KEYWORD)] if source.kwarg else []),
    )


class Binding:
    """How to call a function as an op's forward or backward pass. Raises `UsageError` if its signature cannot fit."""

    def __init__(self, signature: Signature, interface: Interface) -> None:
        self.signature, self.interface = signature, interface
        self._is_backward = signature.name != interface.op
        as_kwargs = set(interface.attributes) - set(interface.added_attributes)
        as_kwargs = as_kwargs if signature.has(_Kind.VAR_KEYWORD) else set()
        self.attributes = [name for name in interface.attributes if name in as_kwargs or signature.names(name)]
        operands = [operand.name for operand in interface.operands]
        special = [name for name in ((OUT, OUTPUT) if self._is_backward else (OUT,)) if name not in operands]
        self.names_out, self.names_output = (name in special and signature.names(name) for name in (OUT, OUTPUT))
        self._parameters = signature.parameters if signature.parameters is not None else self._assumed_parameters()
        free = [p for p in self._parameters if p.name not in (*self.attributes, *special)]
        self._positional = [p for p in free if p.kind in _POSITIONAL and (not p.is_setting or p.name in operands)]
        self._by_name = [p.name for p in free if p.kind == _Kind.KEYWORD_ONLY and p.name in operands]
        self._takes_rest = any(p.kind == _Kind.VAR_POSITIONAL for p in free)
        self._is_variadic = any(operand.variadic for operand in interface.operands)
        self._max_inputs = len(self._positional) - self._is_backward  # backward's first is for gy
        self._check([p for p in free if p.required and p.kind == _Kind.KEYWORD_ONLY and p.name not in operands])

    def refusal(self, shapes: Shapes, attrs: Mapping[str, Any]) -> str | None:
        """Why the function cannot take a case, if it cannot."""
        name = self.signature.name
        for position, shape in enumerate(shapes):
            if shape is not None and not self.covers(position):
                if self._is_variadic:
                    return f"{name} takes no more than {self._max_inputs} inputs"
                return f"{name} has no parameter for the input {self.interface.operand(position).name}"
        if self._is_variadic and len(shapes) < (least := sum(p.required for p in self._positional) - self._is_backward):
            return f"{name} takes no fewer than {least} inputs"
        unnamed = [key for key in changed_attributes(self.interface, attrs, shapes) if key not in self.attributes]
        return f"{name} does not name the attribute {unnamed[0]}" if unnamed else None

    def covers(self, position: int) -> bool:
        """Whether the function can take a case that has the input at `position`."""
        operand = self.interface.operand(position)
        is_implied = not operand.optional and not operand.variadic
        return is_implied or self._takes_rest or position < self._max_inputs or operand.name in self._by_name

    def call(
        self, function: Callable[..., Any], leading: Sequence[Any], inputs: Sequence[Any], named: Mapping[str, Any]
    ) -> Any:
        """`leading` is the upstream gradient, if any. The function gets those of `named` that it declares."""
        wanted = [*self.attributes, *[OUT] * self.names_out, *[OUTPUT] * self.names_output]
        values = {name: named[name] for name in wanted if not self._keeps_default(name, named[name])}
        positional = [*leading, *inputs]
        values |= {p.name: value for p, value in zip(self._positional, positional, strict=False)}
        by_operand = {operand.name: x for operand, x in zip(self.interface.operands, inputs, strict=False)}
        values |= {name: by_operand[name] for name in self._by_name}
        arguments = []
        for parameter in self._parameters:
            if parameter.kind == _Kind.VAR_POSITIONAL:
                arguments += positional[len(self._positional) :]
            if parameter.kind not in _POSITIONAL or parameter.name not in values:
                break
            arguments.append(values.pop(parameter.name))
        return function(*arguments, **values)

    def misplaced(self) -> str | None:
        """A hint if a parameter has the name of another input than the one that it gets."""
        passed = [GY] * self._is_backward + [operand.name for operand in self.interface.operands]
        for slot, name in zip(self._positional, passed, strict=False):
            if slot.name != name and slot.name in passed:
                form = f"{self.signature.name}({', '.join(passed)})"
                return f"{self.signature.where}: {slot.name} gets {name}, since inputs come by position: {form}"
        return None

    def _keeps_default(self, name: str, value: Any) -> bool:
        """A function that is older than an attribute may have a parameter of that name, such as `softcap=0.0`."""
        is_unset = name in self.interface.added_attributes and value == self.interface.attributes[name]
        return is_unset and any(p.name == name and not p.required for p in self._parameters)

    def _assumed_parameters(self) -> tuple[Parameter, ...]:
        if any(operand.variadic for operand in self.interface.operands):
            return (Parameter("xs", _Kind.VAR_POSITIONAL),)
        names = [GY] * self._is_backward + [op.name for op in self.interface.operands if not op.optional]
        return tuple(Parameter(name, _Kind.POSITIONAL_ONLY) for name in names)

    def _check(self, unfilled: list[Parameter]) -> None:
        interface, name = self.interface, self.signature.name
        slots = self._positional[self._is_backward :]
        if not self._is_variadic:
            unfilled = [*(p for p in slots[len(interface.operands) :] if p.required), *unfilled]
        needed = sum(not operand.optional and operand.name not in self._by_name for operand in interface.operands)
        if unfilled:
            problem = f"nothing can be passed for a parameter of {name}: "
            problem += unknown("attribute", unfilled[0].name, interface.attributes)
        elif self._max_inputs < (0 if self.names_output else needed) and not self._takes_rest:
            problem = f"{name} has too few parameters"
        elif self._is_variadic and len(slots) == len(interface.operands) == 1 and not self._takes_rest:
            problem = f"{name} gets its inputs one by one, not as a list"
        elif self._is_backward and [p.name for p in slots] == ["y"] and interface.operands[0].name == "x":
            problem = f"y would get the input x; to get the result of {interface.op}, name it {OUTPUT}"
        else:
            return
        inputs = ["*" * op.variadic + op.name + "=None" * op.optional for op in interface.operands]
        attributes = ["*"] * (bool(interface.attributes) and not self._is_variadic) + list(interface.attributes)
        form = ", ".join([*[GY] * self._is_backward, *inputs, *attributes])
        raise UsageError(f"{self.signature.where}: {problem}. In full it is {name}({form})")
