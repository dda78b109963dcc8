op: max
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: whole
    inputs: {x: [N]}
    cross:
      cover: wide
      sizes: {N: 13}
      long: N
      masks: x
  - name: rows
    inputs: {x: [R, N]}
    attrs: {axis: -1}
    cross:
      cover: wide
      sizes: {R: 5, N: 13}
      long: [N, R]
      masks: x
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
  - name: ties
    inputs: {x: [4, 9]}
    sweep:
      axis: [null, 1]
      values: [ties, ones]
  - name: nothing
    inputs: {x: [3, 0]}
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
      attrs: {keepdims: true, axis: [[0, 2]]}
  - name: logit-rows
    suite: large
    inputs: {x: [4, 128256]}
    attrs: {axis: -1}
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: all-tokens
    suite: large
    inputs: {x: [8192, 64]}
    attrs: {axis: 0}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: quantization-range
    suite: large
    inputs: {x: [260, 4096]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
