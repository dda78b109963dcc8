op: mask_groups
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {W: [R, 6*N]}
    attrs: {grouping: 2}
    cross:
      cover: wide
      sizes: {R: 5, N: 2}
      attrs: {grouping: 3}
  - name: groupings
    inputs: {W: [5, 2, 3, 2]}
    sweep:
      grouping: [2, 3, 12]
      layout: [contiguous, channels_last]
  - name: literal
    inputs: {W: {data: [[1, 2, 3, 4], [5, 6, 7, 8]]}}
    attrs: {grouping: 2}
    expected: [[0, 2, 0, 4], [5, 0, 7, 0]]
  - name: does-not-divide
    inputs: {W: [4, 5]}
    attrs: {grouping: 2}
    raises: ValueError
  - name: mlp-weights
    suite: large
    inputs: {W: [100, 14336]}
    attrs: {grouping: 4}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: resnet-3x3-weights
    suite: large
    inputs: {W: [256, 512, 3, 3]}
    attrs: {grouping: 2}
    dtype: float32
    checks: [forward, backward]
