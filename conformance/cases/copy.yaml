op: copy
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {x: [R, N]}
    attrs: {dst: here}
    cross:
      cover: wide
      sizes: {R: 3, N: 13}
      least: {R: 0}
  - name: bits
    inputs: {x: [3, 4, 5]}
    sweep:
      dst: [here, numpy]
      layout: [contiguous, transposed, stepped, reversed, broadcast]
  - name: special-values
    inputs: {x: {data: [0.0, -0.0, .inf, -.inf, .nan, 1]}}
    attrs: {dst: here}
  - name: scalar
    inputs: {x: []}
    attrs: {dst: here}
  - name: misspelt-device
    inputs: {x: [2]}
    attrs: {dst: "cuda:0"}
    raises: ValueError
  - name: residual-prefill
    suite: large
    inputs: {x: [260, 4096]}
    attrs: {dst: here}
    layout: [contiguous, transposed]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: logits-to-host
    suite: large
    inputs: {x: [8, 128256]}
    attrs: {dst: numpy}
    dtype: float32
    checks: [forward, backward]
  - name: far-rows
    suite: large
    inputs: {x: [11, 256]}
    attrs: {dst: here}
    layout: far
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: past-2-31-elements
    suite: large
    inputs: {x: {shape: [524400, 4096], period: 7}}
    attrs: {dst: here}
    dtype: float16
