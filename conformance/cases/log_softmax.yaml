op: log_softmax
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: widths
    inputs: {x: [3, N]}
    sweep:
      N: [1, 7, 33, 300]
  - name: axes
    inputs: {x: [4, 9, 5]}
    sweep:
      axis: [0, 1, -1]
      layout: [contiguous, transposed, stepped]
  - name: far-from-zero
    inputs: {x: [3, 17]}
    values: [offset, masked]
  - name: saturated
    inputs: {x: [3, 17]}
    values: saturated
    checks: [forward, backward]
  - name: empty
    inputs: {x: [0, 3]}
  - name: no-such-axis
    inputs: {x: [2, 3]}
    attrs: {axis: 2}
    raises: ValueError
