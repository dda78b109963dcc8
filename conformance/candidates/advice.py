"""The likely cause of wrong values, where the circumstances of a call show it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from conformance.candidates.calling import POISONED
from conformance.candidates.matching import Matching
from conformance.candidates.variations import GIVEN, PARAMETERS
from conformance.checks.repeats import same_bits
from conformance.results.failures import Failure

_STALE = "something that it derived from one is not renewed by load_state_dict"


def likely_cause(
    failure: Failure,
    variation: str,
    outputs: Sequence[Any],
    last_outputs: Sequence[Any],
    matching: Matching,
    written: Sequence[str],
    *,
    is_first: bool,
) -> str | None:
    """`written` names the inputs that are results, and `is_first` says that no variation has failed before."""
    pairs = [(np.asarray(a), np.asarray(b)) for a, b in zip(outputs, last_outputs, strict=False)]
    if failure.subject in written:
        return f"the reference overwrites {failure.subject}; if the kernel need not do the same, exclude 'writes'"
    if pairs and failure.seen != "nan" and all(same_bits(*pair) for pair in pairs):
        return "it has the same bits as for the last inputs, so it is cached or was never computed"
    if variation == POISONED and failure.seen == "nan":
        return "new memory is filled with NaN on these data, so the element may never have been written"
    if variation == PARAMETERS and is_first:
        return f"a parameter is ignored, or {_STALE}"
    if variation == GIVEN and matching.unmatched:
        return f"the candidate has no tensor that matches {listed(matching.unmatched)}, so it may hold other weights"
    if variation == GIVEN and matching.differing:
        return f"the candidate was built with other parameters and given the reference's, so perhaps {_STALE}"
    return None


def listed(names: Sequence[str]) -> str:
    return ", ".join(names[:3]) + f" and {len(names) - 3} more" * (len(names) > 3)
