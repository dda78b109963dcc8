"""Hints about names in an adapter file that are ignored, but look like an op or a setting."""

import difflib
import re

from conformance.adapters.userfile.loading import Module
from conformance.adapters.userfile.signatures import BACKWARD
from conformance.specs import SPECS

_SETTINGS = ("DTYPES", "LAYOUTS", "ARRAYS", "PRECISION", "EXCLUDE", "MUTATES", "VERSIONS")
_ABBREVIATIONS = {"conv": "convolution", "norm": "normalization", "pool": "pooling", "avg": "average"}
_OTHER_NAMES = {name.replace("_", ""): op for op, spec in SPECS.items() for name in spec.also_called}


def near_misses(module: Module) -> dict[str, str]:
    """The hint for each such name, with its file and line."""
    functions, hints = module.functions(), {}
    has_op = any(map(_is_op, functions))
    for name in module.callables():
        # An import that the file uses is a helper, as `exp` is in a softmax.
        is_meant = name in functions or name in module.unused_imports or module.where(name) != module.shown
        if not _is_op(name):
            if is_meant and (meant := _nearest_function(name)) and meant not in functions:
                hints[name] = f"{name} is no op; did you mean {meant}?"
        elif name not in functions and (is_meant or not has_op):
            hints[name] = f"{name} is not defined in the file; to have it checked, list it in __all__"
    for name, value in module.namespace.items():
        spelt = name.upper() if name.upper() in _SETTINGS and isinstance(value, str | list | tuple | dict) else name
        close = difflib.get_close_matches(spelt, _SETTINGS, n=1, cutoff=0.85)
        if close and close[0] not in module.namespace:
            hints[name] = f"{name} is no setting; did you mean {close[0]}?"
    return {name: f"{module.where(name)}: {hint}" for name, hint in hints.items()}


def _is_op(name: str) -> bool:
    return name.removesuffix(BACKWARD) in SPECS


def _nearest_function(name: str) -> str | None:
    head, _, tail = name.lower().rpartition("_")
    name = head + BACKWARD if difflib.get_close_matches(f"_{tail}", [BACKWARD], cutoff=0.8) else name
    stem, backward = re.subn(r"_?(backward|bwd|grad|vjp)$", "", name.lower())
    stem = re.sub(r"^my_|_(forward|fwd|kernel)$", "", stem).replace("_", "")
    spelt = re.sub(r"conv(?!o)|norm(?!a)|pool(?!i)|avg", lambda match: _ABBREVIATIONS[match[0]], stem)
    ops = {op.replace("_", ""): op for op in SPECS}
    close = difflib.get_close_matches(spelt, ops, n=1, cutoff=0.8) or [op for op in ops if sorted(op) == sorted(stem)]
    op = _OTHER_NAMES.get(stem) or (ops[close[0]] if close else None)
    return op and op + BACKWARD * backward
