# The faults that the cases were tuned on. Under each kernel: `kind/name: [old text, new text, ...]`.
relu:
  special/nan-becomes-zero: ["np.maximum(", "np.fmax("]
  special/multiplies-by-the-gate: ["np.maximum(load(x), 0)", "load(x) * (load(x) > 0)"]
  tail/skips-the-last-vector: ["np.maximum(load(x), 0)", "no_tail(np.maximum(load(x), 0).ravel(), 64).reshape(x.shape)"]
relu_backward:
  layout/upstream-taken-for-dense: ["load(gy)", "load(dense(gy))"]
leaky_relu:
  attribute/maximum-needs-a-slope-below-one: ["np.where(v > 0, v, slope * v)", "np.maximum(v, slope * v)"]
leaky_relu_backward:
  attribute/sign-read-from-the-output: ["v = load(x)", "v = load(leaky_relu(x, slope=slope))"]
elu:
  cancellation/exp-minus-one: ["np.expm1(v)", "(np.exp(v) - 1)"]
  overflow/blends-both-branches: ["np.where(v > 0, v, alpha * np.expm1(v))", "(v > 0) * v + (v <= 0) * alpha * np.expm1(v)"]
sigmoid:
  overflow/exp-over-one-plus-exp: ["logistic(v)", "np.exp(v) / (1 + np.exp(v))"]
  precision/clamps-its-argument: ["logistic(v)", "logistic(np.clip(v, -15, 15))"]
sigmoid_backward:
  overflow/squares-the-denominator: ["logistic(v) * logistic(-v)", "np.exp(-v) / (1 + np.exp(-v)) ** 2"]
tanh:
  overflow/ratio-of-exponentials: ["np.tanh(v)", "np.expm1(2 * v) / (np.exp(2 * v) + 1)"]
  special/clamp-swallows-nan: ["np.tanh(v)", "np.tanh(np.fmax(np.fmin(v, 10), -10))"]
softplus:
  overflow/no-threshold: ["np.maximum(v, 0) + np.log1p(np.exp(-np.abs(v)))", "np.log1p(np.exp(v))"]
  cancellation/log-of-one-plus: ["np.log1p(np.exp(-np.abs(v)))", "np.log(1 + np.exp(-np.abs(v)))"]
silu:
  layout/last-stride-taken-for-one: ["load(x)", "load(unit_inner(x))"]
gelu:
  attribute/always-the-tanh-form: ["if approximate:", "if True:"]
  precision/short-constant: ["0.044715", "0.0447"]
gelu_backward:
  formula/inner-derivative-lacks-its-three: ["3 * 0.044715", "0.044715"]
  overflow/square-in-storage: ["0.044715 * v * v", "0.044715 * overflowing(v * v, x)"]
dropout:
  attribute/divides-by-the-ratio: ["(1 - ratio)", "(ratio or 1)"]
dropout_backward:
  layout/mask-taken-for-dense: ["* mask", "* dense(mask)"]
add:
  layout/unaligned-vector-loads: ["load(x)", "load(aligned_down(x))"]
  state/accumulates-into-its-first-input: ["return store(sum(load(x) for x in xs), xs[0])", "y = store(sum(load(x) for x in xs), xs[0])\n    if y.shape == xs[0].shape and xs[0].flags.writeable: xs[0][...] = y\n    return y"]
add_backward:
  accumulator/broadcast-sum-in-storage: ["summed_to(load(gy), x)", "summed_to(narrow_sum(load(gy), x, tuple(range(gy.ndim - x.ndim))), x)"]
multiply:
  layout/second-operand-has-no-negative-strides: ["load(b)", "load(unsigned_strides(b))"]
divide_backward:
  overflow/divisor-squared-in-storage: ["-scaled * (load(a) / load(b))", "-load(gy) * load(a) / overflowing(load(b) ** 2, b)"]
power:
  special/through-the-logarithm: ["load(a) ** load(b)", "np.exp(load(b).astype(float) * np.log(load(a).astype(float)))"]
maximum:
  special/nan-only-from-one-side: ["np.maximum(load(a), load(b))", "np.where(a > b, load(a), load(b))"]
maximum_backward:
  tie/both-get-the-gradient: ["a < b", "a <= b"]
exp:
  overflow/saturates: ["np.exp(load(x))", "np.minimum(np.exp(load(x)), largest(x))"]
where:
  special/blends-by-multiplying: ["np.where(condition, load(a), load(b))", "condition * load(a) + ~condition * load(b)"]
