op: batch_normalization
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: channel-tails
    inputs: {x: [3, C, 2, 4], gamma: [C], beta: [C]}
    sweep:
      C: [1, 7, 8, 9, 17]
  - name: features
    inputs: {x: [N, 5], gamma: [5], beta: [5]}
    sweep:
      N: [9, 33]
  - name: statistics
    inputs: {x: [4, 3, 2, 3], gamma: [3], beta: [3]}
    attrs: {return_statistics: true}
  - name: eps-matters
    inputs: {x: [4, 3, 2, 3], gamma: [3], beta: [3]}
    sweep:
      eps: [0, 0.5]
  - name: layouts
    inputs: {x: [3, 4, 2, 5], gamma: [4], beta: [4]}
    layout: [channels_last, transposed, stepped, reversed]
  - name: sequences
    inputs: {x: [3, 4, 7], gamma: [4], beta: [4]}
  - name: offset
    inputs: {x: [4, 3, 2, 4], gamma: [3], beta: [3]}
    values: offset
    dtype: [float32, float64]
    checks: forward
  - name: negative-eps
    inputs: {x: [4, 3], gamma: [3], beta: [3]}
    attrs: {eps: -1e-5}
    raises: ValueError
  - name: gamma-disagrees
    inputs: {x: [4, 3], gamma: [4], beta: [3]}
    raises: ValueError
