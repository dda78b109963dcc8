"""The smallest error that each way of checking catches in a float32 `linear`, against the length K of its sums.

x and W are standard normal. The error is normal noise, as lost precision gives, and its size is its root mean square
over that of the exact result. Drawing needs the `benchmark` extra.
"""

import argparse
import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Literal

import matplotlib.pyplot as plt
import numpy as np
import torch
from matplotlib.lines import Line2D

from conformance import assert_conforms

LENGTHS = [4**power for power in range(2, 9)]
ROWS, COLUMNS = 32, 48
SMALLEST, LARGEST, RESOLUTION = 1e-8, 10.0, 1.05  # of the search; the last is a ratio
OPERAND_BITS = {"tf32": 10, "bfloat16": 7}

Verdict = Literal["pass", "fail", "inconclusive"]


@dataclass(frozen=True)
class Product:
    x: np.ndarray
    W: np.ndarray
    exact: np.ndarray  # in float64
    noise: np.ndarray  # as large as `exact`

    def with_error(self, size: float) -> np.ndarray:
        return (self.exact + size * self.noise).astype(np.float32)

    def right_answers(self) -> dict[str, np.ndarray]:
        total = np.zeros(self.exact.shape, np.float32)
        for left, right in zip(self.x.T, self.W.T, strict=True):
            total += left[:, None] * right
        return {"BLAS": self.x @ self.W.T, "one term at a time": total}

    def error_of_operands(self, bits: int) -> float:
        """The size of the error that comes of rounding x and W to `bits` bits of fraction."""
        parts = (np.frexp(a.astype(np.float64)) for a in (self.x, self.W))
        x, W = (np.ldexp(np.round(np.ldexp(fraction, bits + 1)), exponent - bits - 1) for fraction, exponent in parts)
        return float(np.linalg.norm(x @ W.T - self.exact) / np.linalg.norm(self.exact))


def make_product(length: int, scaled: bool) -> Product:
    rng = np.random.default_rng(length)
    x, W = (rng.standard_normal((count, length), np.float32) for count in (ROWS, COLUMNS))
    W = W * length**-0.5 if scaled else W
    exact, noise = x.astype(np.float64) @ W.astype(np.float64).T, rng.standard_normal((ROWS, COLUMNS))
    return Product(x, W, exact, noise * np.linalg.norm(exact) / np.linalg.norm(noise))


def by_refops(product: Product, y: np.ndarray, **options: Any) -> Verdict:
    try:
        assert_conforms("linear", y, product.x, product.W, **options)
    except AssertionError as error:
        return "fail" if "does not conform" in str(error) else "inconclusive"
    return "pass"


def by_assert_close(product: Product, y: np.ndarray) -> Verdict:
    try:
        torch.testing.assert_close(torch.tensor(y), torch.tensor(product.exact, dtype=torch.float32))
    except AssertionError:
        return "fail"
    return "pass"


def by_allclose(product: Product, y: np.ndarray) -> Verdict:
    return "pass" if np.allclose(y, product.exact, rtol=1e-2, atol=1e-2) else "fail"


Check = Callable[[Product, np.ndarray], Verdict]

CHECKS: dict[str, tuple[Check, str]] = {  # each with its colour
    "refops": (by_refops, "#0b57d0"),
    "refops, worst_case": (partial(by_refops, precision="worst_case"), "#6fa8dc"),
    "torch.testing.assert_close": (by_assert_close, "#d9480f"),
    "allclose at 1e-2": (by_allclose, "#2b8a3e"),
}


@dataclass(frozen=True)
class Point:
    caught: float  # the smallest error that fails, or NaN if none does
    on_right_answers: dict[str, Verdict]

    def gives(self, verdict: Verdict) -> list[str]:
        return [answer for answer, given in self.on_right_answers.items() if given == verdict]

    def __str__(self) -> str:
        notes = [f"rejects {' and '.join(self.gives('fail'))}"] * bool(self.gives("fail"))
        notes += ["inconclusive on a right answer"] * bool(self.gives("inconclusive"))
        return "; ".join(["none" if math.isnan(self.caught) else f"{self.caught:.1e}", *notes])


