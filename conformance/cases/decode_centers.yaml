op: decode_centers
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: boxes
    inputs: {offsets: [N, M], length: [N], center: [N]}
    cross:
      cover: wide
      sizes: {N: 3, M: 5}
      least: {N: 0}
      long: M
  - name: rows-disagree
    inputs: {offsets: [2, 3], length: [3], center: [2]}
    raises: ValueError
