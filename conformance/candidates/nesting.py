"""The arrays in arguments and results that nest in lists, tuples, dicts and dataclasses."""

import copy
import dataclasses
from collections.abc import Callable, Iterator
from typing import Any


def renewed(x: Any, name: str, renew: Callable[[Any, str], Any]) -> Any:
    """`x`, with `renew(item, its name)` for each item in its containers. A name is like `parts[0]`."""
    if isinstance(x, dict):
        new = copy.copy(x)
        for key, item in x.items():
            new[key] = renewed(item, f"{name}[{key}]", renew)
        return new
    if isinstance(x, tuple) and hasattr(x, "_fields"):
        return type(x)(*(renewed(item, f"{name}[{at}]", renew) for at, item in enumerate(x)))
    if type(x) is tuple or type(x) is list:
        return type(x)([renewed(item, f"{name}[{at}]", renew) for at, item in enumerate(x)])
    return renew(x, name)


def arrays_in(returned: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Each array in a result, with the keys that lead to it. A lone Python float counts as one."""
    if dataclasses.is_dataclass(returned) and not isinstance(returned, dict | type):
        returned = {field.name: getattr(returned, field.name) for field in dataclasses.fields(returned)}
    if isinstance(returned, tuple | list | dict):
        for key, item in returned.items() if isinstance(returned, dict) else enumerate(returned):
            yield from arrays_in(item, f"{path}[{key}]")
    elif hasattr(returned, "shape") or (type(returned) is float and not path):
        yield path, returned
