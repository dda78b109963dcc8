op: rms_normalization
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: rows
    inputs: {x: [R, N], gamma: [N]}
    cross:
      cover: wide
      sizes: {R: 3, N: 13}
      least: {R: 0, N: 4}
      long: [N, R]
      optional: gamma
      attrs: {eps: [0.5, 0]}
      forward_only: outlier
  - name: sequences
    inputs: {x: [3, 2, 9]}
    layout: [contiguous, transposed]
  - name: several-axes
    inputs: {x: [2, 3, 4], gamma: [3, 4]}
    attrs: {axis: 1}
  - name: negative-eps
    inputs: {x: [2, 3]}
    attrs: {eps: -1}
    raises: ValueError
  - name: planes
    inputs: {x: [R, H, W], gamma: [H, W]}
    attrs: {axis: 1}
    dtype: float32
    cross:
      cover: brief
      sizes: {R: 3, H: 2, W: 5}
      least: {W: 4}
      attrs: {eps: 0.5}
  - name: one-column
    inputs: {x: [5, 1], gamma: [1]}
    attrs: {eps: 0.5}
    layout: [contiguous, transposed, inset, stepped]
    dtype: float32
    checks: [forward, backward]
  # Enough terms and outputs to show statistics that have lost precision.
  - name: wide-rows
    inputs: {x: [16, 2048], gamma: [2048]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: residual-prefill
    suite: large
    inputs: {x: [260, 4096], gamma: [4096]}
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: residual-decode
    suite: large
    inputs: {x: [1, 4096], gamma: [4096]}
    dtype: [float16, bfloat16, float32, bfloat16/float32]
  - name: mlp-width
    suite: large
    inputs: {x: [32, 14336], gamma: [14336]}
    values: [normal, positive, integers]
    dtype: float32
    checks: [forward, backward]
  - name: mlp-width-without-gain
    suite: large
    inputs: {x: [32, 14336]}
    values: positive
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  # The gain's gradient sums over the tokens.
  - name: head-norm-all-tokens
    suite: large
    inputs: {x: [8192, 128], gamma: [128]}
    dtype: [bfloat16, float32, bfloat16/float32]
    checks: [forward, backward]
  - name: head-norm-all-tokens-sums
    suite: large
    inputs: {x: [8192, 64], gamma: [64]}
    values: [positive, integers]
    dtype: float32
    checks: [forward, backward]
  - name: far-rows
    suite: large
    inputs: {x: [11, 256], gamma: {shape: [256], layout: contiguous}}
    layout: far
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: past-2-31-elements
    suite: large
    inputs: {x: {shape: [524400, 4096], period: 7}, gamma: [4096]}
    dtype: bfloat16
