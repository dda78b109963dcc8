op: argmax
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: axes
    inputs: {x: [3, 9, 5]}
    sweep:
      axis: [0, 1, -1]
      layout: [contiguous, transposed, reversed]
  - name: first-wins
    inputs: {x: [4, N]}
    sweep:
      N: [1, 9, 300]
      values: [ties, ones]
  - name: nothing
    inputs: {x: [3, 0]}
    raises: ValueError
