op: average_pooling_2d
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: images
    inputs: {x: [N, C, H, W]}
    attrs: {ksize: 2}
    cross:
      cover: wide
      sizes: {N: 2, H: 6, W: 7, C: 3}
      least: {N: 0, H: 2, W: 2}
      attrs: {ksize: [3, [3, 2]], stride: [1, [2, 3]], pad: [1], ceil_mode: true, count_pad: false}
  - name: last-window-dropped
    inputs: {x: [1, 2, 5, 3]}
    attrs: {ksize: 2, pad: 1, ceil_mode: true}
    checks: [forward, backward]
  - name: geometry
    inputs: {x: [2, 3, 8, 7]}
    attrs: {ksize: [3, 4], stride: [2, 3], pad: 1}
    sweep:
      count_pad: [false, true]
      ceil_mode: [false, true]
  - name: pads-differ
    inputs: {x: [1, 2, 5, 6]}
    attrs: {ksize: 3, stride: [1, 2], pad: [2, 0], pad_end: [0, 1]}
    sweep:
      count_pad: [false, true]
  - name: window-too-large
    inputs: {x: [1, 1, 2, 2]}
    attrs: {ksize: 3}
    raises: ValueError
  - name: global
    inputs: {x: [1, 2, 19, 17]}
    attrs: {ksize: [19, 17]}
    values: [positive, offset]
    checks: [forward, backward]
  - name: window-of-one
    inputs: {x: [N, C, H, W]}
    attrs: {ksize: 1}
    dtype: float32
    cross:
      cover: brief
      sizes: {N: 2, H: 6, W: 7, C: 3}
      attrs: {stride: 2, ceil_mode: true, count_pad: false}
  - name: window-of-one-row
    inputs: {x: [N, C, H, W]}
    attrs: {ksize: [1, 3]}
    dtype: float32
    cross:
      cover: brief
      sizes: {N: 2, H: 6, W: 7, C: 3}
      least: {W: 3}
      attrs: {stride: 2, pad: [[0, 1]], count_pad: false}
  - name: window-of-whole-image
    inputs: {x: [N, C, H, W]}
    attrs: {ksize: [H, W]}
    dtype: float32
    cross:
      cover: brief
      sizes: {N: 2, H: 3, W: 4, C: 3}
      attrs: {stride: 1, count_pad: false}
  - name: every-attribute
    inputs: {x: [2, 3, 9, 8]}
    attrs: {ksize: [3, 4], stride: [2, 3], pad: [1, 2], pad_end: 0}
    sweep:
      count_pad: [false, true]
      ceil_mode: [false, true]
    dtype: float32
    checks: [forward, backward]
  - name: large-window
    inputs: {x: [1, 2, 259, 257]}
    attrs: {ksize: [259, 257]}
    values: ascending
    suite: full
    dtype: float32
    checks: [forward, backward]
  - name: resnet-global-pool
    suite: large
    inputs: {x: [4, 2048, 7, 7]}
    attrs: {ksize: 7}
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: densenet-transition
    suite: large
    inputs: {x: [2, 128, 56, 56]}
    attrs: {ksize: 2}
    dtype: float32
    checks: [forward, backward]
  - name: squeeze-and-excite
    suite: large
    inputs: {x: [1, 16, 112, 112]}
    attrs: {ksize: 112}
    values: [normal, positive, integers]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
