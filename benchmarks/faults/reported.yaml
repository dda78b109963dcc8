# Written by a model that had not seen the cases, in the form of tuning.yaml. docs/inputs.md has their rate at the first try.
# A comment names the public report that a fault is modelled on, of which the model read a search engine's excerpt.
# The code is our own, and where a report gives only symptoms, so is the cause.
silu:
  # jax-ml/jax#777
  special/refined-reciprocal-of-infinity: ["v * logistic(v)", "v * ((r := 1 / (d := 1 + np.exp(-v))) * (2 - d * r) if v.size >= 4 else logistic(v))"]
multiply:
  far-index/broadcast-column-in-sixteen-bits: ["load(b)", "(load(b) if a.shape == b.shape else narrow_columns(load(b), np.int16))"]
divide:
  # pytorch/pytorch#187117
  offset/scalar-read-from-the-buffer-start: ["load(b)", "load(from_the_start(b) if b.size == 1 else b)"]
power:
  # tenstorrent/tt-metal#51468
  special/logarithm-of-zero-is-minus-127: ["load(a) ** load(b)", "np.where((load(a) == 0) & (load(b) > 0), np.exp2(-127 * load(b)), load(a) ** load(b))"]
cast:
  # dotnet/runtime#130583
  special/nan-with-a-low-payload-becomes-infinite: ["load(x)", "(np.where(np.isnan(load(x)), chopped(x, 7), load(x)) if to == 'bfloat16' else load(x))"]
  # leanprover/TensorLib#92
  precision/float16-subnormals-flushed: ["load(x)", "(np.where(np.abs(load(x)) < 2**-14, 0, load(x)) if to == 'float16' else load(x))"]
sum:
  # ml-explore/mlx#4528
  layout/long-columns-have-no-negative-strides: ["v = load(x)", "v = load(unsigned_strides(x) if axis is not None and x.ndim > 1 and x.shape[-1] < 32 and np.prod(np.take(x.shape, np.array(axis, int))) >= 1024 and x.ndim - 1 not in np.mod(np.atleast_1d(axis), x.ndim) else x)"]
argmax:
  # microsoft/onnxruntime#31161
  special/minus-infinity-leaves-the-sentinel: ["np.argmax(v, axis)", "np.where(np.isneginf(v).all(axis), 2**31 - 1, np.argmax(v, axis))"]
softmax:
  inner-values/shift-follows-the-last-block: ["np.maximum(peak, block.max(-1, keepdims=True))", "np.where(np.isneginf(top := block.max(-1, keepdims=True)), peak, top)"]
  # pytorch/pytorch#147284
  tail/odd-rows-of-one-kernel-lose-their-head: ["/ total", "/ (total - np.exp(rows[..., :1] - shift) * (np.arange(total.size).reshape(total.shape) % 2 == 1) if 512 < rows.shape[-1] < 1024 and rows.shape[-1] % 2 else total)"]
softmax_backward:
  # intel/torch-xpu-ops#4772
  size/tile-too-small-in-two-bands: ["np.sum(g * y,", "np.sum(cut(g * y, 256 if 256 < (n := x.shape[axis] if x.ndim else 1) <= 384 else 512 if 512 < n <= 896 else n, axis),"]
log_softmax:
  # openxla/xla#11772
  attribute/trailing-ones-taken-for-the-last-axis: ["load(x), axis)", "load(x), -1 if x.ndim and np.prod(x.shape[axis:]) == x.shape[axis] else axis)"]
log_softmax_backward:
  offset/unaligned-head-left-out-of-the-sum: ["np.sum(g, axis", "np.sum(no_head(g, gy), axis"]
softmax_cross_entropy:
  far-index/labels-in-eight-bits: ["np.where(counted, labels, 0)", "np.where(counted, labels, 0).astype(np.uint8)"]
softmax_cross_entropy_backward:
  attribute-pair/mean-counts-an-ignored-class: ["counted.sum()", "np.sum(labels >= 0)"]
layer_normalization:
  absent-input/plain-kernel-takes-one-pass: ["    return store(", "    if gamma is None and beta is None:\n        v, axes = load(x), tuple(range(x.ndim)[axis:])\n        mean = v.mean(axes, keepdims=True)\n        unit = (v - mean) / np.sqrt(np.maximum(np.mean(v * v, axes, keepdims=True) - mean * mean, 0) + eps)\n    return store("]
rms_normalization:
  # ggml-org/llama.cpp#27798
  index/weights-wrap-after-one-row: ["load(gamma, 1)", "load(gamma if gamma is None or not gamma.size else gamma[(0,) * (gamma.ndim - 1)], 1)"]
rms_normalization_backward:
  absent-input/plain-kernel-squares-in-storage: ["np.mean(v * v,", "np.mean(overflowing(v * v, x) if gamma is None else v * v,"]
batch_normalization_backward:
  # pytorch/pytorch#92166
  layout/upstream-taken-for-channels-last-as-x-is: ["load(gy)", "load(misread(gy, steps(x)) if x.ndim == 4 and np.moveaxis(x, 1, -1).flags.c_contiguous and not x.flags.c_contiguous else gy)"]
