"""Matrix products, convolutions, and contractions that reduce to them."""

import math
import string
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from conformance.oracle import bounds
from conformance.oracle.algebra import multiply, saved
from conformance.oracle.bounds import Array, Bounded
from conformance.oracle.graph import Node, Operand, Rule, lift, step, tape
from conformance.oracle.movement import broadcast_to, gather, reshape, sum_to, total, transpose
from conformance.specs.sliding import Convolution, Shape


def matmul(a: Operand, b: Operand) -> Node:
    a, b = lift(a), lift(b)
    if 0 in (a.ndim, b.ndim):
        raise ValueError("matmul: an operand is 0-d")
    if b.ndim == 1:
        y = matmul(a, reshape(b, (*b.shape, 1)))
        return reshape(y, y.shape[:-1])
    if a.ndim != 2 and b.ndim == 2:  # one tall product, so that b's gradient is one too
        rows = reshape(a, (math.prod(a.shape[:-1]), a.shape[-1]))
        return reshape(matmul(rows, b), (*a.shape[:-1], b.shape[1]))
    if a.ndim == 1:
        y = matmul(reshape(a, (1, *a.shape)), b)
        return reshape(y, (*y.shape[:-2], y.shape[-1]))
    return step(
        bounds.contracted(np.matmul, a.bounded, b.bounded, a.shape[-1], tape().arithmetic),
        "other",
        (a, lambda g, _: sum_to(matmul(g, matrix_transpose(saved(b))), a.shape)),
        (b, lambda g, _: sum_to(matmul(matrix_transpose(saved(a)), g), b.shape)),
    )


def matrix_transpose(a: Node) -> Node:
    return transpose(a, (*range(a.ndim - 2), a.ndim - 1, a.ndim - 2))


def convolved(x: Node, W: Node, convolution: Convolution) -> Node:
    return _convolution(
        convolution.output,
        math.prod(W.shape[1:]),
        (x, lambda g, _: deconvolved(g, W, convolution, x.shape[2:])),
        (W, lambda g, _: _weights(x, g, convolution)),
    )


def deconvolved(y: Node, W: Node, convolution: Convolution, size: Shape) -> Node:
    return _convolution(
        partial(convolution.image, size=size),
        W.shape[0] // convolution.groups * math.prod(W.shape[2:]),
        (y, lambda g, _: convolved(g, W, convolution)),
        (W, lambda g, _: _weights(g, y, convolution)),
    )


def _weights(x: Node, y: Node, convolution: Convolution) -> Node:
    return _convolution(
        convolution.weights,
        y.shape[0] * math.prod(y.shape[2:]),
        (x, lambda g, _: deconvolved(y, g, convolution, x.shape[2:])),
        (y, lambda g, _: convolved(x, g, convolution)),
    )


def _convolution(product: Callable[[Array, Array], Array], count: int, *edges: tuple[Node, Rule]) -> Node:
    (data, _), (filters, _) = edges
    arithmetic = tape().arithmetic
    result: Bounded = bounds.contracted(product, data.bounded, filters.bounded, count, arithmetic)
    if "winograd" in arithmetic.levels:
        largest = np.abs(data.value).max(initial=0, where=np.isfinite(data.value))
        reach = product(np.full(data.shape, largest), np.abs(filters.value))
        result = bounds.settled(result.value, result.bound + 4 * count * arithmetic.compute.unit * reach, result.terms)
    return step(result, "other", *edges)


def einsum(subscripts: str, *operands: Operand, optimize: Any = False) -> Node:
    """Contracts the operands from left to right, whatever `optimize` says."""
    nodes = [lift(operand) for operand in operands]
    terms, output = _labels(subscripts, nodes)
    sizes: dict[str, int] = {}
    for term, node in zip(terms, nodes, strict=True):
        sizes |= {label: size for label, size in zip(term, node.shape, strict=True) if sizes.get(label, 1) == 1}
    factors = [_distinct(term, node, sizes) for term, node in zip(terms, nodes, strict=True)]
    result = factors[0]
    for position, factor in enumerate(factors[1:], 2):
        result = _contract(result, factor, output + "".join(terms[position:]), sizes)
    return _arranged(result, output)


def tensordot(a: Operand, b: Operand, axes: Any = 2) -> Node:
    a, b = lift(a), lift(b)
    pairs = (range(-axes, 0), range(axes)) if isinstance(axes, int) else [np.atleast_1d(side) for side in axes]
    left, right = list(string.ascii_lowercase[: a.ndim]), list(string.ascii_uppercase[: b.ndim])
    for i, j in zip(*pairs, strict=True):
        right[j] = left[i]
    output = [label for label in left + right if (left + right).count(label) == 1]
    return einsum(f"{''.join(left)},{''.join(right)}->{''.join(output)}", a, b)


def dot(a: Operand, b: Operand) -> Node:
    a, b = lift(a), lift(b)
    return multiply(a, b) if 0 in (a.ndim, b.ndim) else tensordot(a, b, (-1, max(b.ndim - 2, 0)))


def _labels(subscripts: str, nodes: Sequence[Node]) -> tuple[list[str], str]:
    """Each operand's labels and the output's, with ellipses spelt out."""
    inputs, arrow, output = subscripts.replace(" ", "").partition("->")
    terms = inputs.split(",")
    widths = [node.ndim - len(term) + 3 if "..." in term else 0 for term, node in zip(terms, nodes, strict=True)]
    spare = "".join(letter for letter in string.ascii_letters if letter not in subscripts)[: max(widths)]
    if not arrow:
        output = "..." + "".join(sorted(label for label in inputs if label.isalpha() and inputs.count(label) == 1))
    terms = [term.replace("...", spare[len(spare) - width :]) for term, width in zip(terms, widths, strict=True)]
    return terms, output.replace("...", spare)


def _distinct(term: str, node: Node, sizes: dict[str, int]) -> tuple[str, Node]:
    """An operand at full size, with a label that it repeats taken along the diagonal."""
    node, labels = broadcast_to(node, tuple(sizes[label] for label in term)), "".join(dict.fromkeys(term))
    return labels, node if labels == term else gather(node, partial(np.einsum, f"{term}->{labels}"))


def _arranged(factor: tuple[str, Node], wanted: str) -> Node:
    """Sum over the labels that are not wanted, and put the others in order."""
    labels, node = factor
    node = total(node, [axis for axis, label in enumerate(labels) if label not in wanted])
    kept = [label for label in labels if label in wanted]
    return transpose(node, [kept.index(label) for label in wanted])


def _contract(a: tuple[str, Node], b: tuple[str, Node], needed: str, sizes: dict[str, int]) -> tuple[str, Node]:
    batch = "".join(label for label in a[0] if label in b[0] and label in needed)
    inner = "".join(label for label in a[0] if label in b[0] and label not in needed)
    rows = "".join(label for label in a[0] if label not in b[0] and label in needed)
    columns = "".join(label for label in b[0] if label not in a[0] and label in needed)

    def matrices(factor: tuple[str, Node], *groups: str) -> Node:
        shape = [math.prod(sizes[label] for label in group) for group in groups]
        return reshape(_arranged(factor, "".join(groups)), shape)

    labels = batch + rows + columns
    product = matmul(matrices(a, batch, rows, inner), matrices(b, batch, inner, columns))
    return labels, reshape(product, [sizes[label] for label in labels])
