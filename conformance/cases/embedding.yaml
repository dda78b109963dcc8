op: embedding
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: lookups
    inputs: {W: [V, D], ids: [N]}
    cross:
      cover: wide
      sizes: {V: 3, N: 11, D: 5}
      least: {N: 0}
      long: N
  - name: vocabulary
    inputs: {W: [70000, 1], ids: {shape: [64], range: [60000, 70000]}}
    checks: forward
  - name: widths
    inputs: {W: [7, D], ids: [3, 5]}
    sweep:
      D: [1, 9, 33]
  - name: layouts
    inputs: {W: [7, 5], ids: {shape: [3, 4], dtype: int32}}
    layout: [transposed, stepped, reversed]
  - name: scalar
    inputs: {W: [4, 3], ids: []}
  - name: id-too-large
    inputs: {W: [4, 3], ids: {data: [4]}}
    raises: IndexError
  - name: id-negative
    inputs: {W: [4, 3], ids: {data: [-1]}}
    raises: IndexError
  - name: vocabulary-128k
    suite: large
    inputs: {W: [128256, 16], ids: [8192]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: token-rows
    suite: large
    inputs: {W: [256, 4096], ids: [260]}
    dtype: bfloat16
    checks: [forward, backward]
  # Each row's gradient sums thousands of tokens.
  - name: token-types
    suite: large
    inputs: {W: [2, 64], ids: [8192]}
    values: [normal, positive, integers]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: far-rows
    suite: large
    inputs: {W: [11, 256], ids: {data: [10, 0, 9, 4, 10], layout: contiguous}}
    layout: far
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: past-2-24-elements
    suite: large
    inputs: {W: [16777220, 1], ids: {data: [16777217, 3, 16777219]}}
    dtype: float32
    checks: forward
