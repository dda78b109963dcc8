op: deconvolution_2d
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: channel-tails
    inputs: {x: [2, C, 3, 4], W: [C, 5, 3, 2], b: [5]}
    sweep:
      C: [1, 8, 9]
      stride: [1, [2, 3]]
  - name: geometry
    inputs: {x: [2, 3, 4, 5], W: [3, 8, 3, 4]}
    attrs: {stride: 2}
    sweep:
      pad: [0, [1, 2]]
      dilate: [1, [2, 1]]
  - name: outsize
    inputs: {x: [1, 2, 3, 4], W: [2, 3, 3, 2], b: [3]}
    attrs: {stride: [2, 3], pad: [1, 0]}
    sweep:
      outsize: [[6, 13], [4, 9], [5, 12]]
  - name: groups
    inputs: {x: [2, 6, 3, 4], W: [6, 2, 2, 3], b: [6]}
    attrs: {groups: 3, stride: [1, 2]}
  - name: average-overlaps
    inputs: {x: [2, 2, 3, 4], W: [2, 3, 3, 2], b: [3]}
    attrs: {average_overlaps: true, stride: [2, 3], pad: [1, 0]}
  - name: layouts
    inputs: {x: [2, 3, 3, 4], W: [3, 2, 2, 3], b: [2]}
    layout: [channels_last, stepped, reversed]
  - name: empty-batch
    inputs: {x: [0, 2, 3, 3], W: [2, 3, 2, 2], b: [3]}
  - name: outsize-too-far
    inputs: {x: [1, 1, 3, 3], W: [1, 1, 2, 2]}
    attrs: {stride: 2, outsize: [8, 6]}
    raises: ValueError
  - name: channels-disagree
    inputs: {x: [1, 3, 4, 4], W: [2, 3, 3, 3]}
    raises: ValueError