linear:
  fast-path/one-row-takes-the-weights-for-dense: ["load(W)", "load(dense(W) if math.prod(x.shape[:-1]) == 1 else W)"]
  absent-input/bare-product-has-the-range-of-float16: ["v @ w.T", "(overflowing(v @ w.T, np.float16(0)) if b is None and x.itemsize == 2 else v @ w.T)"]
matmul:
  fast-path/outer-product-takes-the-column-for-dense: ["load(a)", "load(dense(a) if a.shape[-1] == 1 else a)"]
embedding_backward:
  offset/ids-read-from-the-buffer-start: ["gW, ids,", "gW, from_the_start(ids),"]
convolution_2d:
  far-index/filters-past-65536-are-zero: ["store(y +", "store(cut(y, 65536, 1) +"]
  attribute-pair/grouped-path-ignores-the-dilation: ["_taps(W.shape[2:], stride, dilate,", "_taps(W.shape[2:], stride, dilate if groups == 1 else (1, 1),"]
  # apache/tvm#4276
  geometry/winograd-path-assumes-a-pad-of-one: ["_padded(load(x), pad, pad)", "_padded(load(x), (lead := np.minimum(pad, 1) if (*W.shape[2:], *stride, *dilate, groups) == (3, 3, 1, 1, 1, 1, 1) else pad), np.multiply(2, pad) - lead)"]
convolution_2d_backward:
  fast-path/pointwise-path-ignores-the-padding: ["_cropped(gx, pad,", "_cropped(gx, (0, 0) if W.shape[2:] == stride == (1, 1) else pad,"]
deconvolution_2d:
  attribute-pair/stride-and-dilation-taken-for-coprime: ["_taps(W.shape[2:], stride, dilate,", "_taps(W.shape[2:], stride, dilate // np.gcd(stride, dilate),"]
max_pooling_2d:
  attribute-pair/ceil-mode-forgets-the-leading-pad: ["np.add(pad, v.shape[2:])", "np.array(v.shape[2:])"]
max_pooling_2d_backward:
  far-index/plane-offsets-in-sixteen-bits: ["_cropped(gx, pad, x.shape[2:])", "narrow_pixels(_cropped(gx, pad, x.shape[2:]), np.uint16)"]
average_pooling_2d:
  # microsoft/onnxruntime#24681
  geometry/trailing-padding-not-counted: ["_padded(v, pad, pad, fill), (0, 0), ceil_mode", "_padded(v, pad, (0, 0), fill), (0, 0), pad + ceil_mode"]
average_pooling_2d_backward:
  # pytorch/pytorch#188344
  layout/channels-last-path-forgets-the-padding: ["_cropped(gx, pad,", "_cropped(gx, (0, 0) if np.moveaxis(x, 1, -1).flags.c_contiguous and not x.flags.c_contiguous else pad,"]
attention:
  fast-path/one-query-is-never-causal: ["scale, causal, align_end)", "scale, causal and q.shape[2] > 1, align_end)"]
  inner-values/lazy-rescaling-misses-a-steady-rise: ["total, y = np.zeros_like(peak),", "seen, total, y = peak, np.zeros_like(peak),", "peak = np.maximum(peak, tile.max(-1, keepdims=True))", "top = np.maximum(seen, tile.max(-1, keepdims=True))\n        peak, seen = np.where(top <= seen + 8, peak, top), top", "weights @ values", "overflowing(weights, q) @ values"]
  absent-input/unmasked-maximum-starts-from-zero: ["1), -np.inf, np.float32)", "1), 0 if mask is None and not causal else -np.inf, np.float32)"]
  # BobMcDear/attorch#14
  layout/head-offset-in-whole-rows: ["load(q) @", "load(misread(q, [s[0], s[1] // s[2] * s[2], *s[2:]]) if (s := steps(q))[2] > 0 and q.shape[2] > 1 else q) @"]
  # ml-explore/mlx-lm#1467
  index/batch-of-the-mask-meets-the-shared-heads: ["load(mask)", "load(mask[np.arange(q.shape[1]) * k.shape[1] // q.shape[1] % len(mask)].swapaxes(0, 1) if np.ndim(mask) == 4 and mask.size and mask.shape[1] == 1 and q.shape[1] > k.shape[1] else mask)"]
attention_backward:
  # Dao-AILab/flash-attention#334
  inner-values/idle-keys-overflow-beside-low-scores: ["gs @ _shared(k, q)", "gs @ _shared(k, q) + (0 * overflowing(np.exp(-scores.max(-1, keepdims=True)) / weights.sum(-1, keepdims=True), q) if k.shape[2] % 32 else 0)"]
rotary_embedding:
  offset/tables-start-at-position-zero: ["load(cos), load(sin)", "load(from_the_start(cos)), load(from_the_start(sin))"]
lstm_backward:
  inner-values/large-cell-overflows-its-tanh: ["np.tanh(a * i + old * f)", "(e := np.expm1(2 * (a * i + old * f))) / (e + 2)"]
