"""Expressions that together reach every entry of the table. Each name in `INPUTS` that one uses is an input of it."""

import re
import zlib

import torch
import torch.nn.functional as F

from conformance.pytorch.ops import tensors_in

INF, NAN = float("inf"), float("nan")


def normal(*shape):
    return lambda: torch.randn(shape, dtype=torch.float64)


def uniform(low, high, *shape):
    return lambda: low + (high - low) * torch.rand(shape, dtype=torch.float64)


def integers(end, *shape):
    return lambda: torch.randint(end, shape)


INPUTS = {
    **dict.fromkeys(("x", "y", "z"), normal(3, 4, 5)),
    **dict.fromkeys(("a", "b"), normal(6, 37)),
    **dict.fromkeys(("c4", "d4"), normal(4)),
    **dict.fromkeys(("row", "row2"), normal(5)),
    **dict.fromkeys(("k", "v"), normal(2, 2, 9, 8)),
    "s": normal(),
    "col": normal(4, 1),
    "empty": normal(0, 5),
    "long": normal(37),
    "square": normal(5, 5),
    "wide": uniform(-30, 30, 6, 37),
    "p": uniform(0.2, 3, 3, 4, 5),
    "p4": uniform(0.5, 2, 4),
    "u": uniform(-0.95, 0.95, 3, 4, 5),
    "chance": uniform(0.05, 0.95, 3, 4, 5),
    "line": normal(2, 4, 11),
    "image": normal(2, 4, 7, 8),
    "volume": normal(2, 4, 5, 4, 6),
    "W1": normal(4, 2, 3),
    "W2": normal(4, 4, 3, 2),
    "W3": normal(4, 1, 2, 3, 2),
    "q": normal(2, 4, 7, 8),
    "bias": normal(7, 9),
    "n": integers(9, 3, 4, 5),
    "ids": integers(4, 7),
    "places": integers(4, 2, 3, 4),
    "labels": integers(37, 6),
    "order": lambda: torch.rand(3, 4, 5).argsort(-1)[..., :3].contiguous(),
    "m": lambda: torch.rand(3, 4, 5) < 0.5,
    "seen": lambda: (torch.rand(7, 9) < 0.6) & (torch.arange(7) != 2)[:, None],
}


def lines(text):
    return [each.strip() for line in text.strip().splitlines() for each in line.split(";")]


_ANYWHERE = "exp exp2 expm1 sin cos tan sinh cosh tanh atan asinh erf erfc sigmoid neg abs relu sign sgn square"
_STEPS = "floor ceil trunc round frac isnan isinf isfinite signbit logical_not"
_ACTIVATIONS = "silu gelu elu selu celu leaky_relu softplus hardtanh relu6 hardswish hardsigmoid mish logsigmoid"
_SHRINKING = "softsign softshrink hardshrink tanhshrink"
_BINARY = "add sub rsub mul div hypot logaddexp atan2 maximum minimum fmax fmin eq ne lt le gt ge"

