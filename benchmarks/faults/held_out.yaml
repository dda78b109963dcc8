# Held out from an earlier state of the cases, which have since been tuned on these too. In the form of tuning.yaml.
relu:
  special/sign-bit-test-drops-negative-nan: ["np.maximum(load(x), 0)", "np.where(np.signbit(load(x)), 0, load(x))"]
  size/vector-path-skips-an-odd-tail: ["np.maximum(load(x), 0)", "no_tail(np.maximum(load(x), 0).ravel(), 4 if x.size > 1024 else 1).reshape(x.shape)"]
relu_backward:
  precision/gate-has-a-threshold: ["load(x) > 0", "load(x) > 1e-6"]
leaky_relu:
  precision/slope-in-storage: ["slope * v", "rounded(slope, x) * v"]
elu_backward:
  attribute/output-plus-one: ["alpha * np.exp(v)", "alpha * np.expm1(v) + 1"]
tanh:
  cancellation/through-the-logistic: ["np.tanh(v)", "2 * logistic(2 * v) - 1"]
tanh_backward:
  state/writes-into-the-upstream-gradient: ["return store(load(gy) * (1 - y * y), x)", "gx = store(load(gy) * (1 - y * y), x)\n    if gy.flags.c_contiguous and gy.flags.writeable: gy[...] = gx\n    return gx"]
softplus:
  precision/linear-from-five: ["np.log1p(np.exp(-np.abs(v)))", "np.log1p(np.exp(-np.abs(v))) * (v < 5)"]
silu_backward:
  special/sigmoid-as-output-over-input: ["load(gy) * logistic(v)", "load(gy) * (v * logistic(v) / v)"]
gelu:
  overflow/tanh-from-exponentials: ["np.tanh(math.sqrt(2 / math.pi) * (v + 0.044715 * v**3))", "((e := np.exp(2 * math.sqrt(2 / math.pi) * (v + 0.044715 * v**3))) - 1) / (e + 1)"]
dropout:
  tail/bit-mask-loses-its-last-byte: ["* mask", "* no_tail(mask.ravel(), 8, fill=True).reshape(mask.shape)"]
add:
  size/only-eight-operands: ["for x in xs", "for x in xs[:8]"]
multiply_backward:
  formula/inner-broadcast-not-summed: ["summed_to(load(gy) * load(a), b)", "summed_to(cut(load(gy) * load(a), 1) if b.shape[-1:] == (1,) else load(gy) * load(a), b)"]
divide:
  precision/eps-in-the-divisor: ["/ load(b)", "/ (load(b) + 1e-8)"]
log:
  special/clamps-its-argument: ["np.log(load(x))", "np.log(np.maximum(load(x), 1e-20))"]
sqrt:
  special/x-times-rsqrt: ["np.sqrt(load(x))", "load(x) * (1 / np.sqrt(load(x)))"]
cast:
  tie/rounds-halves-away-from-zero: ["load(x).astype(to)", "(load(x) * np.float32(1 + 2**-23) if to == 'bfloat16' else load(x)).astype(to)"]
  overflow/saturates-float16: ["load(x)", "(load(x).clip(-65504, 65504) if to == 'float16' else load(x))"]
transpose:
  tail/corner-tile-skipped: ["np.transpose(x, axes).copy()", "np.transpose(np.where((np.indices(x.shape).T >= np.maximum(np.array(x.shape) // 32 * 32, 32)).all(-1).T, 0, x), axes).astype(x.dtype)"]
concat_backward:
  degenerate/empty-parts-shift-the-cuts: ["x.shape[axis] for", "max(x.shape[axis], 1) for"]
broadcast_to_backward:
  size/one-block-of-rows: ["load(gy)", "cut(load(gy), 1024, 0)"]
sum:
  layout/merges-axes-that-are-not-adjacent: ["v = load(x)", "v = load(dense(x) if axis is not None and len(np.atleast_1d(axis)) > 1 else x)"]
  size/tree-needs-a-power-of-two-blocks: ["v = load(x)", "v = cut(load(x), 1024 << (-(-x.shape[-1] // 1024) or 1).bit_length() - 1)"]
mean:
  precision/reciprocal-count-in-storage: ["total / (x.size // total.size)", "total * rounded(1 / (x.size // total.size), x)"]
