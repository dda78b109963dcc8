op: attention
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: lengths
    inputs: {q: [2, 2, 5, 8], k: [2, 2, S, 8], v: [2, 2, S, 3]}
    sweep:
      S: [2, 9, 33]
      causal: [false, true]
  - name: align-end
    inputs: {q: [1, 2, L, 4], k: [1, 2, 7, 4], v: [1, 2, 7, 4]}
    attrs: {causal: true, align_end: true}
    sweep:
      L: [1, 4]
  - name: shared-heads
    inputs: {q: [2, 6, 3, 4], k: [2, H, 5, 4], v: [2, H, 5, 2]}
    sweep:
      H: [1, 2]
  - name: masks
    inputs: {q: [2, 2, 5, 4], k: [2, 2, 7, 4], v: [2, 2, 7, 3], mask: {shape: [2, 1, 5, 7], values: masked}}
    sweep:
      causal: [false, true]
  - name: scales
    inputs: &small {q: [1, 2, 3, 4], k: [1, 2, 5, 4], v: [1, 2, 5, 3]}
    sweep:
      scale: [0, -0.7]
  - name: layouts
    inputs: *small
    layout: [channels_last, transposed, stepped]
  - name: row-wholly-masked
    inputs:
      <<: *small
      mask: {data: [[0], [-.inf], [0]]}
    checks: [forward, backward]
  - name: heads-disagree
    inputs: {q: [1, 3, 2, 4], k: [1, 2, 2, 4], v: [1, 2, 2, 4]}
    raises: ValueError
