"""The inputs with structure that the case files beside this one name under `make`: offsets and page tables."""

import numpy as np

Made = dict[str, np.ndarray]


def _offsets(rng: np.random.Generator, rows: int, groups: int) -> np.ndarray:
    """Cuts at random points, so the groups are of very different sizes, and some may be empty."""
    return np.array([0, *np.sort(rng.integers(0, rows + 1, groups - 1)), rows])


def experts(rng: np.random.Generator, x: np.ndarray, offsets: np.ndarray) -> Made:
    return {"offsets": _offsets(rng, len(x), len(offsets) - 1)}


def sequences(rng: np.random.Generator, q: np.ndarray, k: np.ndarray, q_offsets: np.ndarray) -> Made:
    """Each sequence has a key for each of its queries, and a share of the other keys as its past."""
    own, past = (_offsets(rng, rows, len(q_offsets) - 1) for rows in (len(q), len(k) - len(q)))
    return {"q_offsets": own, "k_offsets": own + past}


def pages(
    rng: np.random.Generator,
    k_cache: np.ndarray,
    v_cache: np.ndarray,
    tables: np.ndarray,
    lengths: np.ndarray,
    values: str,
) -> Made:
    """Shuffled pages for the given lengths. The caches need a page for each entry of the tables.

    Every other sequence shares a prefix of whole pages with the one before it. The slots that no sequence uses hold
    garbage. Under the regime `nan` they hold NaN, and they alone do.
    """
    most_pages, page_size = tables.shape[1], k_cache.shape[1]
    tables = rng.permutation(len(k_cache))[: tables.size].reshape(tables.shape)
    for i in range(1, len(tables), 2):
        shared = (min(lengths[i - 1 : i + 1]) // page_size + 1) // 2
        tables[i, :shared] = tables[i - 1, :shared]
    sequence, key = np.nonzero(np.arange(most_pages * page_size) < lengths[:, None])
    unused = np.ones(k_cache.shape[:2], bool)
    unused[tables[sequence, key // page_size], key % page_size] = False

    # An ordinary key gives its huge value some weight, and a huge key spoils a maximum that is taken before the mask.
    for cache, sizes in ((k_cache, (1, 1000)), (v_cache, (1000,))):
        cache[unused] = rng.standard_normal(cache[unused].shape) * rng.choice(sizes, (int(unused.sum()), 1, 1))
        if values == "nan":
            cache[np.isnan(cache)] = 1
            cache[unused] = np.nan
    return {"k_cache": k_cache, "v_cache": v_cache, "tables": tables}