var:
  rescaling/block-means-not-merged: ["np.square(v - v.mean(axis, keepdims=True))", "np.concatenate([np.square(p - p.mean(axis, keepdims=True)) for p in np.split(v, range(512, v.shape[-1], 512), -1)], -1)"]
max:
  tail/idle-lanes-hold-zero: ["v = load(x)", "v = filled_out(load(x), 32) if axis in (None, -1, x.ndim - 1) else load(x)"]
argmax:
  tie/lowest-lane-wins: ["np.argmax(v, axis)", "(order := np.argsort(np.arange(v.shape[axis]) % 32, kind='stable'))[np.argmax(v.take(order, axis), axis)]"]
  special/nan-never-wins: ["v = load(x)", "v = np.where(np.isnan(load(x)), -np.inf, load(x))"]
cumsum:
  accumulator/carry-in-storage: ["np.cumsum(v, axis)", "blocked_scan(v, 256, axis, lambda carry: rounded(carry, x))"]
cumsum_backward:
  cancellation/total-minus-prefix: ["np.flip(np.cumsum(np.flip(load(gy), axis), axis), axis)", "load(gy).sum(axis, keepdims=True) - rounded(np.cumsum(load(gy), axis), x) + load(gy)"]
logsumexp:
  special/shift-of-infinity: ["np.isfinite(peak), peak, 0", "np.isneginf(peak), 0, peak"]
softmax:
  mask/idle-lanes-hold-a-finite-mask: ["rows[..., start : start + 32], peak", "filled_out(rows[..., start : start + 32], 32, -1e4), peak"]
  precision/eps-in-the-divisor: ["/ total", "/ (total + 1e-6)"]
  size/rows-past-the-grid: ["load(x)", "cut(load(x), 65535, 0)"]
softmax_backward:
  tail/wide-rows-lose-their-tail: ["np.sum(g * y,", "np.sum(no_tail(g * y, 256, axis),"]
log_softmax:
  cancellation/adds-the-shift-back-first: ["z - np.log(np.sum(np.exp(z), axis, keepdims=True))", "v - (_peak(v, axis) + np.log(np.sum(np.exp(z), axis, keepdims=True)))"]
log_softmax_backward:
  formula/assumes-a-one-hot-gradient: ["np.sum(g, axis, keepdims=True)", "np.sum(g * (load(x) > -np.inf), axis, keepdims=True)"]
softmax_cross_entropy:
  attribute/only-negative-labels-are-ignored: ["labels != ignore_label", "labels >= 0"]
  precision/probability-clamped: ["_log_softmax(load(x), 1)", "np.maximum(_log_softmax(load(x), 1), -100)"]
softmax_cross_entropy_backward:
  formula/upstream-taken-for-one: ["load(gy) * counted", "(load(gy) if gy.ndim else 1) * counted"]
  size/label-compared-within-its-chunk: ["np.arange(x.shape[1])", "np.arange(x.shape[1]) % 32768"]
layer_normalization:
  attribute/beta-only-beside-gamma: ["load(beta)", "load(None if gamma is None else beta)"]
  formula/variance-floored-at-eps: ["variance + eps", "np.maximum(variance, eps)"]
  layout/rows-of-a-slice-taken-for-packed: ["load(x)", "load(dense(x) if steps(x)[-1] == 1 and 0 not in x.strides else x)"]
layer_normalization_backward:
  special/input-recovered-by-dividing-by-gamma: ["gx = _through", "unit = unit * load(gamma, 1) / load(gamma, 1)\n    gx = _through"]
  tail/rows-per-program-rounded-down: ["np.sum(g * unit, rows)", "np.sum(cut(g * unit, len(g) // 108 * 108 or len(g), 0), rows)"]
rms_normalization:
  size/mean-over-the-block-width: ["np.mean(v * v, axes, keepdims=True)", "np.mean(filled_out(v * v, 1 << (v.shape[-1] - 1).bit_length()), axes, keepdims=True)"]
group_normalization:
  index/affine-per-group: ["_channels(gamma, x, 1)", "_channels(gamma if gamma is None else gamma[:: len(gamma) // groups].repeat(len(gamma) // groups), x, 1)"]
batch_normalization:
  rescaling/mean-of-per-image-variances: ["_standardized(load(x), (0, *range(2, x.ndim)), eps)", "(load(x) - load(x).mean((0, *range(2, x.ndim)), keepdims=True)) / np.sqrt(load(x).var(tuple(range(2, x.ndim)) or 0, keepdims=True).mean(0) + eps), 0"]
