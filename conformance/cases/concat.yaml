op: concat
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {xs: [[A, N], [B, N]]}
    cross:
      cover: wide
      sizes: {A: 2, B: 7, N: 5}
      least: {A: 0}
  - name: channels
    inputs: {xs: [[2, C, 3, 4], [2, 8, 3, 4], [2, 1, 3, 4]]}
    attrs: {axis: 1}
    sweep:
      C: [3, 8]
      layout: [contiguous, channels_last]
  - name: axes
    inputs: {xs: [[2, 3, 4, 5], [2, 3, 4, 5]]}
    sweep:
      axis: [0, 2, -1]
  - name: one
    inputs: {xs: [[7]]}
  - name: empty-part
    inputs: {xs: [[2, 3], [0, 3], [1, 3]]}
  - name: shapes-disagree
    inputs: {xs: [[2, 3], [2, 4]]}
    raises: ValueError
  - name: last-axis
    inputs: {xs: [[R, A], [R, B]]}
    attrs: {axis: -1}
    dtype: float32
    cross:
      cover: brief
      sizes: {R: 3, A: 2, B: 7}
  - name: key-cache-append
    suite: large
    inputs: {xs: [[1, 2, 8191, 128], [1, 2, 1, 128]]}
    attrs: {axis: 2}
    dtype: bfloat16
    checks: [forward, backward]
  - name: packed-prompts
    suite: large
    inputs: {xs: [[200, 4096], [1, 4096], [59, 4096]]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: unet-skip
    suite: large
    inputs: {xs: [[1, 128, 64, 64], [1, 128, 64, 64]]}
    attrs: {axis: 1}
    dtype: float32
    checks: [forward, backward]
