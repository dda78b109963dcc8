"""Whether a looser precision level explains a failure."""

import math
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from conformance.adapters.protocol import FUSED
from conformance.dtypes import HALVES
from conformance.oracle import Judgement

Levels = tuple[str, ...]

_LOOSEST_FIRST = {
    "winograd": "a fast convolution algorithm",
    "narrow": "{} accumulation",
    "fast_accumulate": "a float8 accumulator that is never moved to float32",
    "tf32": "TF32 products",
    "stepwise": "{} rounding after every step",
    "operands": "{} operands in matrix products",
    "unshifted": "rounding before the maximum is subtracted",
    "absolute": "a tanh, sigmoid, softplus, expm1 or log1p of only absolute accuracy",
    "fmax": "a maximum that ignores NaN",
}


@dataclass(frozen=True)
class Diagnosis:
    """`levels` would let the result pass. They are None if they only make the bound too wide to tell."""

    finding: str
    levels: Levels | None
    possible: Levels = ()  # each level that would let it pass or leave it undecided, alone or as one of `levels`
    is_likely: bool = False  # whether the errors look as those levels would make them


def diagnose(
    failure: Judgement,
    judge: Callable[[Levels], Judgement],
    declared: Levels,
    relevant: Container[str],
    arrays: Sequence[np.ndarray],
    errors_look_like: Callable[[Sequence[str]], bool],
) -> Diagnosis | None:
    """The fewest of the `relevant` looser levels at which `judge` does not fail.

    It tries all at once first, so a gross error is cheap.
    """
    dtypes = {x.dtype.name for x in arrays}
    half = next((name for name in HALVES if name in dtypes), None)
    ruled_out = {"tf32"} if half else {"narrow", "stepwise", "operands", *([] if "float32" in dtypes else ["tf32"])}
    looser = [level for level in _LOOSEST_FIRST if level in relevant and level not in (*ruled_out, "fmax")]
    # `fmax` asks for another answer, where the others only widen the bound: so it is tried apart from them.
    tries = [looser] if looser and math.isfinite(failure.score) else []
    if "fmax" not in declared and any(np.isnan(x).any() for x in arrays):
        tries.append([*looser, "fmax"])

    def levels(extra: list[str]) -> Levels:
        return tuple(sorted({*declared, *extra} - set(FUSED)))

    for added in tries:
        if (best := judge(levels(added))).verdict != "fail":
            break
    else:
        return None
    alone = {level: judge(levels([level])) for level in reversed(added)}  # the tightest first
    possible = [level for level in alone if alone[level].verdict != "fail"]
    if passing := [level for level in possible if alone[level].verdict == "pass"]:
        added, best = passing[:1], alone[passing[0]]
    for level in list(added):
        fewer = [other for other in added if other != level]
        if fewer and (judgement := judge(levels(fewer))).verdict != "fail":
            added, best = fewer, judgement
    found = partial(Diagnosis, possible=tuple(sorted({*possible, *added})))
    cause = " and ".join(_LOOSEST_FIRST[level].format(half) for level in added)
    if best.verdict == "inconclusive":
        return found(f"{cause} could explain it, but at {'+'.join(added)} the bound is too wide to tell", None)
    if added == ["fmax"] or errors_look_like(added):
        return found(f"behaves like {cause} ({'+'.join(added)})", levels(added), is_likely=True)
    doubt = f"but nothing shows that it comes from {cause}: check the formula and its constants first"
    return found(f"the level {'+'.join(added)} would hide this error, {doubt}", levels(added))