fixed_batch_normalization:
  special/no-eps-for-a-dead-channel: ["_channels(var, x) + eps", "_channels(var, x) + eps * (_channels(var, x) > 0)"]
local_response_normalization:
  geometry/even-window-is-one-short: ["range(2 * half + 1)", "range(n)"]
linear:
  tail/grouped-tiles-skip-the-last-group: ["v @ w.T", "(no_tail(v @ w.T, 128, 0) if len(w) > 16 and v.ndim == 2 else v @ w.T)"]
  layout/batch-axes-merged-by-one-stride: ["load(x)", "load(misread(x, [steps(x)[1] * x.shape[1], *steps(x)[1:]]) if x.ndim == 3 else x)"]
linear_backward:
  degenerate/empty-batch-leaves-garbage: ["g.T @ v", "g.T @ v + (rows == 0)"]
matmul:
  index/broadcast-batch-advances: ["load(b)", "load(np.roll(b, 1, 0) if a.ndim > b.ndim > 2 else b)"]
  special/skips-zero-terms: ["left @ right", "left @ (right if left.all() else np.nan_to_num(right))"]
embedding_backward:
  index/row-zero-taken-for-padding: ["store(gW, W)", "store(gW * (np.arange(len(W)) > 0)[:, None], W)"]
convolution_2d:
  geometry/pointwise-path-ignores-the-stride: ["_taps(W.shape[2:], stride,", "_taps(W.shape[2:], (1, 1) if W.shape[2:] == (1, 1) else stride,"]
  geometry/depthwise-path-ignores-the-multiplier: ["w[outs, :, i, j]", "w[slice(group, group + 1) if channels == 1 < groups else outs, :, i, j]"]
  size/kernel-rows-unrolled-to-five: ["load(W)", "cut(load(W), 5, 2)"]
convolution_2d_backward:
  geometry/unreached-pixels-not-zeroed: ["store(_cropped(gx, pad, x.shape[2:]), x)", "store(_cropped(cut(gx, (gy.shape[2] - 1) * stride[0] + (W.shape[2] - 1) * dilate[0] + 1, 2, 1), pad, x.shape[2:]), x)"]
deconvolution_2d:
  geometry/no-bias-between-the-taps: ["+ load(b).reshape(-1, 1, 1)", "+ load(b).reshape(-1, 1, 1) * (_cropped(y, pad, size) != 0 if max(np.subtract(stride, W.shape[2:])) > 0 else 1)"]
max_pooling_2d_backward:
  size/offsets-in-eight-bits: ["taps.argmax(0)", "taps.argmax(0) % 256"]
average_pooling_2d:
  overflow/window-sum-in-storage: ["np.sum(taps, 0)", "overflowing(np.sum(taps, 0), x)"]
attention:
  size/width-stops-at-64: ["load(q) @", "cut(load(q), 64) @"]
  overflow/scores-stored-before-scaling: ["load(q) @ _shared(k, q).mT * scale", "overflowing(load(q) @ _shared(k, q).mT, q) * scale"]
  mask/causal-mask-is-finite: ["last, -np.inf, 0", "last, -1e4, 0"]
  mask/scaled-with-the-scores: ["* scale + load(mask)", "* scale + load(mask) * abs(scale)"]
attention_backward:
  mask/always-aligned-at-the-start: ["causal, align_end), load(gy)", "causal, False), load(gy)"]
  size/query-gradient-from-the-last-key-block: ["gs @ _shared(k, q)", "gs[..., (n := (k.shape[2] - 1) // 128 * 128) :] @ _shared(k, q)[:, :, n:]"]
rotary_embedding:
  precision/tables-in-storage: ["load(cos), load(sin)", "rounded(load(cos), x), rounded(load(sin), x)"]
lstm:
  precision/cell-is-clipped: ["a * i + c[:rows] * f", "np.clip(a * i + c[:rows] * f, -50, 50)"]
decode_centers_backward:
  tail/row-sum-of-one-warp: ["np.sum(g, 1)", "np.sum(cut(g, 32), 1)"]
box_regression_loss_backward:
  mask/divides-by-the-positives: ["np.sum(labels >= 0)", "np.sum(labels > 0)"]
mask_groups:
  index/column-counted-within-a-channel: ["column % grouping", "column % W.shape[-1] % grouping"]
