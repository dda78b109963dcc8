op: layer_normalization
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: layouts
    inputs: {x: [3, 2, 9]}
    layout: [contiguous, transposed, stepped, reversed]
  - name: eps-matters
    inputs: {x: [3, 16]}
    values: small
  - name: huge
    inputs: {x: [3, 16]}
    values: huge
    dtype: [bfloat16, float32]
    checks: [forward, backward]
    suite: full
  - name: empty
    inputs: {x: [0, 8]}
  - name: affine
    inputs: {x: [3, N], gamma: [N], beta: [N]}
    sweep:
      N: [8, 17, 65]
  - name: only-beta
    inputs: {x: [3, 9], beta: [9]}
  - name: several-axes
    inputs: {x: [2, 3, 4], gamma: [3, 4], beta: [3, 4]}
    attrs: {axis: 1}
  - name: many-rows
    inputs: {x: [300, 8], gamma: [8], beta: [8]}
    grad: {values: positive}
  - name: offset
    inputs: {x: [3, 32]}
    values: offset
    dtype: [float32, float64]
    checks: [forward, backward]
  - name: constant-rows
    inputs: {x: [2, N], gamma: [N], beta: [N]}
    sweep:
      N: [1, 9]
    values: ones
    checks: forward
  - name: gamma-disagrees
    inputs: {x: [2, 3], gamma: [2]}
    raises: ValueError
