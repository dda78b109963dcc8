"""A pre-norm transformer layer of width 768: as one formula, as a NumPy kernel that can have a fault, and in torch."""

import numpy as np
from ml_dtypes import bfloat16

from tests.real_sizes.products import through

WIDTH, HEADS, HIDDEN = 768, 12, 3072
EPS = 1e-5
SCALE = (WIDTH // HEADS) ** -0.5
GELU_SLOPE, GELU_CUBIC = (2 / np.pi) ** 0.5, 0.044715

PRODUCTS = ("query", "key", "value", "scores", "mix", "out", "up", "down")
FAULTS = (*(f"{name}_{side}" for name in PRODUCTS for side in ("left", "right")), "unbiased_variance")


def draw(seed=0, tokens=64):
    """The layer's inputs, with weights of GPT-2's initial scale, and a gradient for its output."""
    rng = np.random.default_rng(seed)
    x, gy = rng.standard_normal((2, tokens, WIDTH), np.float32)
    gamma1, gamma2 = 1 + 0.1 * rng.standard_normal((2, WIDTH), np.float32)
    beta1, beta2 = 0.1 * rng.standard_normal((2, WIDTH), np.float32)
    shapes = [(WIDTH, WIDTH)] * 4 + [(WIDTH, HIDDEN), (HIDDEN, WIDTH)]
    Wq, Wk, Wv, Wo, Wup, Wdown = (0.02 * rng.standard_normal(shape, np.float32) for shape in shapes)
    return (x, gamma1, beta1, Wq, Wk, Wv, Wo, gamma2, beta2, Wup, Wdown), gy


def _split_heads(a):
    return a.reshape(a.shape[0], HEADS, -1).swapaxes(0, 1)


def _join_heads(a):
    return a.swapaxes(0, 1).reshape(-1, WIDTH)


def layer(x, gamma1, beta1, Wq, Wk, Wv, Wo, gamma2, beta2, Wup, Wdown):
    """The formula, as a user writes it."""

    def norm(a, gamma, beta):
        return (a - a.mean(-1, keepdims=True)) / np.sqrt(a.var(-1, keepdims=True) + EPS) * gamma + beta

    h = norm(x, gamma1, beta1)
    q, k, v = (_split_heads(h @ W) for W in (Wq, Wk, Wv))
    scores = q @ k.mT * SCALE
    weights = np.exp(scores - scores.max(-1, keepdims=True))
    x = x + _join_heads(weights / weights.sum(-1, keepdims=True) @ v) @ Wo
    u = norm(x, gamma2, beta2) @ Wup
    return x + 0.5 * u * (1 + np.tanh(GELU_SLOPE * (u + GELU_CUBIC * u**3))) @ Wdown


def _product(name, a, b, fault):
    """`a @ b`, and the function from its gradient to those of `a` and `b`. The next three return the like."""
    a = through(bfloat16, a) if fault == f"{name}_left" else a
    b = through(bfloat16, b) if fault == f"{name}_right" else b
    return a @ b, lambda g: (g @ b.mT, a.mT @ g)


def _norm(x, gamma, beta, fault):
    count = WIDTH - 1 if fault == "unbiased_variance" else WIDTH
    centred = x - x.mean(-1, keepdims=True)
    inverse = 1 / np.sqrt((centred * centred).sum(-1, keepdims=True) / count + EPS)
    unit = centred * inverse

    def back(g):
        gu = g * gamma
        gx = (gu - gu.mean(-1, keepdims=True) - unit * (gu * unit).sum(-1, keepdims=True) / count) * inverse
        return gx, (g * unit).sum(0), g.sum(0)

    return unit * gamma + beta, back


def _softmax(scores):
    weights = np.exp(scores - scores.max(-1, keepdims=True))
    p = weights / weights.sum(-1, keepdims=True)
    return p, lambda g: p * (g - (g * p).sum(-1, keepdims=True))


def _gelu(u):
    t = np.tanh(GELU_SLOPE * (u + GELU_CUBIC * u * u * u))
    slope = 0.5 * (1 + t + u * (1 - t * t) * GELU_SLOPE * (1 + 3 * GELU_CUBIC * u * u))
    return 0.5 * u * (1 + t), lambda g: g * slope


def in_numpy(inputs, gy, fault=None):
    """The output and the inputs' gradients. A fault such as `up_left` rounds that operand to bfloat16."""
    x, gamma1, beta1, Wq, Wk, Wv, Wo, gamma2, beta2, Wup, Wdown = inputs
    h, norm1_back = _norm(x, gamma1, beta1, fault)
    q, query_back = _product("query", h, Wq, fault)
    k, key_back = _product("key", h, Wk, fault)
    v, value_back = _product("value", h, Wv, fault)
    scores, scores_back = _product("scores", _split_heads(q), _split_heads(k).mT, fault)
    p, softmax_back = _softmax(scores * SCALE)
    mixed, mix_back = _product("mix", p, _split_heads(v), fault)
    attended, out_back = _product("out", _join_heads(mixed), Wo, fault)
    middle = x + attended
    h, norm2_back = _norm(middle, gamma2, beta2, fault)
    u, up_back = _product("up", h, Wup, fault)
    activated, gelu_back = _gelu(u)
    update, down_back = _product("down", activated, Wdown, fault)

    g, gWdown = down_back(gy)
    g, gWup = up_back(gelu_back(g))
    g, ggamma2, gbeta2 = norm2_back(g)
    gmiddle = gy + g
    g, gWo = out_back(gmiddle)
    gp, gv = mix_back(_split_heads(g))
    gq, gk = scores_back(softmax_back(gp) * SCALE)
    from_q, gWq = query_back(_join_heads(gq))
    from_k, gWk = key_back(_join_heads(gk.mT))
    from_v, gWv = value_back(_join_heads(gv))
    g, ggamma1, gbeta1 = norm1_back(from_q + from_k + from_v)
    return middle + update, (gmiddle + g, ggamma1, gbeta1, gWq, gWk, gWv, gWo, ggamma2, gbeta2, gWup, gWdown)


def in_torch(inputs, gy):
    """The same from torch's fused kernels and autograd."""
    import torch
    from torch.nn import functional as F

    leaves = [torch.tensor(a, requires_grad=True) for a in inputs]
    x, gamma1, beta1, Wq, Wk, Wv, Wo, gamma2, beta2, Wup, Wdown = leaves
    h = F.layer_norm(x, (WIDTH,), gamma1, beta1, EPS)
    x = x + _join_heads(F.scaled_dot_product_attention(*(_split_heads(h @ W)[None] for W in (Wq, Wk, Wv)))[0]) @ Wo
    y = x + F.gelu(F.layer_norm(x, (WIDTH,), gamma2, beta2, EPS) @ Wup, approximate="tanh") @ Wdown
    return y.detach().numpy(), tuple(g.numpy() for g in torch.autograd.grad(y, leaves, torch.tensor(gy)))
