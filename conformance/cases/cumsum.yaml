op: cumsum
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: axes
    inputs: {x: [3, 9, 5]}
    sweep:
      axis: [0, 1, -1]
      layout: [contiguous, transposed, reversed]
  - name: long
    inputs: {x: [2, 1031]}
    values: [ones, integers]
  - name: empty
    inputs: {x: [3, 0]}
  - name: no-such-axis
    inputs: {x: [3]}
    attrs: {axis: 1}
    raises: ValueError
