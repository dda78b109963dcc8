op: deconvolution_2d
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: images
    inputs: {x: [N, C, H, W], W: [C, M, 3, 2], b: [M]}
    cross:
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
