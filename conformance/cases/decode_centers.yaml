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
  - name: proposals-by-class
    suite: large
    inputs: {offsets: [2000, 81], length: [2000], center: [2000]}
    values: [normal, positive, integers]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: retinanet-anchors
    suite: large
    inputs: {offsets: [120087, 4], length: [120087], center: [120087]}
    dtype: float32
    checks: [forward, backward]
