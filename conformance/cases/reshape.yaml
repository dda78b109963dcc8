op: reshape
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {x: [R, N]}
    attrs: {shape: [N, R]}
    cross:
      cover: wide
      sizes: {R: 3, N: 13}
      attrs: {shape: [[-1]]}
  - name: shapes
    inputs: {x: [2, 3, 4]}
    sweep:
      shape: [[24], [4, -1], [3, 1, 8]]
      layout: [contiguous, transposed, stepped]
  - name: scalar
    inputs: {x: [1, 1]}
    attrs: {shape: []}
  - name: empty
    inputs: {x: [0, 4]}
    attrs: {shape: [2, 0]}
  - name: sizes-disagree
    inputs: {x: [2, 3]}
    attrs: {shape: [4, -1]}
    raises: ValueError
  - name: split-heads
    suite: large
    inputs: {x: [260, 4096]}
    attrs: {shape: [260, 32, 128]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: merge-heads
    suite: large
    inputs: {x: [260, 32, 128]}
    attrs: {shape: [260, 4096]}
    layout: transposed
    dtype: float32
    checks: [forward, backward]