ELEMENTWISE = [
    *(f"(2 * x).{name}()" if name in _STEPS else f"x.{name}()" for name in f"{_ANYWHERE} {_STEPS}".split()),
    *(f"p.{name}()" for name in ("log", "log1p", "log2", "log10", "sqrt", "rsqrt", "reciprocal")),
    *(f"F.{name}(wide / 8)" for name in f"{_ACTIVATIONS} {_SHRINKING}".split()),
    *(f"torch.{name}({operands})" for name in _BINARY.split() for operands in ("x, col", "s, row")),
    *(f"p ** {exponent}" for exponent in (0, 1, 2, 3, 4, 0.5, -0.5, -1, -2, 1.7)),
    *lines("""
    u.asin(); u.acos(); u.atanh(); (p + 1).acosh(); wide.asinh(); chance.logit(); empty.exp(); s.tanh(); n.sqrt() * x
    x + 0.1; 0.3 - x; x * 0.7; x / 0.3; 0.3 / p; x.add(y, alpha=0.3); x.sub(col, alpha=-2); empty + row; x * n; x + m
    x / (n + 1); x * m; x > 0.3; x <= n; (x > 0) + n; (x > 0) * 0.1 + y; x ** 3; 2 ** x; p ** x; x ** (n % 3)
    x.div(p, rounding_mode='floor'); x.div(0.3, rounding_mode='trunc'); (x // p).detach(); x % p; x % -0.7; x.fmod(p)
    x.fmod(0.3); (x > 0) & m; (x > 0) | (y > 0); (x > 0) ^ m; ~(x > 0); x.logical_and(m); m.logical_or(x > 0)
    m.logical_xor(x > 0); x.argmax(1) // 2; x.argmax(1) % 3; x.argmax(1) & 1; (x * 3).long(); x.bool()
    x.round(decimals=1); x.clamp(-0.3, 0.6); x.clamp(min=row); x.clamp(y, y + 1); x.clamp(0.5, 0.2); x.clamp_min(0.1)
    x.clamp_max(col); torch.where(m, x, row); torch.where(x > y, 0.1, z); x.masked_fill(m, 0.3); x.masked_fill(y > 0, s)
    x.lerp(y, 0.3); x.lerp(y, 0.9); x.lerp(row, chance); x.addcmul(y, z, value=0.3); x.addcdiv(y, p, value=-0.1)
    F.gelu(wide / 8, approximate='tanh'); F.softplus(wide, 2, 10); F.softplus(x, 3, 1); F.leaky_relu(x, -0.3)
    F.elu(x, 0.3); F.hardtanh(x, -0.3, 0.7); F.glu(x, 1); F.prelu(x, c4); F.threshold(x, 0.1, 0.7); x.xlogy(p)
    x.masked_fill(m, NAN).nan_to_num(0.3); x.masked_fill(m, INF).nan_to_num(0, 2, 3); x.masked_fill(m, NAN).fmax(y)
    x.copysign(y); F.dropout(x, 0.5, training=False) * 2; x.float().double().to(x.dtype) * 3; x.sinc()
    """),
]

MOVEMENT = lines("""
    x.clone(); x[...]; x.view(-1, 10); x.mT.reshape(-1); s.view(1, 1); empty.reshape(5, 0); x.flatten(1); col.squeeze()
    col.squeeze(0); col.squeeze((0, -1)); col.squeeze(()); s.squeeze(0); x.unsqueeze(-2); x.permute(2, 0, -2); a.t()
    row.t(); x.transpose(0, -1); s.transpose(0, -1); x.flip(0, -1); x.flip([]); s.flip(0); x.repeat(2, 1, 2, 1)
    row.repeat(0); x.tril(); x.triu(1); x.tril(-2); x.diagonal(1, -1, 0); row.diag(); x.roll(2, 1)
    x.roll((1, -2, 7), (0, 2, 1)); x.roll(3); col.expand(2, -1, 3); s.expand(2); x[1:, ::2, -3:]; x[:, 3:1]; x[-9:9]
    x[-1, :, 2]; x.narrow(2, -3, 2); x.split(2, -1); x.split([1, 0, 3], 1); x.chunk(3, 2); x.unbind(1)
    x.unsafe_split(2); empty.split(2); x.unsafe_split_with_sizes([1, 2]); torch.stack([x, y], -1); torch.stack([s, s])
    torch.cat([x, y, x], -2); torch.cat([empty, square]); torch.cat([x, x.new_empty(0)], 2); torch.cat([x, n])
    x.repeat_interleave(2, 1); F.pad(x, (1, 2)); F.pad(x, (-1, 2, 1, -2), value=0.3); F.pad(x, (2, 1), 'reflect')
    F.pad(x, (1, 2), 'circular'); F.pad(image, (1, 2, 3, 0), 'reflect'); F.pad(image, (1, 2, 0, 3), 'replicate')
    F.pixel_shuffle(image, 2); x.slice_scatter(y[:, :2], 1, 0, None, 2); x.select_scatter(y[0], 0, -1)
    x.unfold(2, 3, 2); F.unfold(image, 2); F.fold(line[..., :6], (3, 4), 2); aten.copy(x, row).detach(); aten.alias(x)
    x + torch.tensor([0.1], dtype=x.dtype); aten.lift_fresh_copy(x); x * torch.full((5,), 0.3)
    torch.full_like(x, 0.3) * x; x.clone().fill_(s); x.new_full((5,), 0.1) + x; x + torch.zeros(5) + torch.ones(5)
    torch.zeros_like(x) + torch.ones_like(x) * x; x.new_zeros(5) + x.new_ones(5) * x; x.clone().zero_() + y
    torch.empty(5).fill_(2) * x; x.new_empty(5).copy_(row); torch.empty_like(x).copy_(y)
    torch.empty_strided((5,), (2,)).fill_(2) * x; x.new_empty_strided([5], [1]).copy_(row)
    torch.empty_permuted((4, 5), (1, 0)).fill_(2) * x; torch.arange(5, dtype=x.dtype) * x; torch.eye(5) * square
    torch.arange(0.1, 1, 0.2, dtype=x.dtype) * x; torch.linspace(-1, 2, 5, dtype=x.dtype) * x; F.one_hot(ids, 4) * c4
""")

