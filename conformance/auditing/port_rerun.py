"""Judging a port's module again, on the arguments that an audit saved when it failed."""

from pathlib import Path

import torch
from torch.nn import Module

from conformance.auditing import port_saving
from conformance.auditing.port_twins import modules_of
from conformance.auditing.ports import PortAudit
from conformance.auditing.repeats import Repeats
from conformance.errors import UsageError
from conformance.results.model import Findings, Result, combine


def rerun(model: Module, reference: Module, file: Path) -> Result:
    arguments, facts = port_saving.load(file)
    name, parts = facts["module"], list[Findings]()
    if any(name not in modules_of(each) for each in (model, reference)):
        raise UsageError(f"{file} is for the module {name!r}, which the model or the reference lacks")
    audit = PortAudit(
        model,
        reference,
        precision=tuple(facts["precision"]),
        wants=lambda other: not name or f"{other}.".startswith(f"{name}."),
        repeats=Repeats(1),
        out=None,
        emit=parts.append,
    )
    kind, dtype = facts["autocast"] or ("cpu", "bfloat16")
    with audit, torch.no_grad(), torch.autocast(kind, getattr(torch, dtype), enabled=bool(facts["autocast"])):
        modules_of(model)[name](*arguments.args, **arguments.kwargs)
    found = combine(parts)
    for result in found.results:
        if result.call and result.call.module == name:
            return result
    raise UsageError(f"{name or 'the model'} was not judged: {'; '.join(each.reason for each in found.unjudged)}")
