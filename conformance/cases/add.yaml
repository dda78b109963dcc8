op: add
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: images
    inputs: {xs: [[2, C, 3, 5], [2, C, 3, 5], [2, C, 3, 5]]}
    sweep:
      C: [1, 8, 9]
      layout: [contiguous, channels_last]
  - name: vectors
    inputs: {xs: [[N], [N]]}
    sweep:
      N: [1, 7, 17, 65]
  - name: matrices
    inputs: {xs: [[3, 17], [3, 17]]}
    layout: [transposed, stepped, reversed, unaligned]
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
