op: subtract
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: layouts
    inputs: {a: [5, 9], b: [5, 9]}
    layout: [contiguous, transposed, stepped, reversed]
  - name: broadcast
    inputs: {a: [2, 1, N], b: [3, 1]}
    sweep:
      N: [1, 17]
  - name: scalar
    inputs: {a: [], b: [7]}
  - name: empty
    inputs: {a: [0, 3], b: [3]}
  - name: shapes-disagree
    inputs: {a: [2, 3], b: [2]}
    raises: ValueError
