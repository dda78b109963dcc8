op: transpose
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {x: [R, N]}
    cross:
      cover: wide
      sizes: {R: 3, N: 13}
      least: {R: 0}
  - name: orders
    inputs: {x: [2, 3, 5]}
    sweep:
      axes: [null, [1, 2, 0], [0, -1, 1]]
      layout: [contiguous, stepped, reversed]
  - name: axis-repeats
    inputs: {x: [2, 3]}
    attrs: {axes: [0, 0]}
    raises: ValueError
  - name: mlp-weights
    suite: large
    inputs: {x: [128, 14336]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: heads-first
    suite: large
    inputs: {x: [1, 260, 32, 128]}
    attrs: {axes: [0, 2, 1, 3]}
    dtype: float32
    checks: [forward, backward]