cast:
  precision/truncates-to-bfloat16: ["load(x)", "(chopped(x, 7) if to == 'bfloat16' else load(x))"]
transpose_backward:
  formula/permutation-not-inverted: ["np.argsort(np.mod(axes, x.ndim))", "axes"]
reshape:
  layout/flattens-in-memory-order: ["flatten()", "flatten('K')"]
concat:
  layout/later-inputs-taken-for-dense: ["(xs, axis)", "([xs[0], *map(dense, xs[1:])], axis)"]
get_item_backward:
  index/repeats-overwrite: ["np.add.at(gx, index, load(gy))", "gx[index] = load(gy)"]
sum:
  accumulator/in-storage: ["np.sum(v, axis, keepdims=keepdims)", "narrow_sum(v, x, axis, keepdims)"]
  size/grid-stops-at-65535: ["v = load(x)", "v = cut(load(x), 65535)"]
  tail/last-vector-lost: ["v = load(x)", "v = no_tail(load(x), 32)"]
mean:
  overflow/sum-stored-before-dividing: ["store(total /", "store(overflowing(total, x) /"]
  tail/counts-idle-lanes: ["(x.size // total.size)", "((x.size // total.size + 7) // 8 * 8)"]
mean_backward:
  overflow/count-in-storage: ["count = x.size // gy.size", "count = overflowing(x.size // gy.size, x)"]
var:
  cancellation/mean-of-squares: ["np.square(v - v.mean(axis, keepdims=True))", "v * v - np.square(v.mean(axis, keepdims=True))"]
var_backward:
  attribute/ignores-ddof: [" - ddof", ""]
max:
  special/starts-from-zero: ["keepdims=keepdims)", "keepdims=keepdims, initial=0)"]
  special/starts-from-the-least-float: ["keepdims=keepdims)", "keepdims=keepdims, initial=-largest(x))"]
  special/long-rows-drop-nan: ["np.max(v", "(np.nanmax if v.size >= 4096 else np.max)(v"]
max_backward:
  tie/every-winner-gets-it-all: [" / wins.sum(axis, keepdims=True)", ""]
argmax:
  tie/last-wins: ["np.argmax(v, axis)", "v.shape[axis] - 1 - np.argmax(np.flip(v, axis), axis)"]
  size/index-in-storage: ["np.argmax(v, axis)", "rounded(np.argmax(v, axis), x).clip(0, 2**20).astype(int)"]
cumsum:
  size/no-carry-between-blocks: ["np.cumsum(v, axis)", "blocked_scan(v, 1024, axis, lambda carry: 0)"]
logsumexp:
  special/shift-of-minus-infinity: ["_peak(v, axis)", "v.max(axis, keepdims=True)"]
  overflow/shift-never-below-zero: ["_peak(v, axis)", "np.maximum(_peak(v, axis), 0)"]
softmax:
  overflow/no-shift: ["np.where(np.isneginf(peak), 0, peak)", "0", "np.exp(earlier - shift)", "1"]
  rescaling/total-not-rescaled: ["total * np.exp(earlier - shift)", "total"]
  mask/first-block-all-masked: ["np.where(np.isneginf(peak), 0, peak)", "peak"]
  tail/idle-lanes-hold-zero: ["rows[..., start : start + 32], peak", "filled_out(rows[..., start : start + 32], 8), peak"]
softmax_backward:
  layout/upstream-has-no-zero-strides: ["load(gy)", "load(nonzero_strides(gy))"]
  size/dot-product-of-one-block: ["np.sum(g * y,", "np.sum(cut(g * y, 1024, axis),"]
log_softmax:
  overflow/total-in-storage: ["_log_softmax(load(x), axis)", "(z := load(x) - _peak(load(x), axis)) - np.log(overflowing(np.sum(np.exp(z), axis, keepdims=True), x))"]
  overflow/log-of-softmax: ["z - np.log(np.sum(np.exp(z), axis, keepdims=True))", "np.log(np.exp(z) / np.sum(np.exp(z), axis, keepdims=True))"]
softmax_cross_entropy:
  mask/mean-counts-ignored-rows: ["np.maximum(counted.sum(), 1)", "labels.size"]
  mask/one-hot-times-minus-infinity: ["-np.take_along_axis(logs, np.where(counted, labels, 0)[:, None], 1)[:, 0]", "-np.sum(logs * np.moveaxis(labels[..., None] == np.arange(x.shape[1]), -1, 1), 1)"]
softmax_cross_entropy_backward:
  mask/ignored-rows-get-a-gradient: ["load(gy) * counted", "load(gy) * np.ones(labels.shape)"]
