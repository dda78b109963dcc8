"""`einsum`, `tensordot` and `dot`, as matrix products."""

import math
import string
from collections.abc import Sequence
from typing import Any

import numpy as np

from conformance.oracle.build import Operand, broadcast_to, gather, matmul, multiply, numbers, reshape, total, transpose
from conformance.oracle.program import Step


def einsum(subscripts: str, *operands: Operand, optimize: Any = False) -> Step:
    """Contracts the operands from left to right, whatever `optimize` says."""
    steps = numbers(*operands)
    terms, output = _labels(subscripts, steps)
    sizes: dict[str, int] = {}
    for term, step in zip(terms, steps, strict=True):
        sizes |= {label: size for label, size in zip(term, step.shape, strict=True) if sizes.get(label, 1) == 1}
    factors = [_distinct(term, step, sizes) for term, step in zip(terms, steps, strict=True)]
    result = factors[0]
    for position, factor in enumerate(factors[1:], 2):
        result = _contract(result, factor, output + "".join(terms[position:]), sizes)
    return _arranged(result, output)


def tensordot(a: Operand, b: Operand, axes: Any = 2) -> Step:
    a, b = numbers(a, b)
    pairs = (range(-axes, 0), range(axes)) if isinstance(axes, int) else [np.atleast_1d(side) for side in axes]
    left, right = list(string.ascii_lowercase[: a.ndim]), list(string.ascii_uppercase[: b.ndim])
    for i, j in zip(*pairs, strict=True):
        right[j] = left[i]
    output = [label for label in left + right if (left + right).count(label) == 1]
    return einsum(f"{''.join(left)},{''.join(right)}->{''.join(output)}", a, b)


def dot(a: Operand, b: Operand) -> Step:
    a, b = numbers(a, b)
    return multiply(a, b) if 0 in (a.ndim, b.ndim) else tensordot(a, b, (-1, max(b.ndim - 2, 0)))


def _labels(subscripts: str, steps: Sequence[Step]) -> tuple[list[str], str]:
    """Each operand's labels and the output's, with ellipses spelt out."""
    inputs, arrow, output = subscripts.replace(" ", "").partition("->")
    terms = inputs.split(",")
    widths = [step.ndim - len(term) + 3 if "..." in term else 0 for term, step in zip(terms, steps, strict=True)]
    spare = "".join(letter for letter in string.ascii_letters if letter not in subscripts)[: max(widths)]
    if not arrow:
        output = "..." + "".join(sorted(label for label in inputs if label.isalpha() and inputs.count(label) == 1))
    terms = [term.replace("...", spare[len(spare) - width :]) for term, width in zip(terms, widths, strict=True)]
    return terms, output.replace("...", spare)


def _distinct(term: str, step: Step, sizes: dict[str, int]) -> tuple[str, Step]:
    """An operand at full size, with a label that it repeats taken along the diagonal."""
    step, labels = broadcast_to(step, tuple(sizes[label] for label in term)), "".join(dict.fromkeys(term))
    if labels == term:
        return labels, step
    positions = np.arange(step.size).reshape(step.shape)
    return labels, gather(step, np.einsum(f"{term}->{labels}", positions))


def _arranged(factor: tuple[str, Step], wanted: str) -> Step:
    """Sum over the labels that are not wanted, and put the others in order."""
    labels, step = factor
    step = total(step, [axis for axis, label in enumerate(labels) if label not in wanted])
    kept = [label for label in labels if label in wanted]
    return transpose(step, [kept.index(label) for label in wanted])


def _contract(a: tuple[str, Step], b: tuple[str, Step], needed: str, sizes: dict[str, int]) -> tuple[str, Step]:
    batch = "".join(label for label in a[0] if label in b[0] and label in needed)
    inner = "".join(label for label in a[0] if label in b[0] and label not in needed)
    rows = "".join(label for label in a[0] if label not in b[0] and label in needed)
    columns = "".join(label for label in b[0] if label not in a[0] and label in needed)

    def matrices(factor: tuple[str, Step], *groups: str) -> Step:
        shape = [math.prod(sizes[label] for label in group) for group in groups]
        return reshape(_arranged(factor, "".join(groups)), shape)

    labels = batch + rows + columns
    product = matmul(matrices(a, batch, rows, inner), matrices(b, batch, inner, columns))
    return labels, reshape(product, [sizes[label] for label in labels])
