"""An op's contract in words, read off its spec: for `refops explain`, and as the op reference in the docs."""

import ast
import inspect
import itertools
import sys
import textwrap
from collections.abc import Callable, Container, Iterable
from typing import Any

from conformance.errors import UsageError, unknown
from conformance.specs import SPECS, Spec

_WIDTH = 120

# Functions of the notation that widen the set of valid answers.
_OTHER_VALID_ANSWERS = {
    "unspecified": "Any value is valid where the formula says `unspecified`.",
    "or_nan": "NaN is valid too where the formula says `or_nan`.",
    "any_argmax": "An index is valid if its value is within rounding of the best.",
}

_PREFACE = """\
# Operations

<!-- Generated from conformance/specs by `python -m conformance.explain > docs/ops.md`. Do not edit. -->

Each op is a function of `refops`, and a name that an adapter may define. `refops explain OP` prints its entry.

- Inputs come before the `*`, and attributes after it. A per-axis attribute takes an int, or one int for each axis.
- Images are channels-first. Empty and 0-d arrays work wherever NumPy gives them a meaning.
- Data are float16, bfloat16, float32 or float64. An output has its inputs' dtype, and indices are int64.
- Each formula below is the code that the oracle runs. [Tolerances](tolerances.md) says how its bound follows.
- [Adding an op](adding-an-op.md) also says how these ops are checked against torch and ONNX."""


def explain(op: str) -> str:
    """The signature, conventions, formula and judging of a built-in op, as plain text."""
    if op not in SPECS:
        raise UsageError(unknown("op", op, SPECS))
    spec = SPECS[op]
    sections = {
        "Conventions": inspect.getdoc(spec.forward_expected) or "",
        "Formula": "\n\n".join(_source(function) for function in [spec.forward_expected, *_subformulas(spec)]),
        "Notation": _bullets(map(_summary, _notation(spec))),
        "How it is judged": _bullets([*_judging(spec), f"Check a backend with `refops run --op {op} -b BACKEND`."]),
    }
    blocks = (f"{title}\n{textwrap.indent(text, '    ')}" for title, text in sections.items() if text)
    return "\n\n".join([_signature(spec), *blocks])


def reference(ops: Container[str] = SPECS) -> str:
    """The entries of these ops, in Markdown."""
    chosen = [spec for op, spec in SPECS.items() if op in ops]
    families = {module: list(specs) for module, specs in itertools.groupby(chosen, _family)}
    rows = [f"| {_title(module)} | {', '.join(map(_link, specs))} |" for module, specs in families.items()]
    blocks = [_PREFACE, "\n".join(["| family | ops |", "|---|---|", *rows])]
    for module, specs in families.items():
        blocks += [f"## {_title(module).capitalize()}", inspect.getdoc(sys.modules[module]) or "", *map(_entry, specs)]
        if steps := dict.fromkeys(step for spec in specs for step in _subformulas(spec) if step.__name__ not in SPECS):
            blocks += [f"### Steps of the {_title(module)} formulas", _code("\n\n".join(map(_source, steps)))]
    words = {word for spec in chosen for word in _notation(spec)}
    return "\n\n".join([*blocks, "## Notation", _bullets(sorted(map(_summary, words)))])


def _entry(spec: Spec) -> str:
    formula = spec.forward_expected
    return "\n\n".join(
        [f"### `{spec.name}`", inspect.getdoc(formula) or "", _code(_source(formula)), _bullets(_judging(spec))]
    )


def _judging(spec: Spec) -> list[str]:
    differentiable = [operand.name for operand in spec.operands if operand.differentiable]
    parameters = [operand.name for operand in spec.operands if operand.parameter]
    if spec.moves_data:
        facts = ["It only moves data: outputs are exact, and backends must agree bit for bit."]
    else:
        facts = ["Outputs must match this formula in float64, within the error that rounding its steps can explain."]
    if differentiable:
        facts.append(f"First and second derivatives by {', '.join(differentiable)} are held to the formula's own.")
    else:
        facts.append("It has no gradient.")
    if parameters:
        facts.append(f"Beside half-precision data, {', '.join(parameters)} may be float32.")
    used = {word.__name__ for word in _notation(spec)}
    return facts + [sentence for word, sentence in _OTHER_VALID_ANSWERS.items() if word in used]


def _signature(spec: Spec) -> str:
    signature = inspect.signature(spec.forward_expected)
    bare = [parameter.replace(annotation=parameter.empty) for parameter in signature.parameters.values()]
    return f"{spec.name}{inspect.Signature(bare)}"


def _definition(function: Callable[..., Any]) -> ast.FunctionDef:
    """Its syntax tree, without the decorator, whose arguments are no part of the formula."""
    definition = ast.parse(inspect.getsource(function)).body[0]
    assert isinstance(definition, ast.FunctionDef)
    definition.decorator_list = []
    return definition


def _source(function: Callable[..., Any]) -> str:
    """The definition as it is written, without its decorator and, for an op, without its conventions."""
    definition = _definition(function)
    lines, first = inspect.getsource(function).splitlines(), definition.body[0]
    if function.__name__ in SPECS and function.__doc__:
        del lines[first.lineno - 1 : first.end_lineno]
    return "\n".join(lines[definition.lineno - 1 :])


def _callees(function: Callable[..., Any]) -> list[Any]:
    """The functions that a formula calls. The search goes on through those of its own module."""
    found: dict[Any, None] = {}
    for node in ast.walk(_definition(function)):
        named = function.__globals__.get(node.id) if isinstance(node, ast.Name) else None
        named = named.forward_expected if isinstance(named, Spec) else named
        if not inspect.isfunction(named) or named is function or named.__module__.endswith(".contract"):
            continue
        found[named] = None
        if named.__module__ == function.__module__:
            found |= dict.fromkeys(_callees(named))
    return list(found)


def _subformulas(spec: Spec) -> list[Any]:
    """The functions of its own module that the formula calls. Their source is shown."""
    return [function for function in _callees(spec.forward_expected) if function.__module__ == _family(spec)]


def _notation(spec: Spec) -> list[Any]:
    """The functions of other modules that the formula calls. Only their docstrings are shown."""
    shared = (function for function in _callees(spec.forward_expected) if function.__module__ != _family(spec))
    return [function for function in shared if function.__doc__]


def _summary(word: Callable[..., Any]) -> str:
    return f"`{word.__name__}({', '.join(inspect.signature(word).parameters)})`: {inspect.getdoc(word)}"


def _family(spec: Spec) -> str:
    return spec.forward_expected.__module__


def _title(module: str) -> str:
    return module.rpartition(".")[2]


def _link(spec: Spec) -> str:
    return f"[{spec.name}](#{spec.name})"


def _code(source: str) -> str:
    return f"```python\n{source}\n```"


def _bullets(items: Iterable[str]) -> str:
    return "\n".join(textwrap.fill(item, _WIDTH - 4, initial_indent="- ", subsequent_indent="  ") for item in items)


if __name__ == "__main__":
    print(reference())
