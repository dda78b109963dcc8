op: convolution_2d
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: channel-tails
    inputs: {x: [2, C, 6, 7], W: [5, C, 3, 2], b: [5]}
    attrs: {pad: [1, 0]}
    sweep:
      C: [1, 7, 8, 9, 17]
      stride: [1, [2, 1]]
  - name: filter-tails
    inputs: {x: [1, 3, 5, 6], W: [M, 3, 2, 3]}
    sweep:
      M: [1, 8, 9, 16]
  - name: geometry
    inputs: {x: [2, 3, 9, 8], W: [4, 3, 3, 2], b: [4]}
    attrs: {stride: [3, 2], pad: [2, 1]}
    sweep:
      dilate: [1, [2, 3]]
      cover_all: [false, true]
  - name: pads-differ
    inputs: {x: [1, 2, 5, 6], W: [3, 2, 3, 3], b: [3]}
    attrs: {pad: [0, 2], pad_end: [1, 0]}
  - name: groups
    inputs: {x: [2, 6, 5, 4], W: [12, C, 2, 3], b: [12]}
    sweep:
      C: [2]
      groups: [3]
  - name: depthwise
    inputs: {x: [2, 5, 6, 7], W: [5, 1, 3, 3], b: [5]}
    attrs: {groups: 5, pad: 1}
  - name: window-in-padding
    inputs: {x: [1, 8, 2, 2], W: [8, 8, 1, 1]}
    attrs: {stride: 2, pad: 1}
  - name: layouts
    inputs: {x: [2, 3, 5, 4], W: [4, 3, 2, 3], b: [4]}
    layout: [channels_last, transposed, stepped, reversed]
  - name: long-sums
    inputs: {x: [300, 1, 3, 3], W: [2, 1, 2, 2], b: [2]}
    values: integers
  - name: empty-batch
    inputs: {x: [0, 2, 4, 4], W: [3, 2, 3, 3], b: [3]}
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
