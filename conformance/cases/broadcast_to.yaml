op: broadcast_to
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {x: [1, N]}
    attrs: {shape: [R, N]}
    cross:
      cover: wide
      sizes: {R: 3, N: 13}
      long: R
  - name: shapes
    inputs: {x: [3, 1]}
    sweep:
      shape: [[3, 1], [3, 5], [2, 3, 300], [3, 0]]
      layout: [contiguous, reversed]
  - name: shrinks
    inputs: {x: [3, 2]}
    attrs: {shape: [3, 1]}
    raises: ValueError
  - name: column
    inputs: {x: [R, 1]}
    attrs: {shape: [R, N]}
    dtype: float32
    cross:
      cover: brief
      sizes: {R: 3, N: 13}
  - name: grouped-keys
    suite: large
    inputs: {x: [2, 1, 2048, 128]}
    attrs: {shape: [2, 4, 2048, 128]}
    dtype: bfloat16
    checks: [forward, backward]
  - name: bias-for-all-tokens
    suite: large
    inputs: {x: [1, 64]}
    attrs: {shape: [8192, 64]}
    values: [normal, positive, integers]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
