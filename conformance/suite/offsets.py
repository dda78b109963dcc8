"""The rules for the two ways in which a case reaches offsets past 2^31: the layout `far`, and a `period`."""

from dataclasses import replace

from conformance.case import Case
from conformance.inputs.layouts import FAR


def with_far_offsets(case: Case) -> Case:
    """The case with the checks that it can have. It raises `ValueError` if the case breaks a rule."""
    periodic = [x for x in case.inputs if x and x.period]
    if not case.large and (periodic or case.has_layout(FAR)):
        raise ValueError(f"{'a period' if periodic else 'the layout far'} needs 'suite: large'")
    if not periodic:
        return case
    for x in periodic:
        if not x.shape or x.shape[0] <= (x.period or 0):
            raise ValueError(f"the period of {x.name} must be less than its first size, but its shape is {x.shape}")
        if (x.shape[0], x.period) != (periodic[0].shape[0], periodic[0].period):
            raise ValueError(f"{periodic[0].name} and {x.name} must have the same period and the same first size")
        if x.source.data is not None or x.source.layout == "broadcast":
            raise ValueError(f"{x.name} has a period, so it takes neither 'data' nor the layout broadcast")
    if "forward" not in case.checks or case.expected is not None:
        raise ValueError("a case with a period is checked only forward, against its formula")
    return replace(case, checks=("forward",))
