op: group_normalization
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: images
    inputs: {x: [N, 2*C, H, W], gamma: [2*C], beta: [2*C]}
    attrs: {groups: 2}
    cross:
      cover: wide
      sizes: {N: 2, H: 2, W: 5, C: 3}
      least: {N: 0, W: 4}
      long: [W, N]
      optional: [gamma, beta]
      attrs: {groups: 1, eps: 0.5}
      forward_only: [ones, constant, outlier]
  - name: groups
    inputs: {x: [2, 6, 3, 3], gamma: [6], beta: [6]}
    sweep:
      groups: [3, 6]
  - name: plain
    inputs: {x: [3, 16]}
    attrs: {groups: 2, eps: 0.5}
  - name: groups-do-not-divide
    inputs: {x: [2, 5, 3]}
    attrs: {groups: 2}
    raises: ValueError
  - name: per-channel
    inputs: {x: [N, C, H, W], gamma: [C], beta: [C]}
    attrs: {groups: C}
    dtype: float32
    cross:
      cover: brief
      sizes: {N: 2, H: 2, W: 5, C: 3}
      least: {W: 4}
      attrs: {eps: 0.5}
  - name: one-pixel
    inputs: {x: [N, 2*C, 1, 1], gamma: [2*C], beta: [2*C]}
    attrs: {groups: 2}
    dtype: float32
    cross:
      cover: brief
      sizes: {N: 2, C: 5}
      least: {C: 4}
      attrs: {eps: 0.5}
  - name: unet-block
    suite: large
    inputs: {x: [1, 320, 64, 64], gamma: [320], beta: [320]}
    attrs: {groups: 32}
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: image-decoder
    suite: large
    inputs: {x: [1, 8, 256, 256], gamma: [8], beta: [8]}
    attrs: {groups: 2}
    values: [normal, positive, integers]
    dtype: float32
    checks: [forward, backward]
  - name: unet-middle
    suite: large
    inputs: {x: [2, 1280, 16, 16], gamma: [1280], beta: [1280]}
    attrs: {groups: 32}
    layout: channels_last
    dtype: bfloat16
    checks: [forward, backward]
