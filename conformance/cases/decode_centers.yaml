op: decode_centers
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: layouts
    inputs: {offsets: [5, M], length: [5], center: [5]}
    sweep:
      M: [1, 5, 17]
      layout: [contiguous, transposed, stepped]
  - name: rows-disagree
    inputs: {offsets: [2, 3], length: [3], center: [2]}
    raises: ValueError
