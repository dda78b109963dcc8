"""Cutting work into pieces that stay in the processor's cache."""

ELEMENTS = 2**16  # in one array of a block: a few such arrays fit in L2, and a NumPy call's overhead is small beside it


def blocks(count: int, weight: int, capacity: int = 1) -> list[slice]:
    """Slices of `count` items of `weight` elements. Each has one item, or at most `capacity` times `ELEMENTS`."""
    step = max(1, capacity * ELEMENTS // weight)
    return [slice(start, min(start + step, count)) for start in range(0, count, step)]
