"""Sending and receiving as steps of the graph.

Backward runs each rank's steps in the reverse of their order, and replying never waits for the other side to ask.
So if forward did not deadlock, backward cannot, provided that it reaches every message. That is what tokens are for:
`send` returns one, a Variable through which backward reaches the send.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from refops.device import HOST, backend_of, get_device
from refops.distributed.channel import Channel, channel_on
from refops.dtypes import FLOATS, float32, supported_dtype
from refops.protocol import Array
from refops.relocation import to_device
from refops.settings import current_settings
from refops.variable import Gradients, Node, Variable, constant, is_tensor, record, to_numpy


def send(x: Any, rank: int, *, comm: Any = None) -> Variable:
    """Send a Variable, or a tuple of them, to `rank`, and return a token. Plain arrays are constants.

    The gradient comes back when backward reaches the token: tie it to the loss, pass it to `recv` as `after`, or call
    its own `backward()`. Its value is zero, on the device and in the dtype of the first float that was sent.
    """
    xs = _variables(x, "send: x")
    for item in xs:
        if item is not None:
            supported_dtype(item.dtype)
    channel = _channel(comm, rank, "send")
    wanted = tuple(current_settings().graph and item is not None and item.requires_grad for item in xs)
    receipt = channel.send(int(rank), _on_host(xs), isinstance(x, tuple | list), wanted)

    def rule(node: Node, upstream: Gradients, needed: Sequence[bool]) -> Gradients:
        _refuse_higher_order("send")
        gradients = (any(wanted) and channel.await_reply(receipt)) or [None] * len(xs)
        return [None if g is None else constant(to_device(g, x.device)) for x, g in zip(xs, gradients, strict=True)]

    return record(xs, [_zero_like(xs)], rule, is_message=any(wanted))[0]


def recv(rank: int, *, device: Any, after: Any = None, comm: Any = None) -> Any:
    """The next Variable, or tuple of them, that `rank` sent, on `device`. Backward returns its gradient to `rank`.

    `after` is a token, or a tuple of them, that backward will reach by way of the floats in the result.
    """
    target, tokens = get_device(device), _tokens([after], "recv: after")
    channel = _channel(comm, rank, "recv")
    message, arrays = channel.receive(int(rank))
    if not current_settings().graph:
        if any(message.wanted):
            channel.decline(int(rank), message)
    elif tokens and not any(array is not None and array.dtype in FLOATS for array in arrays):
        raise TypeError(
            f"recv: the message from rank {rank} holds no floats, so backward would never reach `after` through it; "
            "tie the token to the loss instead"
        )

    def rule(node: Node, upstream: Gradients, needed: Sequence[bool]) -> Gradients:
        if any(message.wanted):
            _refuse_higher_order("recv")
            in_order = iter(upstream)
            gradients = [None if array is None else next(in_order) for array in arrays]
            wanted = [g if wants else None for g, wants in zip(gradients, message.wanted, strict=True)]
            channel.reply(int(rank), message, _on_host(wanted))
        return [None] * len(tokens)

    arrays = to_device(arrays, target)
    present = [array for array in arrays if array is not None]
    results = iter(record(tokens, present, rule, is_message=any(message.wanted)))
    xs = tuple(None if array is None else next(results) for array in arrays)
    return xs if message.is_tuple else xs[0]


def tie(x: Variable, *tokens: Any) -> Variable:
    """`x`, tied to `tokens`: backward from the result runs their messages too, and gives them no gradient.

    Besides a token from `send`, each may be whatever `recv` returned, anything computed from those, or None.
    """
    if not isinstance(x, Variable):
        raise TypeError(f"tie: x must be a Variable, not {type(x).__name__}")
    if x.dtype not in FLOATS:
        raise TypeError(f"tie: x is {x.dtype}, which backward never reaches")
    others = _tokens(tokens, "tie: a token")
    return record([x, *others], [x.array], lambda node, upstream, needed: [*upstream, *[None] * len(others)])[0]


def _variables(x: Any, name: str) -> list[Any]:
    items = list(x) if isinstance(x, tuple | list) else [x]
    for item in items:
        if item is not None and not is_tensor(item):
            raise TypeError(f"{name} must be a Variable, an array or a tuple of them, not {type(item).__name__}")
    return [item if item is None or isinstance(item, Variable) else constant(item) for item in items]


def _tokens(groups: Sequence[Any], name: str) -> list[Variable]:
    return [token for group in groups for token in _variables(group, name) if token is not None and token.requires_grad]


def _channel(comm: Any, rank: Any, caller: str) -> Channel:
    if not isinstance(rank, int | np.integer) or isinstance(rank, bool):
        raise TypeError(f"{caller}: rank must be an int, not {rank!r}")
    channel = channel_on(comm)
    if not 0 <= rank < channel.comm.size:
        raise ValueError(f"{caller}: there is no rank {rank} among {channel.comm.size}; launch more with mpiexec -n")
    return channel


def _on_host(xs: Gradients) -> list[np.ndarray | None]:
    return [None if x is None else to_numpy(x) for x in xs]


def _zero_like(xs: Gradients) -> Array:
    device, dtype = next(((x.device, x.dtype) for x in xs if x is not None and x.dtype in FLOATS), (HOST, float32))
    return backend_of(device).upload(np.zeros((), dtype))


def _refuse_higher_order(caller: str) -> None:
    if current_settings().graph:
        raise NotImplementedError(f"{caller}: gradients cross processes to first order only, so not with create_graph")
