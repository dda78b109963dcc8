op: fixed_batch_normalization
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: images
    inputs: {x: [N, C, H, W], gamma: [C], beta: [C], mean: [C], var: [C]}
    cross:
      cover: wide
      sizes: {H: 2, W: 4, N: 3, C: 5}
      least: {N: 0}
      long: N
      attrs: {eps: [0.5, 0]}
  - name: eps-matters
    inputs: {x: [4, 5], gamma: [5], beta: [5], mean: [5], var: [5]}
    sweep:
      eps: [0, 0.5]
  - name: negative-eps
    inputs: {x: [4, 3], gamma: [3], beta: [3], mean: [3], var: [3]}
    attrs: {eps: -1e-5}
    raises: ValueError
