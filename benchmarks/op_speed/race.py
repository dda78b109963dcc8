"""Checking that the contestants agree, timing them in turn, and printing the table."""

import contextlib
import statistics
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

import refops
from op_speed import with_refops, with_torch
from op_speed.workloads import Clock, Entry, Workload

Contestant = Callable[[Workload, list[np.ndarray], list[np.ndarray]], Entry]

_AGREEMENT = 1e-3  # of a result's greatest element: this shows that the work is the same, not that it conforms
_TURN = 0.05  # seconds: a quick pass is repeated for this long in each round


@contextlib.contextmanager
def _peers(device: refops.Device) -> Iterator[dict[str, Contestant]]:
    if device.kind == "cupy":
        yield {"torch": partial(with_torch.enter, device=f"cuda:{device.index}")}
        return
    from op_speed.with_chainer import chainer  # a GPU's machine need not have what provisioning imports

    with chainer() as enter:
        yield {"torch": partial(with_torch.enter, device="cpu"), "Chainer": enter}


def _check_agreement(workload: Workload, ours: Entry, peer: str, theirs: Entry) -> None:
    for number, (mine, other) in enumerate(zip(ours.results, theirs.results, strict=True)):
        where = f"{workload.name}: result {number}"
        if mine.shape != other.shape:
            raise SystemExit(f"{where} has shape {mine.shape}, but {peer}'s has {other.shape}")
        if not (error := np.abs(mine - other).max() / np.abs(other).max()) <= _AGREEMENT:
            raise SystemExit(f"{where} differs from {peer}'s by {error:.2g} of its greatest element")


def _turn(entry: Entry, clock: Clock) -> float:
    times = [entry.seconds(clock)]
    while sum(times) < _TURN:
        times.append(entry.seconds(clock))
    return min(times)


def _best_times(entries: Sequence[Entry], rounds: int, clock: Clock) -> list[float]:
    """Contestants take turns, so that a busy spell of the machine slows them all."""
    return np.min([[_turn(entry, clock) for entry in entries] for _ in range(rounds)], axis=0).tolist()


def _row(name: str, *cells: str, note: str = "") -> None:
    print(f"{name:<26}{''.join(f'{cell:>12}' for cell in cells)}  {note}".rstrip(), flush=True)


def _row_of_means(name: str, ratios: Sequence[Sequence[float]]) -> None:
    means = [f"{statistics.geometric_mean(column):.2f}" for column in zip(*ratios, strict=True)]
    _row(name, *[""] * (1 + len(means)), *means)


def race_all(workloads: Sequence[Workload], device: refops.Device, rounds: int, clock: Clock) -> None:
    """A ratio is our time over the peer's: below 1, refops is faster."""
    with _peers(device) as peers:
        _row("", *(f"{name} ms" for name in ("refops", *peers)), *(f"/ {name}" for name in peers))
        ratios = {}
        for workload in workloads:
            data = workload.draw()
            ours = with_refops.enter(workload, *data, device)
            theirs = {name: enter(workload, *data) for name, enter in peers.items()}
            for name, entry in theirs.items():
                _check_agreement(workload, ours, name, entry)
            times = _best_times([ours, *theirs.values()], rounds, clock)
            ratios[workload.name] = [times[0] / time for time in times[1:]]
            cells = [*(f"{1000 * time:.2f}" for time in times), *(f"{ratio:.2f}" for ratio in ratios[workload.name])]
            _row(workload.name, *cells, note=f"fell back in {ours.fallback}" if ours.fallback else "")
        _row_of_means("geometric mean", list(ratios.values()))
        if ratios.pop("LRN", None) and ratios:  # torch has no kernel for it, so that row flatters us
            _row_of_means("geometric mean without LRN", list(ratios.values()))
