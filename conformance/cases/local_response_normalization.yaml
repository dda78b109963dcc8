op: local_response_normalization
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: images
    inputs: {x: [N, C, H, W]}
    cross:
      cover: wide
      sizes: {N: 2, H: 2, W: 3, C: 7}
      least: {N: 0}
      attrs: {alpha: 0.5, n: [3, 1, 4], k: 1, beta: 1.25}
  - name: alpha-matters
    inputs: {x: [2, C, 3, 4]}
    attrs: {alpha: 0.5}
    sweep:
      C: [1, 4, 8, 9, 17]
      layout: [contiguous, channels_last]
    dtype: float32
  - name: features
    inputs: {x: [3, 9]}
    attrs: {alpha: 0.5}
  - name: no-window
    inputs: {x: [1, 3, 2, 2]}
    attrs: {n: 0}
    raises: ValueError
  - name: alexnet-first-layer
    suite: large
    inputs: {x: [2, 96, 55, 55]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: alexnet-second-layer
    suite: large
    inputs: {x: [2, 256, 27, 27]}
    attrs: {alpha: 0.5}
    values: [positive, integers]
    dtype: float32
    checks: [forward, backward]