INDEXING = [
    *lines("""
    x[:, ids]; x[:, -ids]; x[ids % 3, :, ids]; x[m]; x[:, m[0]]; x[:, ids[:0]]; aten._unsafe_index(x, [None, ids])
    x.index_select(-2, ids); x.index_select(1, ids[0]); s.index_select(0, ids[:1] * 0); x.take(ids)
    F.embedding(places, square); F.embedding(ids, square, 2); F.embedding(ids[0], square); F.embedding(ids[:0], square)
    F.embedding(ids, square, scale_grad_by_freq=True); x.gather(1, places); x.gather(-1, order)
    s.gather(0, ids[:2] * 0); row.gather(0, ids[0]); x.gather(2, x.argmax(2, keepdim=True)); x.index_fill(1, ids, 0.3)
    x.index_put((m,), s); square.index_put((ids,), row, accumulate=True); aten._unsafe_index_put(x, [ids[:1] % 3], s)
    aten._index_put_impl(square, [ids], row, True); x.index_add(1, ids[:4], y, alpha=0.3)
    x.scatter(2, order, y[..., :3]); x.scatter(-1, order, 0.3); x.scatter_add(1, n % 4, y)
    x.scatter_add(1, places, y).detach(); s.scatter_add(0, ids[0] * 0, s); x.masked_scatter(m, y)
    x.index_copy(2, order[0, 0], y[..., :3]); torch.zeros_like(x).scatter(2, x.argmax(2, keepdim=True), 1.0) * y
    """),
    *(
        f"x.scatter_reduce(1, places, y[:2, :3, :4], '{how}', include_self={own})"
        for how in ("sum", "mean", "prod", "amax", "amin")
        for own in (True, False)
    ),
]

