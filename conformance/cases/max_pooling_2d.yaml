op: max_pooling_2d
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: images
    inputs: {x: [N, C, H, W]}
    attrs: {ksize: 2}
    cross:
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
