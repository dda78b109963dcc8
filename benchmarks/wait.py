"""Time whole runs of `refops run`, from the shell's point of view, beside those of an earlier commit."""

import argparse
import compileall
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
KERNEL = """
import numpy as np

def softmax(x):
    weights = np.exp(x - x.max(-1, keepdims=True))
    return weights / weights.sum(-1, keepdims=True)
"""
COMMAND = "from conformance.cli import main; main()"
# `--case` would take seconds to match thousands of ids.
ONLY_LISTED = """
import json
from conformance.engine.run import Run
listed = set(json.load(open("cases.json")))
Run._selects = lambda self, case: case.id in listed
"""


class Timing(NamedTuple):
    seconds: float
    checks: int
    cases: set[str]


def run(tree: Path, folder: Path, arguments: list[str], prelude: str = "") -> Timing:
    command = [sys.executable, "-c", prelude + COMMAND, "run", *arguments]
    environment = os.environ | {"PYTHONPATH": str(tree), "OMP_NUM_THREADS": "1"}
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, check=True)
    seconds = time.perf_counter() - start
    results = json.loads((folder / "reports" / "report.json").read_text())["results"]
    return Timing(seconds, sum(r["verdict"] != "unsupported" for r in results), {r["case"] for r in results})


def same_command(old: Path, folder: Path, arguments: list[str]) -> tuple[Timing, Timing]:
    return run(old, folder, arguments), run(ROOT, folder, arguments)


def same_cases(old: Path, folder: Path) -> tuple[Timing, Timing]:
    """The cases that `quick` had in the old commit."""
    before = run(old, folder, ["-b", "numpy"])
    (folder / "cases.json").write_text(json.dumps(sorted(before.cases)))
    files = [str(ROOT / file.relative_to(old)) for file in sorted(old.glob("conformance/cases/*.yaml"))]
    after = run(ROOT, folder, ["-b", "numpy", *files], ONLY_LISTED)
    if after.cases != before.cases:
        raise SystemExit("the two runs had different cases")
    return before, after


def print_row(title: str, rounds: list[tuple[Timing, Timing]]) -> None:
    ratios = sorted((new.seconds / new.checks) / (old.seconds / old.checks) for old, new in rounds)
    sides = (
        f"{statistics.median(timing.seconds for timing in side):8.2f} s{side[0].checks:8,}"
        for side in zip(*rounds, strict=True)
    )
    print(
        f"{title:36}{''.join(sides)}{statistics.median(ratios):8.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})", flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default="9689828")
    parser.add_argument("--rounds", type=int, default=3, help="of `quick`; a short run gets five times as many")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        old, folder = Path(temporary, "old"), Path(temporary)
        old.mkdir()
        archive = subprocess.check_output(["git", "archive", options.commit], cwd=ROOT)
        subprocess.run(["tar", "x"], input=archive, cwd=old, check=True)
        for package in (tree / name for tree in (old, ROOT) for name in ("refops", "conformance")):
            compileall.compile_dir(package, quiet=1)  # as `pip install` does
        (folder / "mine.py").write_text(KERNEL)
        print(f"{'':36}{options.commit:>10}{'checks':>8}{'now':>10}{'checks':>8}   time for each check, over the old")
        for arguments in (["-b", "mine.py"], ["-b", "numpy", "--op", "batch_normalization"]):
            print_row(" ".join(arguments), [same_command(old, folder, arguments) for _ in range(5 * options.rounds)])
        print_row("-b numpy, the old cases of quick", [same_cases(old, folder) for _ in range(options.rounds)])


if __name__ == "__main__":
    main()