_AXES = ("x, -1", "x, (0, 2), keepdim=True", "x, []", "s, 0", "a, 1")
REDUCTIONS = [
    *(f"torch.{name}({given})" for name in ("sum", "mean", "amax", "amin") for given in _AXES),
    *(f"torch.{name}({given})" for name in ("max", "min", "argmax", "argmin", "prod") for given in ("x", "x, 1, True")),
    *(f"torch.{name}({given})" for name in ("var", "std", "var_mean") for given in ("a", "x, (0, -1), keepdim=True")),
    *(f"{x}.{name}" for name in ("cumsum(-1)", "cumprod(0)", "logcumsumexp(-1)", "logsumexp(0)") for x in "xas"),
    *(f"{x}.{name}({dim})" for name in ("softmax", "log_softmax") for x, dim in (("a", -1), ("a", 0), ("s", 0))),
    *(f"torch.linalg.vector_norm(x, {order}, (0, 2))" for order in (0, 1, 2, 3, 0.5, "INF", "-INF")),
    *lines("""
    empty.sum(0); empty.prod(0); empty.softmax(1); empty.cumsum(0); empty.logsumexp(0); s.max(0); s.argmax(0)
    (x > 0).sum(1); (x > 0).cumsum(1); x.sum(1, dtype=torch.float64); (x > 1).any(); (x > 1).any(1); x.any(0)
    (x > -1).all((0, 1), True); (x > -1).all(()); x.var(1, correction=0); torch.std_mean(x, 2); x.norm(); x.aminmax()
    wide.softmax(1); wide.log_softmax(0); (a + 20).log_softmax(1); (a + 20).log_softmax(0); wide.logsumexp((0, 1), True)
    aten._safe_softmax(bias.masked_fill(~seen, -INF), -1); F.normalize(x); F.cosine_similarity(x, y); x.nansum(1)
    x.topk(2); x.topk(3, 1, largest=False); x.topk(0); s.topk(1); x.sort(0); x.sort(descending=True); s.sort()
    x.round().sort(dim=1, descending=True, stable=True)[1]; x.sort(stable=True); x.argsort(1); square.trace(); x.diff()
    F.mse_loss(x, y); F.l1_loss(x, y, reduction='sum'); F.smooth_l1_loss(x, y); F.huber_loss(x, y, 'none', 0.3)
    F.cross_entropy(a, labels); F.cross_entropy(a, labels, long.abs().detach(), ignore_index=3, label_smoothing=0.1)
    F.nll_loss(a, labels, reduction='none'); F.cross_entropy(x, n[:, 0] % 4); F.cross_entropy(x, chance)
    F.binary_cross_entropy(chance, m.to(x.dtype)); F.binary_cross_entropy_with_logits(x, chance)
    F.kl_div(x, chance, reduction='batchmean'); F.triplet_margin_loss(x[0], y[0], z[0])
    """),
]

