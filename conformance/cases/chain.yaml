op: chain
cases:
  # A convolution's output may stay in a blocked layout at a multiple of 8 channels, which the next op must read.
  - name: convolution-then-pooling
    inputs: &layer {x: [2, 3, 6, 7], W: [C, 3, 3, 2], b: [C]}
    sweep: &channels
      C: [7, 8, 16, 24]
    chain:
      - &convolution {op: convolution_2d, inputs: [x, W, b], attrs: {pad: [1, 0]}}
      - {op: average_pooling_2d, attrs: {ksize: 2}}
  - name: convolution-then-normalization
    inputs: *layer
    sweep: *channels
    chain:
      - *convolution
      - {op: local_response_normalization, attrs: {n: 3, alpha: 0.2}}
  - name: convolution-then-dropout
    inputs: {<<: *layer, mask: [2, C, 6, 6]}
    sweep: *channels
    chain:
      - *convolution
      - {op: dropout, inputs: [y, mask], attrs: {ratio: 0.3}}
  - name: convolution-then-split
    inputs: *layer
    sweep: *channels
    chain:
      - *convolution
      - {op: split_axis, attrs: {sections: [3], axis: 1}}
  - name: there-and-back
    inputs: {x: [4, 5], W1: [7, 5], W2: [3, 7], b: [3]}
    chain:
      - {op: linear, inputs: [x, W1]}
      - {op: leaky_relu, device: other}
      - {op: linear, inputs: [y, W2, b]}
    checks: [forward, backward]
  - name: branches
    inputs: {x: [2, 3, 5, 4], W: [3, 3, 3, 3]}
    chain:
      - {op: convolution_2d, inputs: [x, W], attrs: {pad: 1}, outputs: far, device: other}
      - {op: relu, inputs: x, outputs: near}
      - {op: add, inputs: [far, near]}
      - {op: average_pooling_2d, attrs: {ksize: 2}, device: other}
    checks: [forward, backward]
  # In half precision each step's result is rounded, and so is each gradient that goes back.
  - name: half-feed-forward
    inputs: {x: [3, 16], W1: [24, 16], W2: [5, 24]}
    dtype: &halves [float16, bfloat16, bfloat16/float32]
    chain:
      - {op: linear, inputs: [x, W1]}
      - {op: silu}
      - {op: linear, inputs: [y, W2]}
    checks: [forward, backward]
  - name: half-residual
    inputs: {x: [3, 17], gamma: [17]}
    dtype: *halves
    chain:
      - {op: rms_normalization, inputs: [x, gamma]}
      - {op: tanh}
      - {op: add, inputs: [y, x]}
    checks: [forward, backward]
  - name: half-there-and-back
    inputs: {a: [4, 9], b: [4, 9]}
    dtype: [float16, bfloat16]
    chain:
      - {op: multiply, inputs: [a, b]}
      - {op: exp, device: other}
      - {op: sum, attrs: {axis: 1}}
    checks: [forward, backward]
