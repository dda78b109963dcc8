op: nearest_prototype
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: sizes
    inputs: {x: [9, K], W: [M, K]}
    sweep:
      K: [1, 17]
      M: [1, 33]
      values: [normal, ties]
  - name: offset
    inputs: {x: {shape: [9, 8], values: offset}, W: {shape: [7, 8], values: offset}}
    layout: [contiguous, transposed]
  - name: no-prototypes
    inputs: {x: [2, 3], W: [0, 3]}
    raises: ValueError
