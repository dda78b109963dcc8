op: fixed_batch_normalization
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: channel-tails
    inputs: {x: [2, C, 3, 4], gamma: [C], beta: [C], mean: [C], var: [C]}
    sweep:
      C: [1, 8, 9, 17]
  - name: eps-matters
    inputs: {x: [4, 5], gamma: [5], beta: [5], mean: [5], var: [5]}
    sweep:
      eps: [0, 0.5]
  - name: layouts
    inputs: {x: [2, 4, 3, 5], gamma: [4], beta: [4], mean: [4], var: [4]}
    layout: [channels_last, stepped, reversed]
  - name: empty-batch
    inputs: {x: [0, 3], gamma: [3], beta: [3], mean: [3], var: [3]}
  - name: negative-eps
    inputs: {x: [4, 3], gamma: [3], beta: [3], mean: [3], var: [3]}
    attrs: {eps: -1e-5}
    raises: ValueError
