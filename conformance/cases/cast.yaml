op: cast
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {x: [R, N]}
    attrs: {to: float32}
    cross:
      cover: wide
      sizes: {R: 3, N: 13}
      least: {R: 0}
      attrs: {to: [float16, bfloat16, float64]}
  - name: floats
    inputs: {x: [5, 9]}
    sweep:
      to: [float16, bfloat16, float32, float64]
      layout: [contiguous, stepped]
  - name: truncates
    inputs: {x: {data: [-2.75, -0.5, 0, 0.5, 2.75, 100]}}
    sweep:
      to: [int8, int32, int64]
    expected: [-2, 0, 0, 0, 2, 100]
  - name: overflows
    inputs: {x: {data: [65519, 65520, -1e6, .nan, 1]}}
    attrs: {to: float16}
    dtype: [float32, float64]
    checks: forward
  - name: weights-to-half
    suite: large
    inputs: {x: [260, 4096]}
    sweep:
      to: [float16, bfloat16]
    dtype: float32
    checks: [forward, backward]
  - name: logits-to-float32
    suite: large
    inputs: {x: [8, 128256]}
    attrs: {to: float32}
    dtype: [float16, bfloat16]
    checks: [forward, backward]
