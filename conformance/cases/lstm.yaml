op: lstm
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: cells
    inputs: {c_prev: [N, U], x: [N, 4*U]}
    cross:
      cover: wide
      sizes: {N: 3, U: 5}
      forward_only: offset
  - name: fewer-rows
    inputs: {c_prev: [4, 5], x: [N, 20]}
    sweep:
      N: [0, 1, 3]
  - name: only-c-gradient
    inputs: {c_prev: [4, 5], x: [3, 20]}
    grad: [{}, null]
  - name: only-h-gradient
    inputs: {c_prev: [4, 5], x: [3, 20]}
    grad: [null, {}]
  - name: gates-disagree
    inputs: {c_prev: [2, 3], x: [2, 9]}
    raises: ValueError
  - name: too-many-rows
    inputs: {c_prev: [2, 3], x: [3, 12]}
    raises: ValueError
  - name: translation-batch
    suite: large
    inputs: {c_prev: [64, 4096], x: [64, 16384]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: translation-decode
    suite: large
    inputs: {c_prev: [1, 4096], x: [1, 16384]}
    dtype: [float16, bfloat16, float32]
