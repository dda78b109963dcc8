op: var
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: whole
    inputs: {x: [N]}
    cross:
      cover: wide
      sizes: {N: 13}
      least: {N: 2}
      long: N
      forward_only: [ones, constant]
  - name: rows
    inputs: {x: [R, N]}
    attrs: {axis: -1}
    cross:
      cover: wide
      sizes: {R: 9, N: 13}
      least: {R: 2, N: 2}
      long: [N, R]
      attrs: {axis: 0, keepdims: true, ddof: 1}
      forward_only: [ones, constant]
  - name: axes
    inputs: {x: [8, 9, 10]}
    sweep:
      axis: [null, 1, [0, 2]]
      keepdims: [false, true]
      layout: [contiguous, transposed]
    dtype: float32
  - name: middle-axis
    inputs: {x: [3, 17, 2]}
    attrs: {axis: 1}
    layout: stepped
  - name: no-such-axis
    inputs: {x: [2, 3]}
    attrs: {axis: 2}
    raises: ValueError
  - name: huge
    inputs: {x: {data: [1.5e19, -1.5e19, 1.5e19, -1.5e19]}}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
    suite: full
  - name: inner-axis
    inputs: {x: [A, N, B]}
    attrs: {axis: 1}
    dtype: float32
    cross:
      cover: brief
      sizes: {A: 2, B: 5, N: 9}
      least: {B: 2, N: 2}
      long: N
      attrs: {keepdims: true, ddof: 1, axis: [[0, 2]]}
  - name: residual-rows
    suite: large
    inputs: {x: [128, 4096]}
    attrs: {axis: -1}
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: all-tokens
    suite: large
    inputs: {x: [8192, 64]}
    attrs: {axis: 0}
    values: [normal, positive, integers]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: all-logits
    suite: large
    inputs: {x: [4, 128256]}
    values: [normal, positive, integers]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: resnet-batch-statistics
    suite: large
    inputs: {x: [8, 8, 112, 112]}
    attrs: {axis: [0, 2, 3]}
    dtype: float32
    checks: [forward, backward]