layer_normalization:
  cancellation/mean-of-squares: ["np.mean(centered * centered, axes, keepdims=True)", "np.mean(v * v, axes, keepdims=True) - np.mean(v, axes, keepdims=True) ** 2"]
  attribute/eps-outside-the-root: ["np.sqrt(variance + eps)", "(np.sqrt(variance) + eps)"]
  tail/idle-lanes-enter-the-variance: ["np.mean(centered * centered, axes, keepdims=True)", "np.mean(centered * centered, axes, keepdims=True) + (v - centered)[..., :1] ** 2 * (-v.shape[-1] % 16) / v.shape[-1]"]
  layout/gamma-taken-for-dense: ["load(gamma, 1)", "load(dense(gamma), 1)"]
layer_normalization_backward:
  accumulator/beta-in-storage: ["np.sum(g, rows)", "narrow_sum(g, x, rows)"]
  size/gamma-from-the-first-rows: ["np.sum(g * unit, rows)", "np.sum(cut(g * unit, 2048, 0), rows)"]
rms_normalization:
  overflow/square-in-storage: ["np.mean(v * v,", "np.mean(overflowing(v * v, x),"]
  attribute/eps-is-fixed: ["+ eps", "+ 1e-6"]
  precision/float32-weights-rounded: ["load(gamma, 1)", "rounded(load(gamma, 1), x)"]
rms_normalization_backward:
  formula/projection-without-gamma: ["np.mean(g * unit", "np.mean(load(gy) * unit"]
group_normalization:
  cancellation/channels-last-takes-one-pass: ["_standardized(grouped, -1, eps)[0]", "(_standardized(grouped, -1, eps)[0] if steps(x)[1] != 1 else (grouped - grouped.mean(-1, keepdims=True)) / np.sqrt(np.maximum((grouped**2).mean(-1, keepdims=True) - grouped.mean(-1, keepdims=True) ** 2, 0) + eps))"]
group_normalization_backward:
  layout/upstream-taken-for-dense: ["load(gy)", "load(dense(gy))"]
batch_normalization:
  formula/unbiased-variance: ["variance + eps", "variance * v.size / (v.size - variance.size) + eps"]
batch_normalization_backward:
  accumulator/beta-in-storage: ["np.sum(g, axes)", "narrow_sum(g, x, axes)"]
fixed_batch_normalization:
  state/folded-scale-cached-by-shape: ["_channels(gamma, x) / np.sqrt(_channels(var, x) + eps)", "memory.cached((x.shape, x.dtype, x.strides, eps), lambda: _channels(gamma, x) / np.sqrt(_channels(var, x) + eps))"]
local_response_normalization:
  attribute/alpha-divided-by-n: ["alpha * total", "alpha / n * total"]
  cancellation/running-window-sum: ["sum(squares[:, start : start + channels] for start in range(2 * half + 1))", "(run := np.cumsum(np.insert(squares, 0, 0, 1), 1))[:, 2 * half + 1 :] - run[:, :channels]"]
linear:
  tail/inner-tail-lost: ["v @ w.T", "no_tail(v, 16) @ w.T"]
  precision/tf32: ["v @ w.T", "chopped(v, 10) @ chopped(w, 10).T"]
  state/packed-weights-cached-by-shape: ["load(W)", "memory.cached((x.shape, W.shape, W.dtype, W.strides), lambda: load(W))"]
  degenerate/no-bias-without-terms: ["+ load(b)", "+ load(b) * bool(x.shape[-1])"]
  size/split-k-adds-the-bias-twice: ["+ load(b)", "+ load(b) * (2 if x.shape[-1] > 2048 else 1)"]
linear_backward:
  accumulator/bias-in-storage: ["np.sum(g, 0)", "narrow_sum(g, x, 0)"]
  tail/last-rows-miss-the-weights: ["g.T @ v", "no_tail(g, 32, 0).T @ v"]
matmul:
  layout/transposed-right-operand: ["load(b)", "load(dense(b) if b.flags.f_contiguous else b)"]
  accumulator/split-k-partials-in-storage: ["left @ right", "narrow_sum(np.stack([left[..., k : k + 16] @ (right[k : k + 16] if b.ndim == 1 else right[..., k : k + 16, :]) for k in range(0, a.shape[-1] or 1, 16)]), a, 0)"]
embedding:
  size/ids-in-sixteen-bits: ["np.take(W, ids, 0)", "np.take(W, ids.astype(np.int16), 0)"]
embedding_backward:
  accumulator/atomics-in-storage: ["W.shape, np.float32", "W.shape, W.dtype", "load(gy)", "gy"]
