op: add
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {xs: [[R, N], [R, N]]}
    cross:
      cover: wide
      sizes: {R: 3, N: 13}
      least: {R: 0}
  - name: one-row-for-all
    inputs: {xs: [[R, 8], [8]]}
    sweep:
      R: [320, 2112]
    values: positive
    checks: [forward, backward]
  - name: images
    inputs: {xs: [[2, C, 3, 5], [2, C, 3, 5], [2, C, 3, 5]]}
    sweep:
      C: [1, 8, 9]
      layout: [contiguous, channels_last]
  - name: vectors
    inputs: {xs: [[N], [N]]}
    sweep:
      N: [1, 7, 17, 65]
  - name: one
    inputs: {xs: [[4, 5]]}
  - name: many
    inputs: {xs: [[33], [33], [33], [33], [33], [33], [33], [33], [33]]}
    values: [positive, integers]
  - name: broadcast
    inputs: {xs: [[2, 1, 5], [3, 1], [], [5]]}
  - name: empty
    inputs: {xs: [[0, 3], [3]]}
  - name: shapes-disagree
    inputs: {xs: [[2, 3], [4]]}
    raises: ValueError
  - name: dtypes-disagree
    inputs: {xs: [[2], {shape: [2], dtype: float64}]}
    raises: TypeError
  - name: with-row
    inputs: {xs: [[R, N], [N]]}
    dtype: float32
    cross:
      cover: brief
      sizes: {R: 3, N: 13}
  - name: with-column
    inputs: {xs: [[R, 1], [R, N]]}
    dtype: float32
    cross:
      cover: brief
      sizes: {R: 3, N: 13}
  - name: with-scalar
    inputs: {xs: [[R, N], []]}
    dtype: float32
    cross:
      cover: brief
      sizes: {R: 3, N: 13}
  - name: residual-prefill
    suite: large
    inputs: {xs: [[260, 4096], [260, 4096]]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: residual-decode
    suite: large
    inputs: {xs: [[1, 4096], [1, 4096]]}
    dtype: [float16, bfloat16, float32]
  - name: bias-for-all-tokens
    suite: large
    inputs: {xs: [[8192, 64], [64]]}
    values: [normal, positive, integers]
    dtype: float32
    checks: [forward, backward]
  - name: bias-for-all-tokens-half
    suite: large
    inputs: {xs: [[8192, 64], [64]]}
    values: positive
    dtype: bfloat16
    checks: [forward, backward]
  - name: far-rows
    suite: large
    inputs: {xs: [[11, 256], [11, 256]]}
    layout: far
    dtype: [bfloat16, float32]
    checks: [forward, backward]
