"""The axes along which a crossed entry varies. docs/inputs.md describes the keys of `cross` that they come from."""

import itertools
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from conformance.inputs.regimes import REGIMES

Sizes = dict[str, int]

LANES = 8  # sizes that are multiples of it fill SIMD vectors exactly, and are called aligned
GRAD = "grad"  # as an array's name: the upstream gradients
# Every layout but `contiguous`, the most revealing first.
MAIN_VIEWS = ("inset", "stepped", "transposed", "reversed", "channels_last")
VIEWS = (*MAIN_VIEWS, "broadcast", "sliced", "unaligned", "shifted")


@dataclass(frozen=True)
class Space:
    cover: str
    dtypes: Sequence[str]
    usual: Mapping[str, int]  # each symbol's default size; to save elements, they shrink in this order
    least: Mapping[str, int]
    long: Sequence[str]  # the symbols that something is summed along
    unbounded: Sequence[str]  # the symbols that may pass 2^15 and 2^16
    elements: Callable[[Mapping[str, Any]], int]  # in all inputs together
    ranks: Mapping[str, int]  # of each array that can be laid out
    data: Sequence[str]  # the float inputs that take a regime
    masks: str | None  # the input that may hold a mask
    optional: Sequence[str]
    bare: Sequence[str]  # those, and any other optional weight or bias: what the plainest kernel does not take
    takes_indices: bool
    attrs: Mapping[str, Sequence[Any]]
    forward_only: Sequence[str]
    full_only: Sequence[str]

    @property
    def dtype(self) -> str:
        """The dtype of every point that names none."""
        return "float32" if "float32" in self.dtypes else self.dtypes[0]

    @property
    def main(self) -> str:
        """The symbol that matters most: the first that is summed along, or else the last."""
        return self.long[0] if self.long else list(self.usual)[-1]

    @property
    def optional_choices(self) -> list[dict[str, Any]]:
        """Two partial points: one with all optional inputs, and one with none of them."""
        return [{}, {"without": list(self.optional)}] if self.optional else [{}]

    @property
    def bare_choices(self) -> list[dict[str, Any]]:
        """Two partial points: one with all inputs, and one with only those that the plainest kernel takes."""
        return [{}, {"without": list(self.bare)}] if self.bare else [{}]

    @property
    def all_attributes(self) -> dict[str, Any]:
        """A partial point with the first value of every attribute."""
        return {name: values[0] for name, values in self.attrs.items()}

    def regimes(self, *kinds: str) -> list[str]:
        """The regimes of these kinds, or of any but `aimed`, that some input can take."""
        usable = [name for name, regime in REGIMES.items() if regime.kind != "mask" or self.masks]
        return [name for name in usable if REGIMES[name].kind in (kinds or ("plain", "extreme", "special", "mask"))]

    def placements(self, regime: str) -> list[dict[str, Any]]:
        """Partial points that say which input gets the regime.

        Special values go into one input at a time, or one NaN would hide another. So does `huge`, or products overflow.
        """
        kind = REGIMES[regime].kind
        if kind == "mask" and len(self.data) > 1:
            return [{"values": regime, "into": self.masks}]
        if (kind == "special" or regime == "huge") and len(self.data) > 1:
            return [{"values": regime, "into": name} for name in self.data if name != self.masks or "nan" in regime]
        return [{"values": regime}]

    def layouts(self, array: str, layouts: Iterable[str]) -> list[str]:
        """Those that differ from `contiguous` at the array's rank."""
        needs = {"transposed": 2, "sliced": 2, "channels_last": 3}
        return [layout for layout in layouts if self.ranks[array] >= needs.get(layout, 1)]

    def shared_layouts(self, layouts: Iterable[str]) -> list[str]:
        """Those that differ from `contiguous` in some array."""
        return self.layouts(max(self.ranks, key=self.ranks.__getitem__), layouts)

    def sizes(self, fixed: Mapping[str, int], budget: float = math.inf, *, aligned: bool = False) -> Sizes:
        """The `fixed` sizes and the usual others. `aligned` rounds those up, as far as `budget` elements allow."""
        sizes = {symbol: -(-n // LANES) * LANES if aligned else n for symbol, n in self.usual.items()}
        sizes |= {symbol: max(n, self.least[symbol]) for symbol, n in fixed.items()}
        for symbol in self.usual:
            if symbol not in fixed and self.elements(sizes) > budget:
                sizes[symbol] = self.usual[symbol]
        return sizes

    def with_ones(self, count: int) -> list[Sizes]:
        """The usual sizes, with each choice of `count` axes at 1. Only an axis that may be 1 is chosen."""
        symbols = [symbol for symbol in self.usual if self.least[symbol] <= 1]
        return [self.sizes(dict.fromkeys(ones, 1)) for ones in itertools.combinations(symbols, count)]

    def corners(self, long: int, short: int, budget: int) -> list[Sizes]:
        """Each pair of axes at sizes that leave a partial tile in both, if that is within `budget` elements."""
        pairs = (self.sizes({a: long, b: short}) for a, b in itertools.combinations(self.usual, 2))
        return [sizes for sizes in pairs if self.elements(sizes) <= budget]

    def with_long_axis(self, symbol: str, length: int, budget: int) -> Sizes:
        """One long axis. The others are multiples of 8, or as small as it takes to come within `budget`."""
        sizes = self.sizes({symbol: length}, aligned=length % LANES == 0)
        for other in self.usual:
            for smaller in (self.usual[other], max(self.least[other], 2 if other == self.main else 1)):
                if other != symbol and self.elements(sizes) > budget:
                    sizes[other] = smaller
        return sizes
