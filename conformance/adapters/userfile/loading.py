"""Running an adapter file, or an installed adapter, to get at what it defines."""

import ast
import functools
import hashlib
import importlib.metadata
import importlib.util
import inspect
import linecache
import re
import sys
import traceback
import types
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from conformance.adapters.kernel_api import Unsupported
from conformance.adapters.userfile.import_path import expose_siblings, expose_to_children, why_hidden
from conformance.errors import UsageError, unknown


@dataclass(frozen=True)
class Module:
    """What an adapter defines, and where."""

    namespace: Mapping[str, Any]
    path: str  # as tracebacks have it
    shown: str  # as messages have it
    is_shipped: bool = False

    def functions(self) -> dict[str, Callable[..., Any]]:
        """The callables that the file defines, and those that its `__all__` lists."""
        listed = self.namespace.get("__all__", ())
        for name in listed:
            if name not in self.namespace:
                raise UsageError(f"{self.where('__all__')}: {unknown('name', name, self.callables(), ' in __all__')}")
        counted = {*listed, *self.decorated}
        return {name: item for name, item in self.callables().items() if name in counted or self._defines(item)}

    @functools.cached_property
    def decorated(self) -> dict[str, ast.arguments]:
        """The parameters of each decorated `def`, read from the source, since a decorator can hide them."""
        last = {node.name: node for node in self.source.body if isinstance(node, ast.FunctionDef)}
        return {name: node.args for name, node in last.items() if node.decorator_list}

    @functools.cached_property
    def unused_imports(self) -> set[str]:
        nodes = list(ast.walk(self.source))
        imported = {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
        return imported - {node.id for node in nodes if isinstance(node, ast.Name)}

    @functools.cached_property
    def source(self) -> ast.Module:
        try:
            return ast.parse("".join(linecache.getlines(self.path)))
        except (SyntaxError, ValueError):  # a compiled module
            return ast.parse("")

    def callables(self) -> dict[str, Callable[..., Any]]:
        return {name: item for name, item in self.namespace.items() if callable(item) and not name.startswith("_")}

    def where(self, name: str) -> str:
        """`file:line` of a function or a variable."""
        item = self.namespace.get(name)
        code = getattr(inspect.unwrap(item), "__code__", None) if callable(item) else None
        if code is not None and code.co_filename == self.path:
            return f"{self.shown}:{code.co_firstlineno}"
        binds = re.compile(rf"\s*(def {re.escape(name)}\(|{re.escape(name)}\s*[:=])")
        lines = [n for n, line in enumerate(linecache.getlines(self.path), 1) if binds.match(line)]
        return f"{self.shown}:{lines[-1]}" if lines else self.shown

    def raised_at(self, error: BaseException) -> str | None:
        """`file:line` of the last place in the file that an exception passed through."""
        lines = [n for frame, n in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == self.path]
        if isinstance(error, SyntaxError) and error.filename == self.path:
            lines.append(error.lineno or 1)
        return f"{self.shown}:{lines[-1]}" if lines else None

    def _defines(self, item: Any) -> bool:
        """Whether the file defines a function, the function behind a `functools.partial`, or the class of a method."""
        if isinstance(item, functools.partial):
            return self._defines(item.func)
        owners = (item, item.__self__) if inspect.ismethod(item) else () if inspect.isclass(item) else (item,)
        return any(getattr(owner, "__module__", None) == self.namespace.get("__name__") for owner in owners)


def load_file(
    path: Path, shown: str, variant: str | None = None, rewrite: Callable[[ast.Module], ast.Module] = lambda tree: tree
) -> Module:
    """Run a file afresh. A shipped one finds its `variant` in the global VARIANT; a user's can import its siblings."""
    if not path.is_file():
        raise UsageError(f"{shown}: no such file")
    path = path.resolve()
    digest = hashlib.sha256(f"{path}:{variant}".encode()).hexdigest()[:8]
    module = types.ModuleType(f"refops_adapter_{digest}")
    module.__file__ = str(path)
    if variant is None:
        expose_siblings(path)
        expose_to_children(module.__name__, path)
        if reason := why_hidden(path):
            raise UsageError(f"{shown}: {reason}")
    else:
        vars(module)["VARIANT"] = variant
    sys.modules[module.__name__] = module
    linecache.checkcache(str(path))
    loaded = Module(vars(module), str(path), shown if variant is None else str(path), variant is not None)

    def execute() -> None:
        exec(compile(rewrite(ast.parse(path.read_bytes(), str(path))), str(path), "exec"), vars(module))

    _run(shown, loaded, execute)
    return loaded


def load_entry_point(entry: importlib.metadata.EntryPoint) -> Module:
    """Import the module that an entry point names."""
    found = _run(entry.name, Module({}, "", entry.name), lambda: importlib.util.find_spec(entry.module))
    path = found.origin if found and found.origin else entry.value
    module = _run(entry.name, Module({}, path, path), entry.load)
    if not inspect.ismodule(module):
        raise UsageError(f"the entry point {entry.name} must name a module of functions, not {entry.value}")
    return Module(vars(module), path, path)


def _run(name: str, module: Module, action: Callable[[], Any]) -> Any:
    try:
        return action()
    except (Unsupported, UsageError) as error:
        raise UsageError(f"{name} is unavailable: {error}") from None
    except (Exception, SystemExit) as error:
        message = error.msg if isinstance(error, SyntaxError) and error.filename == module.path else error
        if isinstance(error, ImportError) and (error.name or "").partition(".")[0] == "conformance":
            message = f"{error}; `conformance` is a package of refops, so one of your own needs another name"
        raise UsageError(f"{module.raised_at(error) or module.shown}: {type(error).__name__}: {message}") from None
