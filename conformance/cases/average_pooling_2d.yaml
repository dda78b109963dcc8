op: average_pooling_2d
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: images
    inputs: {x: [N, C, H, W]}
    attrs: {ksize: 2}
    cross:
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
