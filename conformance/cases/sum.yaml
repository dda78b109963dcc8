op: sum
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: whole
    inputs: {x: [N]}
    cross:
      cover: wide
      sizes: {N: 13}
      least: {N: 0}
      long: N
  - name: rows
    inputs: {x: [R, N]}
    attrs: {axis: -1}
    cross:
      cover: wide
      sizes: {R: 5, N: 13}
      least: {R: 0, N: 0}
      long: [N, R]
      attrs: {axis: 0, keepdims: true}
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
  - name: inner-axis
    inputs: {x: [A, N, B]}
    attrs: {axis: 1}
    dtype: float32
    cross:
      cover: brief
      sizes: {A: 2, B: 5, N: 9}
      long: N
      attrs: {keepdims: true, axis: [[0, 2]]}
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
  - name: far-rows
    suite: large
    inputs: {x: [11, 256]}
    sweep: {axis: [null, 0, -1]}
    layout: far
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: past-2-31-elements
    suite: large
    inputs: {x: {shape: [524400, 4096], period: 7}}
    attrs: {axis: -1}
    dtype: float32
  - name: past-2-24-elements
    suite: large
    inputs: {x: [N]}
    sweep: {N: [25165827, 536870912]}
    values: ones
    dtype: float32
    checks: forward
