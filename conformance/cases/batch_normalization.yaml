op: batch_normalization
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: images
    inputs: {x: [N, C, H, W], gamma: [C], beta: [C]}
    cross:
      cover: wide
      sizes: {H: 2, W: 4, N: 3, C: 5}
      least: {N: 2, W: 2}
      long: [N, W]
      attrs: {eps: [0.5, 0], return_statistics: true}
      forward_only: [ones, constant, outlier]
  - name: features
    inputs: {x: [N, 5], gamma: [5], beta: [5]}
    sweep:
      N: [9, 33]
  - name: sequences
    inputs: {x: [3, 4, 7], gamma: [4], beta: [4]}
  - name: negative-eps
    inputs: {x: [4, 3], gamma: [3], beta: [3]}
    attrs: {eps: -1e-5}
    raises: ValueError
  - name: gamma-disagrees
    inputs: {x: [4, 3], gamma: [4], beta: [3]}
    raises: ValueError
  - name: one-pixel
    inputs: {x: [9, 5, 1, 1], gamma: [5], beta: [5]}
    sweep:
      return_statistics: [false, true]
      layout: [contiguous, inset, transposed, channels_last]
    dtype: float32
    checks: [forward, backward]
  - name: one-image
    inputs: {x: [1, C, H, W], gamma: [C], beta: [C]}
    dtype: float32
    cross:
      cover: brief
      sizes: {H: 3, W: 4, C: 5}
      least: {W: 4}
      attrs: {eps: 0.5, return_statistics: true}
  - name: resnet-stem
    suite: large
    inputs: {x: [1, 64, 112, 112], gamma: [64], beta: [64]}
    dtype: [bfloat16, float32, float16/float32]
    checks: [forward, backward]
  - name: resnet-stem-whole-batch
    suite: large
    inputs: {x: [32, 2, 112, 112], gamma: [2], beta: [2]}
    values: [normal, positive, integers]
    dtype: float32
    checks: [forward, backward]
  - name: resnet-last-stage
    suite: large
    inputs: {x: [8, 2048, 7, 7], gamma: [2048], beta: [2048]}
    layout: channels_last
    dtype: [bfloat16, float32]
    checks: [forward, backward]
