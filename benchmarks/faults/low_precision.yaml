# Written by a model that had not seen the cases, in the form of tuning.yaml. The kernels are in kernels/low_precision/.
swiglu:
  overflow/sigmoid-from-a-rising-exponential: ["logistic(a)", "(np.exp(a) / (1 + np.exp(a)))"]
  layout/up-read-with-the-strides-of-gate: ["load(up)", "load(misread(up, steps(gate)))"]
swiglu_backward:
  formula/silu-in-place-of-the-gate: ["1 + a * logistic(-a)", "1 + a * s * logistic(-a)"]
add_rms_normalization:
  overflow/squares-in-storage: ["total * total", "overflowing(total * total, x)"]
  tail/mean-over-the-padded-row: ["/ x.shape[-1]", "/ (-(-x.shape[-1] // 8) * 8)"]
  attribute/eps-outside-the-root: ["np.sqrt(square + eps)", "(np.sqrt(square) + eps)"]
add_rms_normalization_backward:
  size/rows-per-program-rounded-down: ["summed_to(g * unit, gamma)", "summed_to(no_tail((g * unit).reshape(math.prod(x.shape[:-1]), x.shape[-1]), 132, 0), gamma)"]
adamw:
  formula/decay-added-to-the-gradient: ["load(p), load(g)", "load(p), load(g) + weight_decay * load(p)", "weights * (1 - lr * weight_decay)", "weights"]
  attribute/eps-before-the-bias-correction: ["(np.sqrt(square / second) + eps)", "((np.sqrt(square) + eps) / second**0.5)"]
  precision/step-kept-in-storage: ["beta**step", "beta ** float(rounded(step, p))"]
  formula/decay-after-the-update: ["weights * (1 - lr * weight_decay) - lr * update", "(weights - lr * update) * (1 - lr * weight_decay)"]
grouped_matmul:
  degenerate/empty-experts-shift-the-weights: ["enumerate(_groups(offsets))", "enumerate(rows for rows in _groups(offsets) if rows.stop > rows.start)"]
  tail/row-tiles-counted-without-the-ragged-ones: ["return store(y, x)", "tiles = [(start, min(start + 128, rows.stop)) for rows in _groups(offsets) for start in range(rows.start, rows.stop, 128)]\n    for start, end in tiles[max(-(-len(x) // 128), len(W)) :]: y[start:end] = 0\n    return store(y, x)"]
  accumulator/tiles-summed-in-storage: ["k : k + 64]).T", "k : k + 64]).T\n            y[rows] = rounded(y[rows], x)"]
grouped_matmul_backward:
  degenerate/empty-expert-keeps-the-last-accumulator: ["g[rows].T @ load(x[rows])", "g[rows].T @ load(x[rows]) if rows.stop > rows.start else gW[expert - 1]"]
attention:
  mask/window-one-too-wide: ["key >= window", "key > window"]
  mask/capped-after-the-mask: ["scale, softcap)[0] + load(mask)", "scale, None)[0] + load(mask)\n    if softcap is not None: scores = softcap * np.tanh(scores / softcap)"]
  mask/first-key-tile-from-the-last-query-of-a-block: ["hidden |= position - key >= window", "hidden |= (position - key >= window) | (key < (position[np.minimum(np.arange(queries) | 63, queries - 1)] - window + 1) // 64 * 64)"]
attention_backward:
  formula/cap-has-no-slope: ["scale * (1 - squashed * squashed)", "scale"]
varlen_attention:
  mask/aligned-at-the-start: ["causal, True, window", "causal, False, window"]
  special/next-sequence-times-zero: [".swapaxes(0, 1)\n", ".swapaxes(0, 1)\n        y[own] += _shared(_heads_first(0 * load(v[seen.stop : seen.stop + -keys.shape[1] % 32])), queries).sum(1)\n"]
  size/grid-from-the-longest-keys: [".swapaxes(0, 1)\n", ".swapaxes(0, 1)\n        y[own][-(-int(np.diff(k_offsets).max()) // 64) * 64 :] = 0\n"]
