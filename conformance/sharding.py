"""Dividing a run among machines."""

import hashlib
import re
from collections.abc import Iterable

from conformance.errors import UsageError

MAX_SHARDS = 10_000


def parse_shard(text: str) -> tuple[int, int]:
    """K and N of `K/N`."""
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*/\s*([0-9]{1,9})\s*", str(text))
    if not match or not 1 <= int(match[1]) <= int(match[2]) <= MAX_SHARDS:
        raise UsageError(f"a shard is K/N, as in 1/4, with K from 1 to N and N up to {MAX_SHARDS:,}; not {text!r}")
    return int(match[1]), int(match[2])


def shard_of(case_id: str, count: int) -> int:
    """It depends on the id alone, so neither a machine's devices nor a new case moves any other case."""
    return int(fingerprint([case_id]), 16) % count + 1


def fingerprint(ids: Iterable[str]) -> str:
    return hashlib.sha256(ascii(sorted(ids)).encode()).hexdigest()[:16]
