"""Judging gradients, which at a kink or a tie have more than one valid value."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from conformance.oracle.judge import probable, verdict
from conformance.oracle.judge.ties import Sharing
from conformance.oracle.judge.verdict import ExpectedTensor, Judgement, Observed, Tensors
from conformance.oracle.precision import Choice


@dataclass(eq=False, slots=True)
class Gradients:
    """Every valid answer of a backward pass."""

    compute: Callable[[Choice, bool], Tensors]  # runs the pass under a choice, with or without rounding saved results
    margin: int  # the proven allowance, in worst cases
    saves: bool  # whether a library could have saved a result in half precision
    kinks: bool
    ties: bool
    independent: bool  # whether no element of the gradients depends on more than one kink
    sharing: Callable[[], Sharing | None]  # how the gradients depend on the shares of a tie, where that is known
    _computed: dict[tuple[Choice, bool], Tensors] = field(default_factory=dict)

    def under(self, choice: Choice, saving: bool) -> Tensors:
        if (choice, saving) not in self._computed:
            self._computed[choice, saving] = self.compute(choice, saving)
        return self._computed[choice, saving]

    def judge(self, observed: Observed) -> Judgement:
        judgement = self._judge(observed, self.saves)
        if judgement.verdict == "inconclusive" and self.saves:
            # An answer that needs no excuse for saved results is right, however wide that excuse would be.
            strict = self._judge(observed, saving=False)
            return strict if strict.verdict == "pass" else judgement
        return judgement

    def enclosure(self, saving: bool | None = None) -> Tensors:
        """Bounds that hold every valid answer, and perhaps some invalid ones."""
        saving = self.saves if saving is None else saving
        if not (self.kinks or self.ties):
            return self.under("first", saving)
        pairs = zip(self.under("any", saving), self.under("even", saving), strict=True)
        # Rounding needs the margin, and the range of a share does not.
        return tuple(a and b and replace(a, allowance=a.allowance / self.margin + b.allowance) for a, b in pairs)

    def _judge(self, observed: Observed, saving: bool) -> Judgement:
        """Try the usual choices, then all valid ones where they can be listed, and failing that the enclosure."""
        choices: tuple[Choice, ...] = ("first", "even", "last") if self.ties else ("first",)
        for choice in choices:
            judgement = probable.judge_values(self.under(choice, saving), observed)
            if judgement.verdict != "fail" or not (self.kinks or self.ties):
                return judgement
        if not self.ties:
            sides = zip(self.under("first", saving), self.under("last", saving), observed, strict=True)
            judgement = verdict.judge_values(tuple(a and b and _between(a, b, seen) for a, b, seen in sides), observed)
            if judgement.verdict != "fail" or self.independent:
                return judgement
        elif sharing := self.sharing():
            return sharing.judge(self.under("first", saving), observed)
        return verdict.judge_values(self.enclosure(saving), observed)


def _between(a: ExpectedTensor, b: ExpectedTensor, observed: object) -> ExpectedTensor:
    """The answer between two one-sided ones that is nearest to the observed one."""
    seen = np.nan_to_num(verdict.as_array(a, observed).astype(np.float64))
    nearest = np.asarray(np.clip(seen, np.minimum(a.value, b.value), np.maximum(a.value, b.value)))
    validity = replace(a.validity, free=a.free | b.free)
    return replace(a, value=nearest, allowance=np.maximum(a.allowance, b.allowance), validity=validity)
