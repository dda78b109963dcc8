"""Count the correct kernels that the probable bound fails and the proven bound does not. Exits 1 if there is one.

A check is named `problem/data/length/dtype/kernel`.
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from fnmatch import fnmatch
from itertools import product

from benchmarks.false_alarms import attention, products, sums, with_torch
from benchmarks.false_alarms.data import DATA, FLOAT32_ONLY
from benchmarks.false_alarms.judging import Check, Trial, verify
from benchmarks.false_alarms.problems import Problem

PROBLEMS = [*sums.PROBLEMS, *products.PROBLEMS, *attention.PROBLEMS, *with_torch.PROBLEMS]
LISTED = ("fails both bounds", "false alarm")


def checks_of(problem: Problem, pattern: str) -> Iterator[Check]:
    grid = [
        (kind + suffix, n, dtype)
        for kind, suffix, n, dtype in product(DATA, ("", "+weights"), problem.lengths, problem.dtypes)
        if (problem.has_weights or not suffix)
        and (dtype == "float32" or kind not in FLOAT32_ONLY)
        and fnmatch(f"{problem.name}/{kind}{suffix}/{n}/{dtype}", pattern)
    ]
    if grid:
        verify(problem)
    for point in grid:
        yield from Trial(problem, *point).checks()


def report(checks: Sequence[Check]) -> None:
    for outcome in LISTED:
        for check in (check for check in checks if check.outcome == outcome):
            failure = check.judgement.failure
            print(
                f"{outcome}: {check.name}  {failure.subject}  {failure.bound or 'proven'}  {check.judgement.score:.3g}"
            )
    counts = Counter(check.outcome for check in checks)
    print(f"{len(checks):7,}  checks")
    for outcome in ("pass", "inconclusive", "excused", *LISTED):
        print(f"{counts[outcome]:7,}  {outcome}")
    for title, outcomes in (("not excused", ("pass", "false alarm")), ("that pass", ("pass",))):
        if scored := [check for check in checks if check.dtype == "float32" and check.outcome in outcomes]:
            worst = max(scored, key=lambda check: check.judgement.score)
            print(f"worst score of the float32 results {title}: {worst.judgement.score:.3g}, {worst.name}")
    slowest = max(checks, key=lambda check: check.seconds)
    print(f"slowest verdict: {slowest.seconds:.1f} s, {slowest.name}")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="*", help="a glob for problem/data/length/dtype, such as 'sum/*'")
    only, start = parser.parse_args(arguments).only, time.process_time()
    checks = [check for problem in PROBLEMS for check in checks_of(problem, only)]
    if not checks:
        parser.error(f"no problem/data/length/dtype matches {only!r}")
    report(checks)
    print(f"CPU time: {time.process_time() - start:.0f} s")
    return int(any(check.outcome == "false alarm" for check in checks))


if __name__ == "__main__":
    sys.exit(main())
