"""Audit pretrained models: as they are (`stock`), with planted faults (`faults`), or for time and memory (`cost`).

It needs transformers. The exit status is 1 after a false alarm, or a fault whose outcome is not the recorded one.
"""

import argparse
import itertools
import re
import statistics
import sys
import time
from pathlib import Path

from torch.nn.attention import SDPBackend, sdpa_kernel

import conformance
from benchmarks.audit.faults import FAULTS
from benchmarks.audit.measuring import audit_fault, audit_stock, blamed, end_to_end
from benchmarks.audit.workloads import PRECISIONS, SOURCES, load

ROUNDS = 7


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.audit", description=__doc__)
    parser.add_argument("what", choices=["stock", "faults", "cost"])
    parser.add_argument("--model", action="append", choices=SOURCES)
    parser.add_argument("--precision", action="append", choices=PRECISIONS)
    options = parser.parse_args()
    if options.what == "cost":
        return cost((options.model or ["SmolLM2"])[0], (options.precision or ["float32"])[0])
    settings = list(itertools.product(options.model or SOURCES, options.precision or PRECISIONS))
    return stock(settings) if options.what == "stock" else faults(settings)


def stock(settings: list[tuple[str, str]]) -> int:
    print(
        "| model | precision | calls that compute floats | judged | inconclusive | false alarms |\n" + "|---" * 6 + "|"
    )
    alarms = 0
    for name, precision in settings:
        found = audit_stock(load(name, precision))
        counts = found.report.counts()
        alarms += counts["fail"]
        _row(name, precision, found.calls, f"{found.judged / found.calls:.1%}", counts["inconclusive"], counts["fail"])
        notes = [f"{r.verdict}: {r.case} {r.check}: {r.reason}" for r in found.report.results if r.verdict != "pass"]
        notes += [f"{calls.count} x {calls.op} {calls.reason}" for calls in found.report.unjudged if calls.counts]
        print("".join(f"    {note}\n" for note in notes[:30]), end="", file=sys.stderr)
    return int(alarms > 0)


def faults(settings: list[tuple[str, str]]) -> int:
    """Each model also runs with torch's other attention, which is correct, to show what `allclose` makes of that."""
    print("| model | precision | fault | in | audit | score | allclose | largest difference |\n" + "|---" * 8 + "|")
    missed = 0
    for name, precision in settings:
        if not (its_faults := [fault for fault in FAULTS if (fault.model, fault.precision) == (name, precision)]):
            continue
        workload = load(name, precision)
        right = workload.run()
        if "input_ids" in workload.inputs:
            with sdpa_kernel(SDPBackend.MATH):
                objects, difference = end_to_end(workload.run(), right, precision)
            _row(name, precision, "none: another attention", "", "", "", _said(objects), f"{difference:.2g}")
        for fault in its_faults:
            report, outputs = audit_fault(workload, fault)
            others = blamed(report) - {(fault.module, f"aten.{fault.op}")}
            verdict = f"blames {sorted(others)}" if others else "found" if blamed(report) else "missed"
            missed += verdict != ("missed" if fault.is_missed else "found")
            own = [r for r in report.results if r.case.startswith(f"{fault.module}/aten.{fault.op}#")]
            score = max(float("inf") if result.score is None else result.score for result in own)
            objects, difference = end_to_end(outputs, right, precision)
            where = fault.module + " (backward)" * fault.backward
            _row(name, precision, fault.title, where, verdict, f"{score:.3g}", _said(objects), f"{difference:.2g}")
    return int(missed > 0)


def cost(name: str, precision: str) -> int:
    """Processor time, and the peak of resident memory. Each audit is a new one, and judges every call."""
    workload = load(name, precision)
    workload.run()
    conformance.audit(workload.model)  # imports
    _reset_peak()
    workload.run()
    plain_peak, plain, audited = _peak(), [], []
    for _ in range(ROUNDS):
        start = time.process_time()
        workload.run()
        plain.append((middle := time.process_time()) - start)
        with conformance.audit(workload.model, repeats=None) as audit:
            workload.run()
        audited.append(time.process_time() - middle)
    usual, slow = statistics.median(plain), statistics.median(audited)
    print(f"{name} in {precision}, {len(audit.report.results):,} calls judged, median of {ROUNDS}")
    print(
        f"plain {usual:.2f} s, audited {slow:.2f} s: {slow / usual:.1f} times, and {_peak() - plain_peak:.0f} MB more"
    )
    return int(audit.report.exit_status != 0)


def _reset_peak() -> None:
    Path("/proc/self/clear_refs").write_text("5")


def _peak() -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) * 1024 / 1e6


def _said(objects: bool) -> str:
    return "objects" if objects else "silent"


def _row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    sys.exit(main())
