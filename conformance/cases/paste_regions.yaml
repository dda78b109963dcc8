op: paste_regions
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: images
    inputs: {base: [N, C, H, W], patch: [N, C, H, W], boxes: [N, 4]}
    cross:
      cover: wide
      sizes: {N: 4, C: 2, H: 5, W: 7}
  - name: edges
    inputs:
      base: [4, 1, 3, 4]
      patch: [4, 1, 3, 4]
      boxes: {data: [[0, 0, 3, 4], [1, 2, 9, 9], [1, 1, 0, 2], [3, 0, 1, 1]], dtype: int32}
  - name: too-few-boxes
    inputs: {base: [2, 1, 3, 3], patch: [2, 1, 3, 3], boxes: [1, 4]}
    raises: ValueError
  - name: far-boxes
    inputs:
      base: [2, 1, 1, 65999]
      patch: [2, 1, 1, 65999]
      boxes: {data: [[0, 65600, 1, 299], [0, 299, 1, 65600]]}
    dtype: float32
    checks: [forward, backward]
  - name: imagenet-cutmix
    suite: large
    inputs: {base: [8, 3, 224, 224], patch: [8, 3, 224, 224], boxes: [8, 4]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
