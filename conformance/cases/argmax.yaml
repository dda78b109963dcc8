op: argmax
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {x: [R, N]}
    cross:
      sizes: {R: 3, N: 13}
      long: N
      masks: x
      attrs: {axis: 0}
  - name: axes
    inputs: {x: [3, 9, 5]}
    sweep:
      axis: [1, -1]
      layout: [contiguous, transposed]
  - name: nothing
    inputs: {x: [3, 0]}
    raises: ValueError
