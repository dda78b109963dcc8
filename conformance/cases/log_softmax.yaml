op: log_softmax
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {x: [R, N]}
    cross:
      cover: wide
      sizes: {R: 3, N: 13}
      least: {R: 0}
      long: N
      masks: x
      attrs: {axis: 0}
  - name: axes
    inputs: {x: [4, 9, 5]}
    sweep:
      axis: [1, -1]
      layout: [contiguous, transposed]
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
  - name: logits-prefill
    suite: large
    inputs: {x: [16, 128256]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: logits-decode
    suite: large
    inputs: {x: [1, 128256]}
    dtype: [float16, bfloat16, float32]
  - name: flat-logits
    suite: large
    inputs: {x: [4, 128256]}
    values: [positive, integers]
    dtype: float32
    checks: [forward, backward]
  - name: expert-router
    suite: large
    inputs: {x: [8192, 64]}
    dtype: float32
    checks: [forward, backward]
  - name: far-rows
    suite: large
    inputs: {x: [11, 256]}
    layout: far
    dtype: [bfloat16, float32]
    checks: [forward, backward]
