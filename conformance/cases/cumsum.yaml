op: cumsum
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {x: [R, N]}
    cross:
      cover: wide
      sizes: {R: 3, N: 13}
      least: {R: 0, N: 0}
      long: N
      attrs: {axis: 0}
  - name: axes
    inputs: {x: [3, 9, 5]}
    sweep:
      axis: [1, -1]
      layout: [contiguous, transposed]
  - name: no-such-axis
    inputs: {x: [3]}
    attrs: {axis: 1}
    raises: ValueError
  - name: inner-axis
    inputs: {x: [A, N, B]}
    attrs: {axis: 1}
    dtype: float32
    cross:
      cover: brief
      sizes: {A: 2, B: 5, N: 9}
      long: N
  - name: top-p-sampling
    suite: large
    inputs: {x: [2, 128256]}
    values: [normal, positive, integers]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: tokens-per-expert
    suite: large
    inputs: {x: [8192, 64]}
    attrs: {axis: 0}
    values: counts
    dtype: float32
    checks: [forward, backward]
