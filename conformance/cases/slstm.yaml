op: slstm
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: cells
    inputs: {c_prev1: [N, U], c_prev2: [N, U], x1: [N, 4*U], x2: [N, 4*U]}
    cross:
      cover: wide
      sizes: {N: 3, U: 5}
      forward_only: offset
  - name: only-c-gradient
    inputs: &cell {c_prev1: [3, 5], c_prev2: [3, 5], x1: [3, 20], x2: [3, 20]}
    grad: [{}, null]
  - name: only-h-gradient
    inputs: *cell
    grad: [null, {}]
  - name: children-disagree
    inputs: {c_prev1: [2, 3], c_prev2: [2, 4], x1: [2, 12], x2: [2, 12]}
    raises: ValueError
  - name: tree-level
    suite: large
    inputs: {c_prev1: [32, 4096], c_prev2: [32, 4096], x1: [32, 16384], x2: [32, 16384]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: tree-root
    suite: large
    inputs: {c_prev1: [1, 4096], c_prev2: [1, 4096], x1: [1, 16384], x2: [1, 16384]}
    dtype: [float16, bfloat16, float32]
