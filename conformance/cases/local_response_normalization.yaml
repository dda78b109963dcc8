op: local_response_normalization
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: channel-tails
    inputs: {x: [2, C, 3, 4]}
    attrs: {alpha: 0.5}
    sweep:
      C: [1, 4, 8, 9, 17]
  - name: attributes
    inputs: {x: [2, 7, 2, 3]}
    attrs: {k: 1.5, alpha: 0.3}
    sweep:
      n: [1, 3, 4]
      beta: [0.75, 1.25]
  - name: defaults
    inputs: {x: [2, 6, 3, 2]}
    values: saturated
  - name: layouts
    inputs: {x: [2, 6, 3, 4]}
    attrs: {alpha: 0.5, n: 3}
    layout: [channels_last, stepped, reversed]
  - name: features
    inputs: {x: [3, 9]}
    attrs: {alpha: 0.5}
  - name: outlier
    inputs: {x: {shape: [1, 6, 1, 1], data: [30000, 1, 1, 1, 1, 1]}}
    attrs: {n: 3, k: 1, alpha: 1, beta: 1}
    checks: forward
  - name: empty-batch
    inputs: {x: [0, 3, 2, 2]}
  - name: no-window
    inputs: {x: [1, 3, 2, 2]}
    attrs: {n: 0}
    raises: ValueError
