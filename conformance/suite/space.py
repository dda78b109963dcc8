"""The axes along which a crossed entry varies, and the limits that fit them to its op."""

import itertools
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from conformance.inputs.regimes import REGIMES, family_of

Sizes = dict[str, int]

LANES = 8
GRAD = "grad"  # as an array's name: the upstream gradients


@dataclass(frozen=True)
class Space:
    dtypes: Sequence[str]
    usual: Mapping[str, int]  # each symbol's size where nothing asks for another; the first are the first to shrink
    least: Mapping[str, int]
    long: Sequence[str]  # the symbols that something is summed along
    elements: Callable[[Sizes], int]  # in all inputs together
    ranks: Mapping[str, int]  # of each array that can be laid out
    data: Sequence[str]  # the float inputs that take a regime
    masks: str | None  # the input that may hold a mask
    optional: Sequence[str]
    attrs: Mapping[str, Sequence[Any]]
    forward_only: Sequence[str]
    full_only: Sequence[str]

    @property
    def dtype(self) -> str:
        """The one in which most is tried."""
        return "float32" if "float32" in self.dtypes else self.dtypes[0]

    @property
    def main(self) -> str:
        """The symbol of a row's length."""
        return self.long[0] if self.long else list(self.usual)[-1]

    @property
    def presences(self) -> list[dict[str, Any]]:
        """With all optional inputs, and with none."""
        return [{}, {"without": list(self.optional)}] if self.optional else [{}]

    def regimes(self, *kinds: str) -> list[str]:
        """The regimes of these kinds that some input can take."""
        return [name for name, r in REGIMES.items() if r.kind in kinds and (r.kind != "mask" or self.masks)]

    def targets(self, regime: str) -> list[dict[str, Any]]:
        """Special values go into one input at a time, or one would hide another. Two huge inputs overflow a product."""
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

    def is_limited(self, regime: str, limit: Sequence[str]) -> bool:
        return regime in limit or family_of(regime) in limit

    def sizes(self, fixed: Mapping[str, int], budget: float = math.inf, *, aligned: bool = False) -> Sizes:
        """The `fixed` sizes, and the usual ones for the rest: if `aligned`, multiples of 8 as far as `budget` goes."""
        sizes = {symbol: -(-n // LANES) * LANES if aligned else n for symbol, n in self.usual.items()}
        sizes |= {symbol: max(n, self.least[symbol]) for symbol, n in fixed.items()}
        for symbol in self.usual:
            if symbol not in fixed and self.elements(sizes) > budget:
                sizes[symbol] = self.usual[symbol]
        return sizes

    def corners(self, long: int, short: int, budget: int) -> list[Sizes]:
        """Two axes at a time, both past a whole tile, where that comes within `budget`."""
        pairs = (self.sizes({a: long, b: short}) for a, b in itertools.combinations(self.usual, 2))
        return [sizes for sizes in pairs if self.elements(sizes) <= budget]

    def stretched(self, symbol: str, length: int, budget: int) -> Sizes:
        """One long axis. The others are multiples of 8, or as small as it takes to come within `budget`."""
        sizes = self.sizes({symbol: length}, aligned=length % LANES == 0)
        for other in self.usual:
            for smaller in (self.usual[other], max(self.least[other], 2 if other == self.main else 1)):
                if other != symbol and self.elements(sizes) > budget:
                    sizes[other] = smaller
        return sizes
