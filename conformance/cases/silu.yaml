op: silu
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {x: [R, N]}
    cross:
      cover: wide
      sizes: {R: 3, N: 13}
      least: {R: 0}
  - name: images
    inputs: {x: [2, 8, 3, 5]}
    layout: [contiguous, channels_last]
    dtype: float32
  - name: vector
    inputs: {x: [67]}
    checks: [forward, backward]
  - name: scalar
    inputs: {x: []}
  - name: tails
    inputs: {x: {data: [-100, -20, -5, 0, 5, 20, 100]}}
  - name: mlp-prefill
    suite: large
    inputs: {x: [100, 14336]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: mlp-decode
    suite: large
    inputs: {x: [1, 14336]}
    dtype: [float16, bfloat16, float32]
  - name: far-rows
    suite: large
    inputs: {x: [11, 256]}
    layout: far
    dtype: [bfloat16, float32]
    checks: [forward, backward]
