format: 1
op: convolution_2d
dtype: fp32
cases:
  - name: channel-tails
    inputs: &images {x: [2, C, 5, 2*C+1], W: [3, C, 3, 2], b: [3]}
    attrs: {pad: [1, 0]}
    sweep:
      C: [1, 9]
      stride: [1, [2, 1]]
      dtype: [Float32, bfloat16/float32]
    checks: [forward, backward]
  - name: regimes
    inputs: *images
    sweep: {C: 2}
    layout: [transposed, stepped]
    values: integers
    grad: {values: ones, layout: broadcast}
  - name: by-hand
    inputs:
      x: {data: [1, 2, 3, 4], shape: [1, 1, 2, 2]}
      W: {data: [[[[1, 1e1]]]], layout: reversed}
    expected: [[[[21], [43]]]]
  - name: channels-disagree
    inputs: {x: (1, 3, 4, 4), W: [2, 5, 3, 3]}
    raises: ValueError
  - name: nightly
    inputs: {x: [1, 1, 9, 9], W: [1, 1, 3, 3]}
    suite: full
