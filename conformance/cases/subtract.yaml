op: subtract
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {a: [R, N], b: [R, N]}
    cross:
      cover: wide
      sizes: {R: 3, N: 13}
      least: {R: 0}
  - name: one-row-for-all
    inputs: {a: [R, 8], b: [8]}
    sweep:
      R: [320, 2112]
    values: positive
    checks: [forward, backward]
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
  - name: with-row
    inputs: {a: [R, N], b: [N]}
    dtype: float32
    cross:
      cover: brief
      sizes: {R: 3, N: 13}
  - name: with-column
    inputs: {a: [R, 1], b: [R, N]}
    dtype: float32
    cross:
      cover: brief
      sizes: {R: 3, N: 13}
  - name: with-scalar
    inputs: {a: [R, N], b: []}
    dtype: float32
    cross:
      cover: brief
      sizes: {R: 3, N: 13}
  - name: residual-prefill
    suite: large
    inputs: {a: [260, 4096], b: [260, 4096]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: residual-decode
    suite: large
    inputs: {a: [1, 4096], b: [1, 4096]}
    dtype: [float16, bfloat16, float32]
  - name: shift-for-all-tokens
    suite: large
    inputs: {a: [8192, 64], b: [64]}
    values: [normal, positive, integers]
    dtype: float32
    checks: [forward, backward]
