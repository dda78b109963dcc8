op: softmax_cross_entropy
cases:
  - name: ranges
    inputs:
      x: {shape: [4, 5], values: saturated}
      labels: {shape: [4], dtype: int64, range: [1, 3]}
