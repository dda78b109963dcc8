"""Kernels that the tests of `conformance.check` share, and reading its report."""

from torch import nn
from torch.nn import functional as F


def verdicts(report, direction="forward"):
    return {r.case.rpartition("/")[2]: r.verdict for r in report.results if r.check == direction}


def failing(report, direction="forward"):
    return {name for name, verdict in verdicts(report, direction).items() if verdict == "fail"}


def reason(report, variation):
    return next(r.reason for r in report.results if r.case.endswith(variation) and r.check == "forward")


def softmax(x):
    return x.softmax(-1)


def stable_softmax(x):
    weights = (x - x.amax(-1, keepdim=True)).exp()
    return weights / weights.sum(-1, keepdim=True)


def naive_softmax(x):
    return x.exp() / x.exp().sum(-1, keepdim=True)


class Forgetful(nn.LayerNorm):
    def forward(self, x):
        return F.layer_norm(x, self.normalized_shape, self.weight)
