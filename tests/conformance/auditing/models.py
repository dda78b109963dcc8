"""Small models, and ways to read the report of their audit."""

import contextlib
import warnings

import numpy as np
import torch
from torch import nn


class Block(nn.Module):
    def __init__(self, dropout=0.0):
        super().__init__()
        self.norm, self.up, self.act = nn.LayerNorm(8), nn.Linear(8, 40), nn.GELU()
        self.drop, self.down = nn.Dropout(dropout), nn.Linear(40, 8)

    def forward(self, x):
        h = self.norm(x)
        h = nn.functional.scaled_dot_product_attention(h[None], h[None], h[None], is_causal=True)[0]
        return x + self.down(self.drop(self.act(self.up(h))))


class Net(nn.Module):
    def __init__(self, depth=2, dropout=0.0):
        super().__init__()
        torch.manual_seed(0)
        self.layers = nn.Sequential(*(Block(dropout) for _ in range(depth)))

    def forward(self, x):
        return self.layers(x)


class Calling(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.forward = function


def data(*shape, dtype=torch.float32):
    """Making them in float32 calls no op that an audit would count."""
    return torch.from_numpy(np.random.default_rng(1).standard_normal(shape or (2, 5, 8), np.float32)).to(dtype)


@contextlib.contextmanager
def installed(op, kernel):
    """As a backend installs one."""
    with torch.library._scoped_library("aten", "IMPL") as library:
        with warnings.catch_warnings(action="ignore"):
            library.impl(op, kernel, "CPU")
        yield


def slightly_off(op, *args, **kwargs):
    result = op(*args, **kwargs)
    (result if isinstance(result, torch.Tensor) else result[0]).mul_(1.03)
    return result


def failed(report):
    return {(r.call.module, r.op, r.check) for r in report.results if r.verdict == "fail"}


def unjudged(report):
    return {(calls.op, calls.reason): calls.count for calls in report.unjudged if not calls.essential}


def missed(report):
    return [calls.op for calls in report.unjudged if calls.essential]


def verdicts(report):
    return set(report.counts())
