op: argmax
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {x: [R, N]}
    cross:
      cover: wide
      sizes: {R: 3, N: 13}
      long: N
      masks: x
      attrs: {axis: 0}
  - name: axes
    inputs: {x: [3, 9, 5]}
    sweep:
      axis: [1, -1]
      layout: [contiguous, transposed]
  - name: nothing
    inputs: {x: [3, 0]}
    raises: ValueError
  - name: inner-axis
    inputs: {x: [A, N, B]}
    attrs: {axis: 1}
    dtype: float32
    cross:
      cover: brief
      sizes: {A: 2, B: 5, N: 9}
      long: N
  - name: long-columns
    inputs: {x: [N, 2]}
    attrs: {axis: 0}
    sweep:
      N: [299, 32999, 65999]
    values: ascending
    dtype: float32
  - name: greedy-decode
    suite: large
    inputs: {x: [8, 128256]}
    dtype: [float16, bfloat16, float32]
  - name: expert-router
    suite: large
    inputs: {x: [8192, 128]}
    dtype: [bfloat16, float32]
  - name: last-logit-wins
    suite: large
    inputs: {x: [2, 128256]}
    values: ascending
    dtype: float32
  - name: past-2-24-elements
    suite: large
    inputs: {x: [16777220]}
    values: infinite_last
    dtype: float32
