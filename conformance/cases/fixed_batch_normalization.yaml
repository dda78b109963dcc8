op: fixed_batch_normalization
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: images
    inputs: {x: [N, C, H, W], gamma: [C], beta: [C], mean: [C], var: [C]}
    cross:
      cover: wide
      sizes: {H: 2, W: 4, N: 3, C: 5}
      least: {N: 0}
      long: N
      attrs: {eps: [0.5, 0]}
  - name: eps-matters
    inputs: {x: [4, 5], gamma: [5], beta: [5], mean: [5], var: [5]}
    sweep:
      eps: [0, 0.5]
  - name: negative-eps
    inputs: {x: [4, 3], gamma: [3], beta: [3], mean: [3], var: [3]}
    attrs: {eps: -1e-5}
    raises: ValueError
  - name: resnet-stem
    suite: large
    inputs: {x: [1, 64, 112, 112], gamma: [64], beta: [64], mean: [64], var: [64]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: resnet-stem-whole-batch
    suite: large
    inputs: {x: [16, 2, 112, 112], gamma: [2], beta: [2], mean: [2], var: [2]}
    values: [positive, integers]
    dtype: float32
    checks: [forward, backward]
  - name: resnet-last-stage
    suite: large
    inputs: {x: [4, 2048, 7, 7], gamma: [2048], beta: [2048], mean: [2048], var: [2048]}
    layout: channels_last
    dtype: float16/float32
    checks: [forward, backward]
