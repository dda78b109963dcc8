op: attention
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: heads
    inputs: {q: [B, H, L, D], k: [B, H, S, D], v: [B, H, S, D], mask: [B, 1, L, S]}
    cross:
      sizes: {B: 2, H: 2, L: 5, S: 7, D: 12}
      long: [S, L]
      optional: mask
      masks: mask
      attrs: {causal: true, scale: [0.7, 0, -0.7]}
      forward_only: saturated
      full_only: [large, negative, offset, outlier]
  - name: shared-mask
    inputs: {q: [2, 2, 5, 4], k: [2, 2, 7, 4], v: [2, 2, 7, 3], mask: {shape: [2, 1, 5, 7], values: masked}}
    attrs: {causal: true}
  - name: causal-tiles
    inputs: {q: [1, 1, L, 8], k: [1, 1, 72, 8], v: [1, 1, 72, 8]}
    attrs: {causal: true}
    sweep:
      L: [35, 72]
      align_end: [false, true]
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: align-end
    inputs: {q: [1, 2, L, 4], k: [1, 2, 7, 4], v: [1, 2, 7, 4]}
    attrs: {causal: true, align_end: true}
    sweep:
      L: [1, 4]
  - name: shared-heads
    inputs: {q: [2, 6, 3, 4], k: [2, H, 5, 4], v: [2, H, 5, 2]}
    sweep:
      H: [1, 2]
  - name: row-wholly-masked
    inputs:
      q: [1, 2, 3, 4]
      k: [1, 2, 5, 4]
      v: [1, 2, 5, 3]
      mask: {data: [[0], [-.inf], [0]]}
    checks: [forward, backward]
  - name: heads-disagree
    inputs: {q: [1, 3, 2, 4], k: [1, 2, 2, 4], v: [1, 2, 2, 4]}
    raises: ValueError
