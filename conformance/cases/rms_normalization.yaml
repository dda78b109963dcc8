op: rms_normalization
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: rows
    inputs: {x: [R, N], gamma: [N]}
    cross:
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