varlen_attention_backward:
  degenerate/keys-without-queries-are-not-written: ["for part in parts)", "for part in parts)\n        if own.start == own.stop: gk[seen], gv[seen] = k[seen], v[seen]"]
paged_attention:
  special/unused-slots-times-zero: ["[:, 0]\n", "[:, 0]\n        if length % size: y[i] += _shared(_heads_first(0 * load(v_cache[tables[i, length // size], length % size :])), query).sum(1)\n"]
  index/one-page-lookup-for-sixteen-tokens: ["tables[i, token // size].astype(np.int64) * size + token % size", "(tables[i, token // 16 * 16 // size].astype(np.int64) * size + token // 16 * 16 % size + token % 16) % (len(k_cache) * size)"]
  index/shared-heads-interleaved: ["np.repeat(a, q.shape[-3] // a.shape[-3], -3)", "np.tile(a, (q.shape[-3] // a.shape[-3], 1, 1))"]
  mask/window-starts-at-a-page: ["max(length - window, 0)", "max(length - window, 0) // size * size"]
  rescaling/partitions-merged-without-their-peaks: ["np.exp(earlier - shift)", "1"]
  size/slots-in-sixteen-bits: ["+ token % size", "+ token % size\n        slots = slots.astype(np.int16).astype(np.int64)"]
scaled_matmul:
  tail/ragged-block-takes-the-scale-before: ["np.arange(length) // (size or max(length, 1))", "np.minimum(np.arange(length) // (size or max(length, 1)), max(length // (size or max(length, 1)) - 1, 0))"]
  accumulator/int8-products-in-sixteen-bits: ["y += partial", "if a.dtype == np.int8: partial = load(partial.astype(np.int32).astype(np.int16))\n        y += partial"]
  index/depth-cut-at-the-blocks-of-a-alone: ["(128, block_a[1], block_b[1])", "(128, block_a[1])"]
quantize:
  precision/cast-truncates: ["else q).astype(to)", "else chopped(q, ml_dtypes.finfo(to).nmant)).astype(to)"]
  attribute/fnuz-has-the-range-of-fn: ["ml_dtypes.finfo(to)", "ml_dtypes.finfo(to.replace('e4m3fnuz', 'e4m3fn'))"]
  degenerate/zero-block-divides-by-zero: ["np.where(peak == 0, 1, scale)", "scale"]
  tie/int8-rounds-by-adding-a-half: ["np.rint(q)", "np.trunc(q + 0.5)"]
quantized_linear:
  index/high-nibble-first: ["(column * bits % 8)", "(8 - bits - column * bits % 8)"]
  attribute/default-zero-is-always-eight: ["2 ** (bits - 1)", "8"]
  index/one-scale-for-a-tile-of-32: ["column // group", "column // 32 * 32 // group"]
top_k:
  special/starts-from-zero: ["v = load(x)", "v = np.maximum(load(x), 0)"]
  tie/index-found-again-by-value: ["indices = _largest(v, k)", "indices = _largest(v, k)\n    same = v[..., None, :] == np.take_along_axis(v, indices, -1)[..., None]\n    indices = np.where(same.any(-1), same.argmax(-1), indices)"]
  size/each-tile-offers-only-32: ["indices = _largest(v, k)", "offered = np.concatenate([start + _largest(v[..., start : start + 1024], 32) for start in range(0, v.shape[-1], 1024)], -1)\n    indices = np.take_along_axis(offered, _largest(np.take_along_axis(v, offered, -1), k), -1) if v.shape[-1] > 1024 and k <= offered.shape[-1] else _largest(v, k)"]
route_experts:
  tail/idle-lanes-join-the-softmax: ["exponentials = np.exp(v - v.max(-1, keepdims=True))", "v = filled_out(v, 8)\n    exponentials = np.exp(v - v.max(-1, keepdims=True))", "experts = _largest(p, k)", "experts = _largest(p[..., : logits.shape[-1]], k)"]
  precision/picks-among-rounded-probabilities: ["_largest(p, k)", "_largest(rounded(p, logits), k)"]
