op: corners_from_centers
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: boxes
    inputs: {x: [N, M], y: [N, M], h: [N, M], w: [N, M]}
    cross:
      cover: wide
      sizes: {N: 3, M: 5}
      least: {N: 0}
  - name: literal
    inputs: {x: {data: [[10]]}, y: {data: [[20]]}, h: {data: [[2]]}, w: {data: [[6]]}}
    expected: [[7, 19, 13, 21]]
  - name: shapes-disagree
    inputs: {x: [2, 3], y: [2, 3], h: [2, 3], w: [3, 2]}
    raises: ValueError
  - name: proposals-by-class
    suite: large
    inputs: {x: [2000, 81], y: [2000, 81], h: [2000, 81], w: [2000, 81]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: retinanet-anchors
    suite: large
    inputs: {x: [120087, 1], y: [120087, 1], h: [120087, 1], w: [120087, 1]}
    dtype: float32
    checks: [forward, backward]
