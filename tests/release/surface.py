"""The public surface and the built-in cases of whichever refops is imported, as plain data."""

import dataclasses
import hashlib
import inspect
import json
import typing

import click
import numpy as np

import conformance
import pytest_refops
import refops
from conformance.cli import main

DIGEST_LENGTH = 6  # hex digits for one case
_EMPTY = inspect.Parameter.empty
_OPERATORS = """
    abs add array array_ufunc bool enter eq exit float ge getitem gt int iter le len lt matmul mul ne neg pos pow radd
    rmatmul rmul rpow rsub rtruediv setitem sub truediv
"""


def python_names():
    """Each public name, with its parameters if it can be called and None otherwise."""
    found = {}
    for module in (refops, refops.distributed, conformance):
        for name in module.__all__:
            path, item = f"{module.__name__}.{name}", getattr(module, name)
            is_exception = inspect.isclass(item) and issubclass(item, BaseException)
            found[path] = parameters(item) if callable(item) and not is_exception else None
            if is_exception:
                found |= {
                    f"{path} is a {base.__name__}": None for base in item.__mro__ if base.__module__ == "builtins"
                }
    x = np.ones(2)
    with refops.trace() as calls:
        refops.relu(x)
    instances = {
        "refops.Device": refops.get_device("numpy"),
        "refops.MirroredArray": refops.MirroredArray(x, "numpy"),
        "refops.Variable": refops.Variable(x),
        "refops.trace()": calls[0],
    }
    for path, instance in instances.items():
        found |= _members(path, type(instance), dir(instance))
    return found | _reachable("conformance.Report", conformance.Report)


def parameters(function):
    """The kind of each, and its name and default as a signature spells them: `x`, `axis=-1`, `*xs`."""
    signature = inspect.signature(function)
    bare = [parameter.replace(annotation=_EMPTY) for parameter in signature.parameters.values()]
    return [[parameter.kind.name.lower(), str(parameter)] for parameter in bare]


def _members(path, kind, names):
    operators = [f"__{name}__" for name in _OPERATORS.split()]
    found = {f"{path}.{name}": None for name in operators if getattr(kind, name, None) != getattr(object, name, None)}
    for name in (name for name in names if not name.startswith("_")):
        member = getattr(kind, name, None)
        found[f"{path}.{name}"] = parameters(member) if inspect.isfunction(member) else None
    return found


def _reachable(path, kind):
    """The members of a dataclass and of those in its fields, named by the way to them and not by their classes."""
    hints = typing.get_type_hints(kind)
    found = _members(path, kind, [*dir(kind), *hints])
    for name, hint in hints.items():
        for inner in filter(dataclasses.is_dataclass, (hint, *typing.get_args(hint))):
            if inner is not kind:
                found |= _reachable(f"{path}.{name}", inner)
    return found


def options():
    """Each subcommand, argument and flag of the command, and each option that the plugin gives pytest."""
    found = {}
    for path, command in {"refops": main, **{f"refops {name}": sub for name, sub in main.commands.items()}}.items():
        found[path] = {}
        context = click.Context(command, **main.context_settings)
        for position, parameter in enumerate(command.get_params(context)):
            facts = parameter.to_info_dict()
            described = {
                "default": None if facts["default"] is None else str(facts["default"]),
                "required": facts["required"],
                "repeats": facts["multiple"] or facts["nargs"] == -1,
                "flag": facts.get("is_flag", False),
                "choices": list(facts["type"].get("choices", ())),
            }
            is_argument = isinstance(parameter, click.Argument)
            for name in [f"argument {position + 1}"] if is_argument else sorted(parameter.opts):
                found[f"{path} {name}"] = described

    class Parser:
        def getgroup(self, *names):
            return self

        def addoption(self, *names, action="store", default=None, choices=(), **rest):
            for name in names:
                found[f"pytest {name}"] = {"action": action, "default": default, "choices": list(choices)}

    pytest_refops.pytest_addoption(Parser())
    return found


def quick_cases(groups, make_inputs):
    """The cases of each `quick` entry, by their digests."""
    return {
        group.id: {_digest(case, make_inputs(case, 0)): case.id for case in group.cases}
        for group in groups
        if group.suite == "quick"
    }


def _digest(case, inputs):
    """Of the id, the attributes, the directions, the upstream gradients' regimes, and the inputs' data and layouts."""
    grads = [source and (source.values, source.layout, source.data) for source in case.grads]
    forms = [data and (data.values.dtype.name, data.values.shape, data.layout) for data in inputs]
    facts = [case.id, dict(case.attrs), case.checks, case.raises, grads, forms]
    digest = hashlib.sha256(json.dumps(facts, sort_keys=True, default=str).encode())
    for values in (data.values for data in inputs if data):
        if values.dtype == np.float64:  # its last bit can depend on the machine's libm
            values = (values.reshape(-1).view(np.uint64) + 2**23) >> 24
        digest.update(values.tobytes())
    return digest.hexdigest()[:DIGEST_LENGTH]