LAYERS = lines("""
    a @ b.T; x @ y.mT; a @ long; long @ long; x @ square; empty.T @ empty; row.outer(c4); F.linear(x, square, row)
    torch.addmm(s, a, b.T, beta=0.3, alpha=-0.7); torch.addmm(s * NAN, a, b.T, beta=0).detach(); row.addmv(square, row2)
    torch.baddbmm(col, x, y.mT, alpha=0.3); torch.einsum('bij,bkj,k->ik', x, y, c4); torch.einsum('ii->i', square)
    F.conv1d(line, W1, c4, 2, 3, 2, 2); F.conv2d(image, W2); F.conv2d(image, W2, c4, (2, 3), (1, 0), (1, 2))
    F.conv2d(image[0], W2[..., :1], padding='same'); F.conv3d(volume, W3, c4, (1, 2, 2), 1, groups=4)
    F.conv2d(image[:0], W2); F.conv_transpose1d(line, W1, c4, 3, 2, 1, 2); F.conv_transpose2d(image, W2)
    F.conv_transpose2d(image, W2, c4, (2, 1), 1, (1, 1), 1, (1, 2)); F.conv_transpose3d(volume, W3, None, 2, groups=2)
    F.max_pool1d(line, 3, 2); F.max_pool2d(image, 2); F.max_pool2d(image, 3, 2, 1, ceil_mode=True, return_indices=True)
    F.max_pool2d(image[0], (2, 3), 1, (1, 0), 2); F.max_pool3d(volume, 2, (1, 2, 3), 1, return_indices=True)
    F.avg_pool1d(line, 3, 2, 1); F.avg_pool2d(image, 2); F.avg_pool2d(image, 3, 2, 1, True); F.lp_pool2d(image, 2, 2)
    F.avg_pool2d(image[0], (3, 2), 2, 1, True, False); F.avg_pool2d(image, 3, 2, 1, True, divisor_override=5)
    F.avg_pool3d(volume, 3, (1, 2, 2), 1, True, False); F.adaptive_avg_pool2d(image, (3, 5))
    F.adaptive_avg_pool1d(x, 7); F.adaptive_avg_pool2d(image[0], (7, 2)); F.adaptive_avg_pool2d(image, 1)
    F.adaptive_avg_pool3d(volume, (2, 3, 4)); F.adaptive_max_pool2d(image, (3, 5), True); F.adaptive_max_pool1d(line, 4)
    F.adaptive_max_pool3d(volume[0], 3, True); F.batch_norm(image, None, None, c4, d4, True)
    F.batch_norm(image.mT + 3, None, None, None, d4, True, eps=0.1)
    F.batch_norm(image, col.detach()[:, 0], p4.detach(), c4, d4)
    F.batch_norm(x.mT[..., ::2].mT, c4.detach()[:2], p4.detach()[:2])
    (F.batch_norm(x + 1, mean := c4.detach() * 1, var := p4.detach() * 1, None, None, True, 0.3), mean, var)
    aten._native_batch_norm_legit(x, c4, d4, x.new_zeros(4), x.new_ones(4), True, 0.1, 1e-5)[0]; F.instance_norm(image)
    F.layer_norm(x, (5,), row, row2); F.layer_norm(x + 3, (4, 5), eps=0.1); F.layer_norm(a, (37,), long)
    F.group_norm(image, 2, c4, d4); F.group_norm(x + 3, 4); F.rms_norm(a, (37,), long); F.local_response_norm(x, 3)
    torch._weight_norm(x[0], col); sdpa(q, k, v, enable_gqa=True); sdpa(q[:, :2], k, v, is_causal=True, scale=0.3)
    sdpa(q[:, :2], k, v, bias.detach()); sdpa(q[:, :2], k, v, seen); sdpa(x, y, z, is_causal=True)
""") + [
    f"F.interpolate({x}, {size}, mode='{mode}'{aligned})"
    for x, smooth in (("line", ["linear"]), ("image", ["bilinear", "bicubic"]), ("volume", ["trilinear"]))
    for mode in ("nearest", "nearest-exact", *smooth)
    for size, aligned in (("scale_factor=1.7", ""), ("3", ", align_corners=True" * (mode in smooth)))
]

RECURRENT = lines("""
    lstm(x); lstm_without_bias(x); gru(x); rnn(x)
""")
_NETWORKS = {
    "lstm": ("LSTM", {"bidirectional": True}),
    "lstm_without_bias": ("LSTM", {"bias": False, "num_layers": 2, "batch_first": True}),
    "gru": ("GRU", {}),
    "rnn": ("RNN", {"nonlinearity": "relu"}),
}

SAMPLES = [*ELEMENTWISE, *MOVEMENT, *INDEXING, *REDUCTIONS, *LAYERS, *RECURRENT]
_NAMES = {
    "torch": torch,
    "F": F,
    "aten": torch.ops.aten,
    "sdpa": F.scaled_dot_product_attention,
    "INF": INF,
    "NAN": NAN,
}


def build(sample, dtype, seed=0):
    """The sample as a function that returns a tuple of tensors, and its inputs."""
    code = compile(sample, sample, "eval")
    names = [name for name in code.co_names if name in INPUTS and re.search(rf"(?<![.\w]){name}\b", sample)]
    torch.manual_seed(zlib.crc32(sample.encode()) + seed)
    inputs = [x.to(dtype) if x.is_floating_point() else x for x in (INPUTS[name]() for name in names)]
    networks = {
        name: getattr(torch.nn, kind)(5, 3, **options).to(dtype).requires_grad_(False)
        for name, (kind, options) in _NETWORKS.items()
        if name in code.co_names
    }

    def function(*tensors):
        return tuple(tensors_in(eval(code, _NAMES | networks | dict(zip(names, tensors, strict=True)))))

    return function, inputs
