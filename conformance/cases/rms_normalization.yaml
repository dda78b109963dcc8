op: rms_normalization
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
  - name: scaled
    inputs: {x: [3, N], gamma: [N]}
    sweep:
      N: [8, 17, 65]
  - name: several-axes
    inputs: {x: [2, 3, 4], gamma: [3, 4]}
    attrs: {axis: 1}
  - name: negative-eps
    inputs: {x: [2, 3]}
    attrs: {eps: -1}
    raises: ValueError
