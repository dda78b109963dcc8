"""Time one float32 case, forward, backward and double backward, beside Chainer's and torch's gradient checks."""

import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from op_speed.with_chainer import installed

from conformance.engine.run import Run
from conformance.options import Options

REPEATS, ROUNDS = 30, 3


class Workload(NamedTuple):
    op: str
    inputs: dict[str, list[int]]
    attrs: dict[str, Any]
    in_torch: Callable[..., Any]


def _lstm(c_prev: torch.Tensor, x: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    a, i, f, o = (x[:, gate::4] for gate in range(4))
    c = a.tanh() * i.sigmoid() + c_prev * f.sigmoid()
    return c, c.tanh() * o.sigmoid()


IMAGE = [2, 3, 6, 5]
WORKLOADS = [
    Workload("tanh", {"x": [4, 9]}, {}, torch.tanh),
    Workload("softmax", {"x": [4, 9]}, {"axis": 1}, lambda x: x.softmax(1)),
    Workload("linear", {"x": [4, 9], "W": [5, 9], "b": [5]}, {}, F.linear),
    Workload("convolution_2d", {"x": IMAGE, "W": [4, 3, 3, 2], "b": [4]}, {}, F.conv2d),
    Workload("average_pooling_2d", {"x": IMAGE}, {"ksize": 2}, lambda x: F.avg_pool2d(x, 2)),
    Workload("deconvolution_2d", {"x": IMAGE, "W": [3, 4, 3, 2], "b": [4]}, {}, F.conv_transpose2d),
    Workload(
        "batch_normalization",
        {"x": IMAGE, "gamma": [3], "beta": [3]},
        {},
        lambda x, gamma, beta: F.batch_norm(x, None, None, gamma, beta, True),
    ),
    Workload("lstm", {"c_prev": [3, 5], "x": [3, 20]}, {}, _lstm),
]


def _best(work: Callable[[], object]) -> float:
    times = []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def with_refops(workload: Workload, folder: Path) -> float:
    """On @numpy, in its isolated worker. As for the peers, starting the process is not counted."""
    entry = {"inputs": workload.inputs, "attrs": workload.attrs}
    file = folder / f"{workload.op}.yaml"
    file.write_text(json.dumps({"op": workload.op, "cases": [{"name": n, **entry} for n in range(REPEATS)]}))
    with Run(Options(cases=(str(file),), backends=("numpy",))) as run:
        tasks = run.plan()

        def check() -> None:
            events = [event for event in run.perform(*tasks) if event.findings]
            verdicts = [result.verdict for event in events for result in event.findings.results]
            if verdicts != ["pass"] * 3 * REPEATS:
                raise SystemExit(f"{workload.op}: not every check passed")

        return _best(check) / REPEATS


def with_chainer(workload: Workload, python: Path, packages: str) -> float:
    script = Path(__file__).with_name("harness_speed") / "chainer_cases.py"
    arguments = map(json.dumps, (list(workload.inputs.values()), workload.attrs, REPEATS))
    return float(subprocess.check_output([python, "-I", script, packages, workload.op, *arguments]))


def with_torch(workload: Workload, fast_mode: bool) -> float:
    """gradcheck needs float64, and checks no forward value."""
    inputs = [torch.randn(shape, dtype=torch.float64, requires_grad=True) for shape in workload.inputs.values()]
    checks = (torch.autograd.gradcheck, torch.autograd.gradgradcheck)
    return _best(lambda: [check(workload.in_torch, inputs, fast_mode=fast_mode) for check in checks])


def main() -> None:
    peers = ("Chainer", "gradcheck", "fast_mode")
    print(
        f"{'':30}"
        + "".join(f"{title:>14}" for title in (*(f"{n} ms" for n in ("refops", *peers)), *(f"/ {n}" for n in peers)))
    )
    ratios = []
    with installed() as (python, packages), tempfile.TemporaryDirectory() as folder:
        for workload in WORKLOADS:
            ours = with_refops(workload, Path(folder))
            theirs = [with_chainer(workload, python, packages), with_torch(workload, False), with_torch(workload, True)]
            ratios.append([ours / seconds for seconds in theirs])
            cells = [1000 * seconds for seconds in (ours, *theirs)] + ratios[-1]
            print(f"{workload.op:30}" + "".join(f"{cell:14.2f}" for cell in cells), flush=True)
    means = map(statistics.geometric_mean, zip(*ratios, strict=True))
    print(f"{'geometric mean':86}" + "".join(f"{mean:14.2f}" for mean in means))


if __name__ == "__main__":
    main()
