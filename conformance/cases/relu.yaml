op: relu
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
  - name: minus-infinity
    inputs: {x: {data: [-.inf, -1, 2, .inf]}}
    expected: [0, 0, 2, .inf]
    checks: forward
  - name: integers-are-refused
    inputs: {x: {shape: [3], dtype: int64}}
    raises: TypeError
  - name: mlp-prefill
    suite: large
    inputs: {x: [100, 14336]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: mlp-decode
    suite: large
    inputs: {x: [1, 14336]}
    dtype: [float16, bfloat16, float32]
  - name: resnet-activations
    suite: large
    inputs: {x: [2, 256, 56, 56]}
    layout: channels_last
    dtype: float32
    checks: [forward, backward]
  - name: far-rows
    suite: large
    inputs: {x: [11, 256]}
    layout: far
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: past-2-31-elements
    suite: large
    inputs: {x: {shape: [524400, 4096], period: 7}}
    dtype: float16
