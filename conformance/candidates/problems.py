"""Problem files in KernelBench's format: `Model`, `get_inputs()` and `get_init_inputs()`, with sizes as globals."""

import ast
import contextlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import torch

from conformance.adapters.userfile.loading import Module, load_file
from conformance.errors import UsageError, unknown
from conformance.oracle.frontends.numpy.array import mapped

Sizes = Mapping[str, Any]  # by name: a number, or a tuple of them


@dataclass(frozen=True)
class Problem:
    """A problem file with the settings under which it is built."""

    file: str
    sizes: Sizes = field(default_factory=dict)
    dtype: str | None = None  # of floats, in place of the file's
    device: str = "cpu"
    seed: int = 0

    def load(self) -> Module:
        module = self._loaded(self.file)
        _require(module, "Model", "get_inputs", "get_init_inputs")
        assigned = {name for statement in module.source.body for name in _assigned_by(statement)}
        known = [name for name in sizes_in(module) if name in assigned]
        if strange := [name for name in self.sizes if name not in known]:
            raise UsageError(unknown("size", strange[0], known, f" in {self.file}"))
        return module

    def build(self, candidate: str | None = None) -> tuple[Any, list[Any]]:
        """`Model`, or else the candidate's `ModelNew`, and its inputs. Each is made under the same seed."""
        problem = self.load()
        source, name = (problem, "Model") if candidate is None else (self._loaded(candidate), "ModelNew")
        _require(source, name)
        with self._seeded(problem):
            arguments = problem.namespace["get_init_inputs"]()
        with self._seeded(source):
            model = source.namespace[name](*mapped(self._converted, list(arguments)))
            model = model.to(self.device, self.dtype and getattr(torch, self.dtype))
        with self._seeded(problem):
            inputs = problem.namespace["get_inputs"]()
            return model, mapped(self._converted, [inputs] if isinstance(inputs, torch.Tensor) else list(inputs))

    def _loaded(self, file: str) -> Module:
        torch.manual_seed(self.seed)
        return load_file(Path(file), file, rewrite=partial(_with_sizes, self.sizes))

    @contextlib.contextmanager
    def _seeded(self, module: Module) -> Iterator[None]:
        torch.manual_seed(self.seed)
        try:
            yield
        except (Exception, SystemExit) as error:
            raise UsageError(f"{module.raised_at(error) or module.shown}: {type(error).__name__}: {error}") from None

    def _converted(self, x: Any) -> Any:
        if not isinstance(x, torch.Tensor):
            return x
        dtype = getattr(torch, self.dtype) if self.dtype and x.is_floating_point() else x.dtype
        return x.detach().to(self.device, dtype).requires_grad_(x.requires_grad)


def sizes_in(module: Module) -> dict[str, Any]:
    """The globals that `--set` can replace."""
    return {name: x for name, x in module.namespace.items() if is_size(x) and not name.startswith("__")}


def is_size(x: Any) -> bool:
    return bool(x) and all(map(_is_number, x)) if isinstance(x, tuple | list) else _is_number(x)


def _is_number(x: Any) -> bool:
    return isinstance(x, int | float)


def _require(module: Module, *names: str) -> None:
    for name in names:
        if not callable(module.namespace.get(name)):
            raise UsageError(f"{module.shown} defines no {name}")


def _assigned_by(statement: ast.stmt) -> list[str]:
    if not isinstance(statement, ast.Assign | ast.AnnAssign | ast.AugAssign):
        return []
    targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
    return [
        n.id for target in targets for n in ast.walk(target) if isinstance(n, ast.Name) and type(n.ctx) is ast.Store
    ]


def _with_sizes(sizes: Sizes, tree: ast.Module) -> ast.Module:
    """Each assignment to a size is followed by another, so that what the file derives from it follows too.

    A lone number stands for each element of a tuple.
    """
    body = []
    for statement in tree.body:
        body.append(statement)
        for name in sizes.keys() & set(_assigned_by(statement)):
            value = f"({sizes[name]!r},) * len({name}) if isinstance({name}, tuple | list) else " * _is_number(
                sizes[name]
            )
            (added,) = ast.parse(f"{name} = {value}{sizes[name]!r}").body
            body.append(ast.increment_lineno(added, statement.lineno - 1))
    return ast.Module(body, [])
