op: box_regression_loss
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: boxes
    inputs: {pred: [N, 4], target: [N, 4], labels: {shape: [N], range: [0, 3]}}
    cross:
      cover: wide
      sizes: {N: 13}
      long: N
      attrs: {sigma: [3, 0.7]}
  - name: sigmas
    inputs: {pred: [17, 4], target: [17, 4], labels: [17]}
    sweep:
      sigma: [0.7, 1, 3]
      layout: [contiguous, transposed]
  - name: literal
    inputs: {pred: {data: [[0.5, 3, 0, 0], [9, 9, 9, 9], [9, 9, 9, 9]]}, target: {shape: [3, 4], data: 0}, labels: {data: [1, 0, -1]}}
    expected: 1.3125
  - name: not-boxes
    inputs: {pred: [2, 3], target: [2, 3], labels: [2]}
    raises: ValueError
  - name: retinanet-anchors
    suite: large
    inputs: {pred: [120087, 4], target: [120087, 4], labels: [120087]}
    values: [normal, positive, integers]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
