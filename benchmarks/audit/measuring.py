"""Auditing the models as they are, and with a fault."""

from dataclasses import dataclass

import torch

import conformance
from benchmarks.audit.faults import Fault
from benchmarks.audit.planting import planted
from benchmarks.audit.workloads import Workload

TOLERANCES = {"float32": 1e-4, "bfloat16": 1e-2}  # atol and rtol, as in KernelBench


@dataclass(frozen=True)
class Stock:
    report: conformance.Report
    calls: int  # that compute floats
    judged: int


def audit_stock(workload: Workload) -> Stock:
    with conformance.audit(workload.model, repeats=None) as audit:
        workload.run(steps=True)
    report = audit.report
    judged = sum(result.verdict != "unsupported" for result in report.results)
    return Stock(report, judged + sum(calls.count for calls in report.unjudged if calls.counts), judged)


def audit_fault(workload: Workload, fault: Fault) -> tuple[conformance.Report, list[torch.Tensor]]:
    """The report on the whole model, and its outputs."""
    module = workload.model.get_submodule(fault.module)
    with planted(module, fault.op, fault.kernel, backward=fault.backward), conformance.audit(workload.model) as audit:
        outputs = workload.run()
    return audit.report, outputs


def blamed(report: conformance.Report) -> set[tuple[str, str]]:
    return {(result.call.module, result.op) for result in report.results if result.verdict == "fail" and result.call}


def end_to_end(outputs: list[torch.Tensor], right: list[torch.Tensor], precision: str) -> tuple[bool, float]:
    """Whether `allclose` objects, and the largest difference."""
    pairs, tolerance = list(zip(outputs, right, strict=True)), TOLERANCES[precision]
    objects = not all(torch.allclose(a, b, rtol=tolerance, atol=tolerance) for a, b in pairs)
    return objects, max((a - b).abs().max().item() for a, b in pairs)
