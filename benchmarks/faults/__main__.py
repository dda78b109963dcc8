"""Measure the share of the planted faults that each suite catches, and the share that the usual practice does.

The exit status is 1 if `full` misses a fault, even one that is known to be missed, or if a correct kernel fails.
"""

import argparse
import sys
from collections.abc import Sequence

from benchmarks.faults.catalogue import SETS, Fault, by_kernel, read_faults
from benchmarks.faults.hunting import hunt, suite_cases
from benchmarks.faults.practice import caught_in_practice

METHODS = ("usual practice", "quick", "full")


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.faults", description=__doc__)
    parser.add_argument("--op", action="append", help="only the faults of this op")
    parser.add_argument("--set", choices=SETS, help="only the faults of this set")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--verbose", action="store_true", help="show the check that caught each fault")
    options = parser.parse_args()
    faults = [f for f in read_faults() if f.op in (options.op or [f.op]) and options.set in (None, f.origin)]
    if not faults:
        parser.error("no fault is selected")
    caught, alarms = measure(faults, options.seed, verbose=options.verbose)
    print_table(faults, caught)
    for method in METHODS[1:]:
        print(f"\nmissed by {method}:", ", ".join(f.id for f in faults if f not in caught[method]) or "none")
    for alarm in alarms:
        print("alarm on a correct kernel:", alarm)
    return int(bool(alarms) or len(caught["full"]) < len(faults))


def measure(faults: Sequence[Fault], seed: int, *, verbose: bool) -> tuple[dict[str, set[Fault]], list[str]]:
    """The faults that each method catches, and the checks that a correct kernel failed on the way."""
    caught: dict[str, set[Fault]] = {method: set() for method in METHODS}
    alarms = []
    for its_faults in by_kernel(faults):
        caught["usual practice"] |= caught_in_practice(its_faults, seed)
        for suite in ("quick", "full"):
            if at_large := [fault for fault in its_faults if fault not in caught["quick"]]:
                found = hunt(at_large, suite_cases(at_large[0].op, suite), seed)
                caught[suite] |= set(found.caught)
                alarms += [f"{result.case} {result.check}: {result.reason}" for result in found.alarms]
                for fault, result in found.caught.items() if verbose else ():
                    print(f"{fault.id}: {result.case} {result.check}: {result.reason}")
    caught["full"] |= caught["quick"]
    return caught, alarms


def print_table(faults: Sequence[Fault], caught: dict[str, set[Fault]]) -> None:
    rows = {"all": list(faults)}
    for field in ("origin", "check", "kind"):
        for value in sorted({getattr(fault, field) for fault in faults}):
            rows[value] = [fault for fault in faults if getattr(fault, field) == value]
    print(f"| faults | count | {' | '.join(METHODS)} |\n{'|---' * (2 + len(METHODS))}|")
    for title, members in rows.items():
        counts = [len(caught[method].intersection(members)) for method in METHODS]
        print(f"| {title} | {len(members)} | {' | '.join(f'{n} ({n / len(members):.0%})' for n in counts)} |")


if __name__ == "__main__":
    sys.exit(main())
