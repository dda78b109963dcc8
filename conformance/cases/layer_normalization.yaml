op: layer_normalization
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: rows
    inputs: {x: [R, N], gamma: [N], beta: [N]}
    cross:
      cover: wide
      sizes: {R: 3, N: 13}
      least: {R: 0, N: 4}
      long: [N, R]
      optional: [gamma, beta]
      attrs: {eps: [0.5, 0]}
      forward_only: [ones, constant, outlier]
  - name: sequences
    inputs: {x: [3, 2, 9]}
    layout: [contiguous, transposed]
  - name: several-axes
    inputs: {x: [2, 3, 4], gamma: [3, 4], beta: [3, 4]}
    attrs: {axis: 1}
  - name: constant-rows
    inputs: {x: [2, N], gamma: [N], beta: [N]}
    sweep:
      N: [1, 9]
    values: ones
    checks: forward
  - name: gamma-disagrees
    inputs: {x: [2, 3], gamma: [2]}
    raises: ValueError
  - name: planes
    inputs: {x: [R, H, W], gamma: [H, W], beta: [H, W]}
    attrs: {axis: 1}
    dtype: float32
    cross:
      cover: brief
      sizes: {R: 3, H: 2, W: 5}
      least: {W: 4}
      attrs: {eps: 0.5}
  - name: one-column
    inputs: {x: [5, 1], gamma: [1], beta: [1]}
    attrs: {eps: 0.5}
    layout: [contiguous, transposed, inset, stepped]
    dtype: float32
    checks: forward
  # Enough terms and outputs to show statistics that have lost precision.
  - name: wide-rows
    inputs: {x: [16, 2048], gamma: [2048], beta: [2048]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
