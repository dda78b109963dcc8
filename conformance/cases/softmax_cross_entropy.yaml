op: softmax_cross_entropy
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: reductions
    inputs: {x: [9, C], labels: [9]}
    sweep:
      C: [2, 17]
      reduction: [mean, sum, none]
  - name: pixels
    inputs: {x: [2, 5, 3, 4], labels: {shape: [2, 3, 4], dtype: int32}}
    layout: [contiguous, channels_last, stepped]
  - name: ignore-label
    inputs: {x: [9, 4], labels: {shape: [9], range: [0, 4]}}
    attrs: {ignore_label: 2}
  - name: all-ignored
    inputs: {x: [2, 3], labels: {data: [-1, -1]}}
    attrs: {reduction: sum}
    expected: 0
  - name: far-from-zero
    inputs: {x: [9, 17], labels: [9]}
    values: [offset, saturated]
    checks: [forward, backward]
  - name: label-out-of-range
    inputs: {x: [2, 3], labels: {data: [0, 3]}}
    raises: IndexError
