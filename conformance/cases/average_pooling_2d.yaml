op: average_pooling_2d
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: channel-tails
    inputs: {x: [2, C, 6, 7]}
    sweep:
      C: [1, 8, 9]
      ksize: [2, [3, 2]]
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
  - name: layouts
    inputs: {x: [2, 3, 5, 4]}
    attrs: {ksize: 2, stride: 1}
    layout: [channels_last, transposed, stepped, reversed]
  - name: global
    inputs: {x: [1, 2, 19, 17]}
    attrs: {ksize: [19, 17]}
    values: positive
  - name: empty-batch
    inputs: {x: [0, 2, 4, 4]}
    attrs: {ksize: 2}
  - name: window-too-large
    inputs: {x: [1, 1, 2, 2]}
    attrs: {ksize: 3}
    raises: ValueError
