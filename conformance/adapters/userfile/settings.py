"""Reading an adapter's settings and signatures into a declaration, and finding the mistakes in them."""

import inspect
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from conformance.adapters.arrays import NumpyArrays, open_arrays
from conformance.adapters.protocol import Interface
from conformance.adapters.userfile.declaration import ANY_DTYPE, DOUBLE_BACKWARD, Declaration, Mutations
from conformance.adapters.userfile.hints import near_misses
from conformance.adapters.userfile.loading import Module
from conformance.adapters.userfile.signatures import BACKWARD, OUT, OUTPUT, signature_of
from conformance.dtypes import case_dtype
from conformance.errors import UsageError, one_of, unknown
from conformance.inputs.layouts import FAR, LAYOUTS, check_layout
from conformance.inputs.regimes import check_values
from conformance.oracle import LEVELS
from conformance.specs import SPECS

T = TypeVar("T")


def read_arrays(module: Module) -> NumpyArrays:
    return _setting(module, "ARRAYS", "numpy", open_arrays)


def read_declaration(module: Module, arrays: NumpyArrays) -> Declaration:
    signatures = {
        name: signature_of(name, item, module.where(name), module.decorated.get(name))
        for name, item in module.functions().items()
    }
    declaration = Declaration(
        signatures=signatures,
        dtypes=_setting(module, "DTYPES", "float32", lambda value: _each(_dtype, value)),
        layouts=_setting(module, "LAYOUTS", LAYOUTS, _layouts),
        library=arrays.name,
        levels=_setting(module, "PRECISION", {}, lambda value: _levels(value, signatures)),
        excluded=_setting(module, "EXCLUDE", (), lambda value: frozenset(_each(check_values, value))),
        mutations=Mutations(
            module.where("MUTATES"), _setting(module, "MUTATES", {}, lambda value: _mutated(value, signatures))
        ),
        versions={arrays.name: str(arrays.module.__version__)} | _setting(module, "VERSIONS", {}, _versions),
        hints=near_misses(module),
        is_shipped=module.is_shipped,
    )
    misfits = set()
    for op in filter(declaration.has, SPECS):
        interface = Interface.of(op, SPECS[op])
        try:
            _check_functions(declaration, interface)
        except UsageError as error:
            if not SPECS[op].added:
                raise
            misfits.add(op)
            declaration.hints[op] = f"{error}. So it is not checked as the built-in {op}"
            if named := [key for key in declaration.levels if key in (op, op + BACKWARD, op + DOUBLE_BACKWARD)]:
                declaration.hints[op] += f", and PRECISION's {named[0]!r} holds only for a formula of your own"
        if not SPECS[op].added:  # else the names may be those of a case file's own formula
            declaration.mutations.of(interface)
    return replace(declaration, misfits=frozenset(misfits))


def _check_functions(declaration: Declaration, interface: Interface) -> None:
    """Raise a `UsageError` if they do not fit the built-in op, and add a hint if they fit it oddly."""
    op, (forward, backward) = interface.op, declaration.bindings(interface)
    if backward and backward.names_output and not forward:
        raise UsageError(f"{backward.signature.where}: {OUTPUT} is what {op} returns, but the file has no {op}")
    needed = [name for name, default in interface.attributes.items() if default is inspect.Parameter.empty]
    if forward and SPECS[op].added and (unnamed := [name for name in needed if name not in forward.attributes]):
        raise UsageError(f"{forward.signature.where}: {op} does not name the attribute {unnamed[0]}, which is required")
    for binding in (forward, backward):
        if binding and binding.names_out and declaration.library == "jax":
            raise UsageError(f"{binding.signature.where}: jax's arrays cannot be written to, so there is no {OUT}")
        if binding and (hint := binding.misplaced()):
            declaration.hints[f"{binding.signature.name}()"] = hint


def _setting(module: Module, name: str, default: Any, read: Callable[[Any], T]) -> T:
    try:
        return read(module.namespace.get(name, default))
    except ValueError as error:
        raise UsageError(f"{module.where(name)}: {name}: {error}") from None


def _each(read: Callable[[Any], str], value: Any) -> tuple[str, ...]:
    return tuple(map(read, value if isinstance(value, list | tuple | set | frozenset) else [value]))


def _dtype(value: Any) -> str:
    return case_dtype(getattr(value, "__name__", value))


def _layouts(value: Any) -> tuple[str, ...]:
    layouts = _each(check_layout, value)
    if not set(layouts) - {"broadcast", FAR}:
        raise ValueError("it needs a layout that can hold any values, such as 'contiguous'")
    return layouts


def _by_function(value: Any, example: str, functions: Collection[str], *suffixes: str) -> Mapping[str, Any]:
    ops = dict.fromkeys([*(name.removesuffix(BACKWARD) for name in functions), *SPECS])
    keys = [op + suffix for op in ops for suffix in ("", *suffixes)]
    for key in _mapping(value, example):
        if key not in keys:
            raise ValueError(unknown("function", key, keys))
    return dict(value)


def _mutated(value: Any, functions: Collection[str]) -> dict[str, tuple[str, ...]]:
    declared = _by_function(value, "{'relu': ['x']}", functions, BACKWARD)
    return {key: _each(str, names) for key, names in declared.items()}


def _levels(value: Any, functions: Collection[str]) -> dict[str, dict[str, tuple[str, ...]]]:
    levels = {}
    for key, declared in _by_function(value, "{'softmax': 'stepwise'}", functions, BACKWARD, DOUBLE_BACKWARD).items():
        by_dtype = {_dtype(k): v for k, v in declared.items()} if isinstance(declared, dict) else {ANY_DTYPE: declared}
        levels[key] = {dtype: _each(one_of("level", LEVELS), names) for dtype, names in by_dtype.items()}
    return levels


def _versions(value: Any) -> dict[str, str]:
    return {str(name): str(version) for name, version in _mapping(value, "{'mylib': '1.2'}").items()}


def _mapping(value: Any, example: str) -> Mapping[Any, Any]:
    if not isinstance(value, Mapping):
        raise ValueError(f"expected a dict such as {example}, not {value!r}")
    return value
