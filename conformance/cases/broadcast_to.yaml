op: broadcast_to
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {x: [1, N]}
    attrs: {shape: [R, N]}
    cross:
      cover: wide
      sizes: {R: 3, N: 13}
      long: R
  - name: shapes
    inputs: {x: [3, 1]}
    sweep:
      shape: [[3, 1], [3, 5], [2, 3, 300], [3, 0]]
      layout: [contiguous, reversed]
  - name: shrinks
    inputs: {x: [3, 2]}
    attrs: {shape: [3, 1]}
    raises: ValueError
  - name: column
    inputs: {x: [R, 1]}
    attrs: {shape: [R, N]}
    dtype: float32
    cross:
      cover: brief
      sizes: {R: 3, N: 13}
