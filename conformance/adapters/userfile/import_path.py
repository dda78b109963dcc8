"""What an adapter file can import, and what can import it."""

import ast
import contextlib
import functools
import importlib.util
import sys
import tempfile
from collections.abc import Iterator
from importlib.machinery import PathFinder
from pathlib import Path

_NEVER_HIDDEN = {*sys.stdlib_module_names, "conformance", "refops"}


def expose_siblings(path: Path) -> None:
    """Let the file import the modules beside it.

    They come before installed packages, and after the standard library.
    """
    if str(path.parent) not in sys.path:
        has_namesake = PathFinder.find_spec(path.stem) is not None
        installed = (i for i, entry in enumerate(sys.path) if entry.endswith("-packages") and not has_namesake)
        sys.path.insert(next(installed, len(sys.path)), str(path.parent))


def expose_to_children(name: str, path: Path) -> None:
    """Let a process that a kernel spawns import the file by its module's name, to unpickle the file's functions."""
    folder = _stubs().name
    run = "exec(compile(__import__('pathlib').Path(__file__).read_bytes(), __file__, 'exec'))"
    Path(folder, f"{name}.py").write_text(f"__file__ = {str(path)!a}\n{run}\n")
    if folder not in sys.path:
        sys.path.append(folder)


@functools.cache
def _stubs() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="refops-")


def why_hidden(path: Path) -> str | None:
    """An error message if a module beside the file has the name of one that is already imported from another folder."""
    for name, sibling in _imported_siblings(path).items():
        with contextlib.suppress(ImportError, ValueError):
            found = importlib.util.find_spec(name)
            origin = Path(found.origin).resolve() if found and found.origin else sibling
            if origin != sibling.resolve() and not any(part.endswith("-packages") for part in origin.parts):
                return (
                    f"importing {name} would give {origin}, and not {sibling}; "
                    "rename one of them, or check each file in a process of its own"
                )
    return None


def _imported_siblings(path: Path) -> dict[str, Path]:
    """The modules beside the file that it imports, directly or through each other, by name."""
    siblings: dict[str, Path] = {}
    unread = [path]
    while unread:
        for parts in _imports(unread.pop()):
            if parts[0] in _NEVER_HIDDEN or parts[0] == path.stem:
                continue
            name, file = _locate(parts, path.parent)
            if file and name not in siblings:
                siblings[name] = file
                unread += file.parent.rglob("*.py") if file.name == "__init__.py" else [file]
    return siblings


def _imports(file: Path) -> Iterator[list[str]]:
    """The parts of each absolute name."""
    with contextlib.suppress(OSError, SyntaxError, ValueError):  # a compiled module, or one that will not load
        for node in ast.walk(ast.parse(file.read_bytes() if file.suffix.lower() == ".py" else b"")):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield from ([*node.module.split("."), alias.name] for alias in node.names)


def _locate(parts: list[str], folder: Path) -> tuple[str, Path | None]:
    """The first module or package along a dotted name. A folder without `__init__.py` is neither."""
    for depth, part in enumerate(parts):
        found = PathFinder.find_spec(part, [str(folder.joinpath(*parts[:depth]))])
        if found and found.origin:
            return ".".join(parts[: depth + 1]), Path(found.origin)
    return "", None
