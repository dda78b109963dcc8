"""Check the problems of a KernelBench checkout (github.com/ScalingIntelligence/KernelBench), levels 1 to 3.

Each problem is first shrunk by the rule in `sizing.shrunk`, until its inputs, its parameters and its largest computed
tensor have 2^22 elements together. The parts:

  itself     each reference against a second build of itself
  wrong      mechanically wrong candidates, on the problems that pass, beside allclose
  compiled   a sample of the problems under torch.compile
  command    the time that `refops check` takes on a sample, from the shell
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.kernelbench.trial import against_itself, wrong_ones
from benchmarks.kernelbench.wrong import KINDS
from conformance.candidates.files import set_options
from conformance.candidates.problems import Problem
from conformance.candidates.sizing import shrunk

PARTS = ("itself", "wrong", "compiled", "command")
SAMPLE = 30


class Bench:
    """With a `folder`, each finding is kept in it, so that a run can be resumed, or shared among processes."""

    def __init__(self, files: Sequence[Path], elements: int, dtype: str | None, folder: Path) -> None:
        self.files, self._elements, self._dtype, self._folder = files, elements, dtype, folder

    def problem(self, file: Path) -> Problem:
        sizes = self._kept("sizes", file, lambda: shrunk(Problem(str(file)), lambda n: n.elements <= self._elements))
        return Problem(str(file), {name: tuple(n) if isinstance(n, list) else n for name, n in sizes.items()})

    def outcome(self, file: Path, *, compiled: bool = False) -> dict[str, Any]:
        def run() -> dict[str, Any]:
            return asdict(against_itself(replace(self.problem(file), dtype=self._dtype), compiled=compiled))

        return self._kept(f"{'compiled' if compiled else 'itself'}-{self._dtype}", file, run)

    def wrong(self, file: Path) -> dict[str, dict[str, Any]]:
        return self._kept("wrong", file, lambda: wrong_ones(self.problem(file)))

    def sample(self) -> list[Path]:
        return sorted(random.Random(0).sample(self.files, min(SAMPLE, len(self.files))), key=_number)

    def _kept(self, part: str, file: Path, find: Callable[[], Any]) -> Any:
        path = self._folder / f"{part}-{self._elements}-{file.parent.name}-{file.stem}.json"
        if not path.exists():
            path.write_text(json.dumps(find()))
        return json.loads(path.read_text())


def itself(bench: Bench, files: Sequence[Path], *, compiled: bool = False) -> bool:
    """Whether there was no false alarm."""
    outcomes = {}
    for file in files:
        outcomes[file] = outcome = bench.outcome(file, compiled=compiled)
        for line in [
            *([f"{outcome['verdict']}, {outcome['reason']}"] * (outcome["verdict"] != "pass")),
            *outcome["excuses"],
        ]:
            print(f"{_name(file)}: {line}", flush=True)
    for level in sorted({file.parent.name for file in files}):
        print(f"{level}:", _listed(Counter(o["verdict"] for file, o in outcomes.items() if file.parent.name == level)))
    print("varied cases:", _listed(sum((Counter(outcome["varied"]) for outcome in outcomes.values()), Counter())))
    return not any(outcome["verdict"] in ("fail", "crash", "error") for outcome in outcomes.values())


def wrong(bench: Bench) -> None:
    rows: dict[str, list[dict[str, Any]]] = {kind: [] for kind in KINDS}
    for file in (file for file in bench.files if bench.outcome(file)["verdict"] == "pass"):
        for kind, found in ((kind, found) for kind, found in bench.wrong(file).items() if found["differs"]):
            rows[kind].append(found)
            if not found["refops"]:
                print(f"missed: {_name(file)}, {kind}", flush=True)
    print("| candidate | differs | `allclose` at 1e-2 fails | at 1e-4 | refops fails |\n|---|--:|--:|--:|--:|")
    for kind, found in {**rows, "all": [each for row in rows.values() for each in row]}.items():
        counts = (sum(bool(each[judge]) for each in found) for judge in ("0.01", "0.0001", "refops"))
        print(f"| {kind} | {len(found)} | {' | '.join(map(str, counts))} |")


def command(bench: Bench, scratch: Path) -> None:
    seconds = []
    for file in bench.sample():
        (candidate := scratch / "candidate.py").write_text(f"{file.read_text()}\nModelNew = Model\n")
        words = [Path(sys.executable).with_name("refops"), "check", file, candidate, "--out", scratch / "reports"]
        options, start = set_options(bench.problem(file).sizes), time.perf_counter()
        status = subprocess.run([*words, *options], capture_output=True, check=False).returncode
        seconds.append(time.perf_counter() - start)
        print(f"{_name(file)}: {seconds[-1]:.1f} s, exit status {status}", flush=True)
    print(f"median: {statistics.median(seconds):.1f} s, longest: {max(seconds):.1f} s")


def _number(file: Path) -> tuple[str, int]:
    return file.parent.name, int(file.name.partition("_")[0])


def _name(file: Path) -> str:
    return f"{file.parent.name}/{file.stem}"


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in counts.most_common())


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--part", choices=PARTS, action="append", help="by default all of them")
    parser.add_argument("--only", default="level[123]/*", help="a glob for the problems, such as 'level1/2*'")
    parser.add_argument("--elements", type=int, default=2**22)
    parser.add_argument("--dtype", help="for the parts `itself` and `compiled`")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep each finding there, and resume from those")
    options = parser.parse_args(arguments)
    if not (files := sorted((options.checkout / "KernelBench").glob(f"{options.only}.py"), key=_number)):
        parser.error(f"{options.checkout} has no KernelBench/{options.only}.py")
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as scratch:
        (folder := options.keep or Path(scratch)).mkdir(exist_ok=True)
        bench = Bench(files, options.elements, options.dtype, folder)
        parts = {
            "itself": partial(itself, bench, files),
            "wrong": partial(wrong, bench),
            "compiled": partial(itself, bench, bench.sample(), compiled=True),
            "command": partial(command, bench, Path(scratch)),
        }
        outcomes = []
        for part in options.part or PARTS:
            print(f"\n{part}")
            outcomes.append(parts[part]())
    return int(False in outcomes)


if __name__ == "__main__":
    sys.exit(main())