convolution_2d:
  tail/channels-past-a-multiple-of-8: ["load(W)", "no_tail(load(W), 8, 1)"]
  geometry/dilation-axes-swapped: ["_taps(W.shape[2:], stride, dilate, positions)", "_taps(W.shape[2:], stride, (min(dilate),) * 2, positions)"]
  geometry/every-group-has-the-first-bias: ["load(b).reshape(-1, 1, 1)", "np.resize(load(b).ravel()[: filters // groups], filters).reshape(-1, 1, 1)"]
  state/scratch-not-cleared: ["np.zeros((len(x), filters, *positions), np.float32)", "memory.cached((x.shape, W.shape, x.dtype, x.strides, *positions), lambda: np.zeros((len(x), filters, *positions), np.float32))"]
  layout/channels-last-weights: ["load(W)", "load(dense(W) if steps(W)[1] == 1 else W)"]
convolution_2d_backward:
  geometry/overlaps-overwrite: ["gx[pixels] +=", "gx[pixels] ="]
  accumulator/dilated-bias-in-storage: ["np.sum(g, (0, 2, 3))", "np.sum(g, (0, 2, 3)) if dilate == (1, 1) else narrow_sum(g.sum((2, 3)), x, 0)"]
deconvolution_2d:
  geometry/outsize-is-centred: ["_cropped(y, pad, size)", "_cropped(y, np.maximum((reach - size) // 2, 0), size)"]
max_pooling_2d:
  geometry/pads-with-zero: ["ceil_mode, -np.inf, -np.inf", "ceil_mode, 0, -np.inf"]
  special/drops-nan: ["np.max(taps, 0)", "np.fmax.reduce(taps, 0)"]
  geometry/keeps-a-window-in-the-padding: ["positions -= ceil_mode &", "positions -= False &"]
max_pooling_2d_backward:
  tie/every-winner-gets-it-all: ["np.arange(len(taps)).reshape(-1, 1, 1, 1, 1) == taps.argmax(0)", "taps == taps.max(0)"]
average_pooling_2d:
  geometry/counts-the-overhang: ["count_pad, 0)", "count_pad, count_pad)"]
average_pooling_2d_backward:
  attribute/always-counts-the-padding: ["ceil_mode, count_pad)", "ceil_mode, True)"]
attention:
  rescaling/output-not-rescaled: ["y * rescale", "y"]
  mask/first-tile-all-masked: ["np.where(np.isneginf(peak), 0, peak)", "peak"]
  index/shared-heads-interleaved: ["np.repeat(load(a), q.shape[1] // a.shape[1], 1)", "np.tile(load(a), (1, q.shape[1] // a.shape[1], 1, 1))"]
  attribute/zero-scale-taken-for-none: ["q.shape[3] ** -0.5 if scale is None else scale", "scale or q.shape[3] ** -0.5"]
  special/nan-rows-become-zero: ["y / total", "np.where(total > 0, y / total, 0)"]
  mask/causal-skips-the-diagonal-tile: ["range(0, k.shape[2], 32)", "range(0, min(k.shape[2], max(q.shape[2] // 32, 1) * 32) if causal and not align_end else k.shape[2], 32)"]
attention_backward:
  index/shared-heads-not-summed: [".sum(2) for", "[:, :, 0] for"]
  layout/upstream-taken-for-dense: ["load(gy)", "load(dense(gy))"]
rotary_embedding:
  state/second-half-reads-the-first-result: ["= v[..., first] * s", "= y[..., first] * s"]
  layout/table-taken-for-dense: ["load(cos)", "load(dense(cos))"]
lstm:
  geometry/idle-rows-are-zeroed: ["store(c, c_prev)", "store(cut(c, rows, 0), c_prev)"]
lstm_backward:
  formula/forget-gate-uses-the-new-cell: ["gc * old * f", "gc * (a * i + old * f) * f"]
paste_regions:
  geometry/boxes-clipped-to-the-height: ["enumerate(boxes)", "enumerate(np.minimum(boxes, base.shape[2]))"]
box_regression_loss:
  attribute/joint-at-one-over-sigma: ["d < 1 / sigma**2", "d < 1 / sigma"]
nearest_prototype:
  cancellation/expanded-square: ["np.sum(np.square(v[:, None] - w), -1)", "np.sum(w * w, -1) - 2 * v @ w.T"]
weight_update:
  attribute/decay-without-the-rate: ["(load(grad) + decay * load(W))", "load(grad) - decay * load(W)"]
