"""Reverse-mode differentiation. Its rules are steps like any other, so a gradient can be differentiated again."""

from collections.abc import Iterable, Sequence

from conformance.oracle.algebra import add, distributed
from conformance.oracle.graph import Node, ancestry, tape


def gradients(seeds: Iterable[tuple[Node, Node]], leaves: Sequence[Node | None]) -> list[Node | None]:
    """The gradient of each leaf, given that of some results. It is None where no result depends on the leaf."""
    pending: dict[Node, Node] = {}

    def send(node: Node, g: Node) -> None:
        if node not in pending:
            pending[node] = g
        elif node.parents and not tape().arithmetic.exact:
            pending[node] = add(distributed(pending[node]), distributed(g))
        else:
            pending[node] = add(pending[node], g)

    for result, seed in seeds:
        send(result, seed)
    for node in ancestry(pending):
        if node.parents:
            g = pending.pop(node)
            for parent, rule in node.parents:
                send(parent, rule(g, node))
    return [None if leaf is None else pending.get(leaf) for leaf in leaves]
