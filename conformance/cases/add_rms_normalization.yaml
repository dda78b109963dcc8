op: add_rms_normalization
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: rows
    inputs: {x: [R, N], residual: [R, N], gamma: [N]}
    cross:
      cover: brief
      sizes: {R: 3, N: 13}
      least: {N: 4}
      long: [N, R]
      attrs: {eps: [0.5, 0]}
  - name: sequences
    inputs: {x: [2, 3, 16], residual: [2, 3, 16], gamma: [16]}
  - name: tails
    inputs: {x: [3, N], residual: [3, N], gamma: [N]}
    sweep:
      N: [7, 67, 1031, 4160]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  # The gain's gradient sums over the rows.
  - name: tokens
    inputs: {x: [R, 8], residual: [R, 8], gamma: [8]}
    sweep:
      R: [0, 67, 1031]
    values: positive
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: values
    inputs: &rows {x: [3, 24], residual: [3, 24], gamma: [24]}
    values: [small, tiny, large, offset, sparse]
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  # Deep in a model, the residual is far larger than what a layer adds to it.
  - name: extreme-residual
    inputs: {x: {shape: [3, 24], values: normal}, residual: [3, 24], gamma: [24]}
    values: [outlier, nan_first, nan_last, infinite]
    dtype: [float16, float32]
    checks: forward
  - name: sum-cancels
    inputs:
      x: {data: [[1, -2, 3, 0.5], [1000, 1, -1000, 2]]}
      residual: {data: [[-1, 2, -3, -0.5], [-1000, 2, 1000, -1]]}
      gamma: [4]
    dtype: [float16, float32]
    checks: [forward, backward]
  - name: strided-x
    inputs: {x: [3, 24], residual: {shape: [3, 24], layout: contiguous}, gamma: {shape: [24], layout: contiguous}}
    layout: [sliced, transposed]
    dtype: float32
    checks: [forward, backward]
  - name: strided-residual
    inputs: {x: [3, 24], residual: {shape: [3, 24], layout: sliced}, gamma: [24]}
    dtype: float32
    checks: [forward, backward]
  - name: strided-gradients
    inputs: *rows
    grad: [{layout: transposed}, {layout: sliced}]
    dtype: float32
    checks: backward
  # The last layer's residual is not used again.
  - name: gradient-of-the-norm-alone
    inputs: *rows
    grad: [{values: normal}, null]
    dtype: [bfloat16, float32]
    checks: backward
  - name: shapes-disagree
    inputs: {x: [2, 3], residual: [2, 4], gamma: [3]}
    raises: ValueError
  - name: every-regime
    suite: full
    inputs: {x: [3, 67], residual: [3, 67], gamma: [67]}
    values: [positive, integers, ones, ties, constant, saturated, negative, far_offset, huge, nan_lane, infinite_last]
    dtype: [float16, bfloat16, float32]
    checks: forward
  - name: residual-prefill
    suite: large
    inputs: {x: [70, 4096], residual: [70, 4096], gamma: [4096]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: residual-decode
    suite: large
    inputs: {x: [1, 14336], residual: [1, 14336], gamma: [14336]}
    values: [normal, positive, integers]
    dtype: [float16, bfloat16, float32, bfloat16/float32]
    checks: [forward, backward]
  - name: all-tokens
    suite: large
    inputs: {x: [8192, 32], residual: [8192, 32], gamma: [32]}
    values: positive
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: far-rows
    suite: large
    inputs: {x: [11, 256], residual: [11, 256], gamma: {shape: [256], layout: contiguous}}
    layout: far
    dtype: [bfloat16, float32]
    checks: [forward, backward]
