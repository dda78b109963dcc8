op: paste_regions
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: boxes
    inputs: {base: [4, 2, 5, 7], patch: [4, 2, 5, 7], boxes: [4, 4]}
    layout: [contiguous, channels_last, stepped]
  - name: edges
    inputs:
      base: [4, 1, 3, 4]
      patch: [4, 1, 3, 4]
      boxes: {data: [[0, 0, 3, 4], [1, 2, 9, 9], [1, 1, 0, 2], [3, 0, 1, 1]], dtype: int32}
  - name: too-few-boxes
    inputs: {base: [2, 1, 3, 3], patch: [2, 1, 3, 3], boxes: [1, 4]}
    raises: ValueError
