op: convolution_2d
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: images
    inputs: {x: [N, C, H, W], W: [M, C, 3, 2], b: [M]}
    cross:
      cover: wide
      sizes: {N: 2, H: 6, W: 7, M: 5, C: 3}
      least: {N: 0, H: 3, W: 2}
      long: [C, N]
      optional: b
      attrs: {stride: [2, [3, 2]], pad: [1, [2, 0]], pad_end: [[1, 2]], dilate: [[2, 3]], cover_all: true}
  - name: groups
    inputs: {x: [2, 6, 5, 4], W: [12, C, 2, 3], b: [12]}
    sweep:
      C: [2]
      groups: [3]
  - name: kernel-sizes
    inputs: {x: [1, 8, 9, 10], W: [8, 8, K, K]}
    sweep:
      K: [1, 3, 7]
      stride: [1, 2]
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: depthwise-multiplier
    inputs: {x: [2, 3, 5, 4], W: [6, 1, 3, 3]}
    attrs: {groups: 3}
    checks: [forward, backward]
  - name: depthwise
    inputs: {x: [2, 5, 6, 7], W: [5, 1, 3, 3], b: [5]}
    attrs: {groups: 5, pad: 1}
  - name: window-in-padding
    inputs: {x: [1, 8, 2, 2], W: [8, 8, 1, 1]}
    attrs: {stride: 2, pad: 1}
  - name: literal
    inputs: {x: {data: [[[[1, 2], [3, 4]]]]}, W: {data: [[[[1, 10]]]]}}
    expected: [[[[21], [43]]]]
  - name: channels-disagree
    inputs: {x: [1, 3, 4, 4], W: [2, 5, 3, 3]}
    raises: ValueError
  - name: window-too-large
    inputs: {x: [1, 1, 2, 2], W: [1, 1, 3, 3]}
    raises: ValueError
  - name: zero-stride
    inputs: {x: [1, 1, 4, 4], W: [1, 1, 3, 3]}
    attrs: {stride: 0}
    raises: ValueError
  - name: pointwise
    inputs: {x: [N, C, H, W], W: [M, C, 1, 1], b: [M]}
    cross:
      cover: brief
      sizes: {N: 2, H: 6, W: 7, M: 5, C: 3}
      attrs: {stride: [[3, 2]], pad: [[1, 2]], pad_end: [[2, 0]], dilate: 2, cover_all: true}
  - name: window-of-one-row
    inputs: {x: [N, C, H, W], W: [M, C, 1, 3], b: [M]}
    dtype: float32
    cross:
      cover: brief
      sizes: {N: 2, H: 6, W: 7, M: 5, C: 3}
      least: {W: 3}
      attrs: {stride: 2, pad: [[0, 1]], dilate: 2}
  - name: window-of-one-column
    inputs: {x: [N, C, H, W], W: [M, C, 3, 1], b: [M]}
    dtype: float32
    cross:
      cover: brief
      sizes: {N: 2, H: 6, W: 7, M: 5, C: 3}
      least: {H: 3}
      attrs: {stride: 2, pad: [[1, 0]], dilate: 2}
  - name: window-of-whole-image
    inputs: {x: [N, C, H, W], W: [M, C, H, W], b: [M]}
    dtype: float32
    cross:
      cover: brief
      sizes: {N: 2, H: 3, W: 4, M: 5, C: 3}
      attrs: {pad: 1}
  - name: per-channel
    inputs: {x: [N, C, H, W], W: [C, 1, 3, 3], b: [C]}
    attrs: {groups: C}
    cross:
      cover: brief
      sizes: {N: 2, H: 6, W: 7, C: 3}
      least: {H: 3, W: 3}
      attrs: {stride: [[3, 2]], pad: [[1, 2]], pad_end: [[2, 0]], dilate: 2, cover_all: true}
  - name: grouped
    inputs: {x: [N, 2*C, H, W], W: [2*M, C, 3, 2], b: [2*M]}
    attrs: {groups: 2}
    dtype: float32
    cross:
      cover: brief
      sizes: {N: 2, H: 7, W: 6, M: 3, C: 2}
      least: {H: 3, W: 2}
      attrs: {stride: [[3, 2]], pad: [[1, 2]], pad_end: [[2, 0]], dilate: 2, cover_all: true}
  - name: grouped-pointwise
    inputs: {x: [N, 2*C, H, W], W: [2*M, C, 1, 1], b: [2*M]}
    attrs: {groups: 2}
    dtype: float32
    cross:
      cover: brief
      sizes: {N: 2, H: 3, W: 4, M: 3, C: 2}
      attrs: {stride: 2}
  - name: resnet-stem
    suite: large
    inputs: {x: [1, 3, 224, 224], W: [64, 3, 7, 7]}
    attrs: {stride: 2, pad: 3}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: resnet-3x3
    suite: large
    inputs: {x: [2, 64, 56, 56], W: [64, 64, 3, 3]}
    attrs: {pad: 1}
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: resnet-3x3-strided
    suite: large
    inputs: {x: [1, 128, 56, 56], W: [128, 128, 3, 3]}
    attrs: {stride: 2, pad: 1}
    layout: channels_last
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: resnet-3x3-last-stage
    suite: large
    inputs: {x: [1, 512, 7, 7], W: [128, 512, 3, 3]}
    attrs: {pad: 1}
    values: [normal, positive, integers]
    dtype: float32
    checks: [forward, backward]
  - name: resnet-1x1
    suite: large
    inputs: {x: [2, 2048, 7, 7], W: [512, 2048, 1, 1]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: resnet-1x1-strided
    suite: large
    inputs: {x: [1, 256, 56, 56], W: [512, 256, 1, 1]}
    attrs: {stride: 2}
    dtype: float32
    checks: [forward, backward]
  # The gradients of W and b sum over 100,352 positions.
  - name: resnet-whole-batch
    suite: large
    inputs: {x: [32, 8, 58, 58], W: [8, 8, 3, 3], b: [8]}
    values: [normal, positive, integers]
    dtype: float32
    checks: [forward, backward]
  - name: mobilenet-depthwise
    suite: large
    inputs: {x: [2, 144, 56, 56], W: [144, 1, 3, 3]}
    attrs: {groups: 144, pad: 1}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: far-rows
    suite: large
    inputs: {x: [3, 8, 14, 14], W: {shape: [8, 8, 3, 3], layout: contiguous}}
    layout: far
    dtype: [bfloat16, float32]
    checks: [forward, backward]
