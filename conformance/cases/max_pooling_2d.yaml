op: max_pooling_2d
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: images
    inputs: {x: [N, C, H, W]}
    attrs: {ksize: 2}
    cross:
      cover: wide
      sizes: {N: 2, H: 6, W: 7, C: 3}
      least: {N: 0, H: 2, W: 2}
      masks: x
      attrs: {ksize: [3, [3, 2]], stride: [1, [2, 3]], pad: [1], ceil_mode: true, return_indices: true}
  - name: last-window-dropped
    inputs: {x: [1, 2, 5, 3]}
    attrs: {ksize: 2, pad: 1, ceil_mode: true}
    checks: [forward, backward]
  - name: geometry
    inputs: {x: [2, 3, 8, 7]}
    attrs: {ksize: [3, 4], stride: [2, 3], pad: 1}
    sweep:
      cover_all: [false, true]
      ceil_mode: [false, true]
  - name: global
    inputs: {x: [2, 9, 19, 17]}
    attrs: {ksize: [19, 17]}
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: dilated
    inputs: {x: [1, 2, 8, 9]}
    attrs: {ksize: [2, 3], stride: 1, dilate: [3, 2], pad: [1, 0], pad_end: [0, 2]}
  - name: indices
    inputs: {x: [2, 3, 5, 7]}
    attrs: {ksize: 3, stride: 2, pad: 1, return_indices: true}
    values: [normal, ties]
  - name: ties
    inputs: {x: [1, 2, 5, 6]}
    attrs: {ksize: [2, 3]}
    sweep:
      stride: [null, 1]
      values: [ties, ones]
  - name: window-in-padding
    inputs: {x: [1, 2, 3, 3]}
    attrs: {ksize: 2, stride: 2, pad: 1}
    sweep:
      cover_all: [true]
      ceil_mode: [false, true]
  - name: all-minus-infinity
    inputs: {x: {shape: [1, 1, 2, 4], data: [-.inf, -.inf, 1, -.inf, -.inf, -.inf, -.inf, -2]}}
    attrs: {ksize: 2}
    expected: [[[[-.inf, 1]]]]
    checks: forward
  - name: not-an-image
    inputs: {x: [2, 4, 4]}
    attrs: {ksize: 2}
    raises: ValueError
  - name: window-of-one
    inputs: {x: [N, C, H, W]}
    attrs: {ksize: 1}
    dtype: float32
    cross:
      cover: brief
      sizes: {N: 2, H: 6, W: 7, C: 3}
      attrs: {stride: 2, ceil_mode: true, return_indices: true}
  - name: window-of-one-row
    inputs: {x: [N, C, H, W]}
    attrs: {ksize: [1, 3]}
    dtype: float32
    cross:
      cover: brief
      sizes: {N: 2, H: 6, W: 7, C: 3}
      least: {W: 3}
      attrs: {stride: 2, pad: [[0, 1]], return_indices: true}
  - name: window-of-whole-image
    inputs: {x: [N, C, H, W]}
    attrs: {ksize: [H, W]}
    dtype: float32
    cross:
      cover: brief
      sizes: {N: 2, H: 3, W: 4, C: 3}
      attrs: {stride: 1, return_indices: true}
  - name: every-attribute
    inputs: {x: [2, 3, 9, 9]}
    attrs: {ksize: [3, 2], stride: [2, 3], pad: [1, 0], pad_end: [2, 1], dilate: 2, return_indices: true}
    sweep:
      cover_all: [false, true]
      ceil_mode: [false, true]
    dtype: float32
    checks: [forward, backward]
  - name: large-indices
    inputs: {x: [1, 1, 259, 257]}
    attrs: {ksize: 2, return_indices: true}
    dtype: float32
    checks: [forward, backward]
  - name: large-window
    inputs: {x: [1, 2, 259, 257]}
    attrs: {ksize: [259, 257], return_indices: true}
    values: ascending
    suite: full
    dtype: float32
    checks: [forward, backward]
  - name: resnet-stem
    suite: large
    inputs: {x: [1, 64, 112, 112]}
    attrs: {ksize: 3, stride: 2, pad: 1}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: vgg-first-stage
    suite: large
    inputs: {x: [1, 16, 224, 224]}
    attrs: {ksize: 2}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: segnet-indices
    suite: large
    inputs: {x: [1, 4, 360, 480]}
    attrs: {ksize: 2, return_indices: true}
    dtype: float16
    checks: [forward, backward]
