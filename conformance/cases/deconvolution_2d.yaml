op: deconvolution_2d
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: images
    inputs: {x: [N, C, H, W], W: [C, M, 3, 2], b: [M]}
    cross:
      cover: wide
      sizes: {N: 2, H: 4, W: 6, M: 5, C: 3}
      least: {N: 0, H: 2, W: 2}
      long: [C, N]
      optional: b
      attrs: {stride: [2, [2, 3]], pad: [1, [1, 2]], dilate: [[2, 1]], average_overlaps: true}
  - name: outsize
    inputs: {x: [1, 2, 3, 4], W: [2, 3, 3, 2], b: [3]}
    attrs: {stride: [2, 3], pad: [1, 0]}
    sweep:
      outsize: [[6, 13], [4, 9], [5, 12]]
  - name: groups
    inputs: {x: [2, 6, 3, 4], W: [6, 2, 2, 3], b: [6]}
    attrs: {groups: 3, stride: [1, 2]}
  - name: outsize-too-far
    inputs: {x: [1, 1, 3, 3], W: [1, 1, 2, 2]}
    attrs: {stride: 2, outsize: [8, 6]}
    raises: ValueError
  - name: channels-disagree
    inputs: {x: [1, 3, 4, 4], W: [2, 3, 3, 3]}
    raises: ValueError
  - name: pointwise
    inputs: {x: [N, C, H, W], W: [C, M, 1, 1], b: [M]}
    cross:
      cover: brief
      sizes: {N: 2, H: 4, W: 5, M: 5, C: 3}
      least: {H: 3, W: 3}
      attrs: {stride: [[3, 2]], pad: 1, dilate: 2, average_overlaps: true}
  - name: without-overlap
    inputs: {x: [N, C, H, W], W: [C, M, 2, 2], b: [M]}
    attrs: {stride: 2}
    dtype: float32
    cross:
      cover: brief
      sizes: {N: 2, H: 4, W: 5, M: 5, C: 3}
      attrs: {dilate: 2, average_overlaps: true}
  - name: per-channel
    inputs: {x: [N, C, H, W], W: [C, 1, 3, 3], b: [C]}
    attrs: {groups: C}
    dtype: float32
    cross:
      cover: brief
      sizes: {N: 2, H: 4, W: 5, C: 3}
      attrs: {stride: 2, pad: 1, dilate: 2, average_overlaps: true}
  - name: every-attribute
    inputs: {x: [2, 4, 4, 5], W: [4, 3, 3, 2], b: [6]}
    attrs: {groups: 2, stride: [2, 3], pad: [1, 2], dilate: [2, 3], outsize: [10, 14]}
    sweep:
      average_overlaps: [false, true]
    checks: [forward, backward]
  - name: unet-upsampling
    suite: large
    inputs: {x: [1, 256, 32, 32], W: [256, 128, 2, 2], b: [128]}
    attrs: {stride: 2}
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: generator-first-layer
    suite: large
    inputs: {x: [16, 128, 1, 1], W: [128, 512, 4, 4]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: generator-upsampling
    suite: large
    inputs: {x: [1, 1024, 8, 8], W: [1024, 32, 4, 4]}
    attrs: {stride: 2, pad: 1}
    values: [normal, positive, integers]
    dtype: float32
    checks: [forward, backward]
  - name: resnet-whole-batch
    suite: large
    inputs: {x: [16, 8, 56, 56], W: [8, 8, 3, 3], b: [8]}
    values: [normal, positive, integers]
    dtype: float32
    checks: [forward, backward]
