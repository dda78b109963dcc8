op: corners_from_centers
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: layouts
    inputs: {x: [5, M], y: [5, M], h: [5, M], w: [5, M]}
    sweep:
      M: [1, 9]
      layout: [contiguous, transposed, stepped]
  - name: literal
    inputs: {x: {data: [[10]]}, y: {data: [[20]]}, h: {data: [[2]]}, w: {data: [[6]]}}
    expected: [[7, 19, 13, 21]]
  - name: shapes-disagree
    inputs: {x: [2, 3], y: [2, 3], h: [2, 3], w: [3, 2]}
    raises: ValueError