def smallest_caught(check: Check, product: Product) -> float:
    low, high = SMALLEST, LARGEST
    while high / low > RESOLUTION:
        middle = math.sqrt(low * high)
        low, high = (low, middle) if check(product, product.with_error(middle)) == "fail" else (middle, high)
    return high if high < LARGEST else math.nan


def measure(check: Check, product: Product) -> Point:
    verdicts = {name: check(product, y) for name, y in product.right_answers().items()}
    return Point(smallest_caught(check, product), verdicts)


def draw(curves: dict[str, list[Point]], guides: dict[str, float], data: str, path: Path) -> None:
    plt.rcParams.update({"font.size": 10, "svg.hashsalt": "refops"})  # the salt makes the file repeatable
    figure, axes = plt.subplots(figsize=(8, 5.2), layout="constrained")
    for name, size in guides.items():
        axes.axhline(size, color="0.55", linestyle=":", linewidth=1.2)
        axes.text(1.01, size, f"{name}\noperands", color="0.35", va="center", transform=axes.get_yaxis_transform())
    marks = {"pass": {"marker": "o", "markersize": 5}, "fail": {"marker": "X", "markersize": 9}}
    marks["inconclusive"] = {"marker": "o", "markersize": 7, "markerfacecolor": "white"}
    labels = {"pass": "passes right answers", "fail": "rejects a right answer", "inconclusive": "inconclusive on one"}
    for name, points in curves.items():
        colour, width = CHECKS[name][1], 2.6 if name == "refops" else 1.4
        axes.plot(LENGTHS, [point.caught for point in points], color=colour, linewidth=width, label=name)
        for length, point in zip(LENGTHS, points, strict=True):
            worst = next(verdict for verdict in ("fail", "inconclusive", "pass") if point.gives(verdict))
            axes.plot(length, point.caught, color=colour, **marks[worst])
    axes.set(xscale="log", yscale="log", xlabel="K, the terms in each sum", ylabel="relative error (root mean square)")
    axes.set_title(f"The smallest error caught in a float32 linear, {data}", loc="left")
    axes.set_xticks(LENGTHS, [f"{length:,}" for length in LENGTHS])
    axes.minorticks_off()
    axes.grid(color="0.93")
    axes.spines[["top", "right"]].set_visible(False)
    keys = [Line2D([], [], color="0.3", linestyle="", label=label, **marks[kind]) for kind, label in labels.items()]
    handles = [*axes.get_legend_handles_labels()[0], *keys]
    figure.legend(handles=handles, loc="outside lower center", ncols=2, frameon=False)
    figure.savefig(path, dpi=150, metadata={"Date": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[1] / "docs/sharpness.svg", help="or a .png")
    parser.add_argument("--scaled", action="store_true", help="divide W by sqrt(K), which weakens absolute tolerances")
    options = parser.parse_args()
    curves: dict[str, list[Point]] = {name: [] for name in CHECKS}
    print(f"| K | {' | '.join(CHECKS)} |\n|--:|{'---|' * len(CHECKS)}")
    for length in LENGTHS:
        product = make_product(length, options.scaled)
        for name, (check, _) in CHECKS.items():
            curves[name].append(measure(check, product))
        print(f"| {length:,} | {' | '.join(str(points[-1]) for points in curves.values())} |", flush=True)
    guides = {name: product.error_of_operands(bits) for name, bits in OPERAND_BITS.items()}
    print("", *(f"{name} operands err by {size:.1e}" for name, size in guides.items()), sep="\n")
    draw(curves, guides, "with W scaled by 1/√K" if options.scaled else "on standard normal data", options.out)


if __name__ == "__main__":
    main()
