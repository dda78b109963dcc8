op: exp
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {x: [R, N]}
    cross:
      cover: wide
      sizes: {R: 3, N: 13}
      least: {R: 0}
      masks: x
      full_only: [large, offset, outlier]
  - name: images
    inputs: {x: [2, 8, 3, 5]}
    layout: [contiguous, channels_last]
    dtype: float32
  - name: vector
    inputs: {x: [67]}
    checks: [forward, backward]
  - name: scalar
    inputs: {x: []}
  - name: range
    inputs: {x: {data: [-200, -80, -10, 0, 10, 11.5, 80]}}
  - name: overflow
    inputs: {x: {data: [-.inf, 100, 1000, .inf]}}
    checks: forward
  - name: mlp-prefill
    suite: large
    inputs: {x: [100, 14336]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: mlp-decode
    suite: large
    inputs: {x: [1, 14336]}
    dtype: [float16, bfloat16, float32]
