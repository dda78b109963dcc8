op: linear
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: matrices
    inputs: {x: [N, K], W: [M, K], b: [M]}
    cross:
      cover: wide
      sizes: {N: 3, M: 5, K: 13}
      least: {N: 0, K: 0}
      long: [K, N, M]
      optional: b
  - name: batch-axes
    inputs: {x: [2, 3, 4, 5], W: [6, 5], b: [6]}
  - name: sequences
    inputs: {x: [2, 3, 8], W: [16, 8]}
    layout: [channels_last, sliced]
    checks: [forward, backward]
  - name: vector
    inputs: {x: [5], W: [3, 5], b: [3]}
  - name: empty
    inputs: {x: [N, K], W: [3, K], b: [3]}
    sweep:
      N: [0, 2]
      K: [0]
  - name: literal
    inputs: {x: {data: [[1, 2]]}, W: {data: [[3, 4], [5, 6]]}, b: {data: [10, 20]}}
    expected: [[21, 37]]
  - name: features-disagree
    inputs: {x: [2, 3], W: [4, 5]}
    raises: ValueError
  - name: bias-disagrees
    inputs: {x: [2, 3], W: [4, 3], b: [3]}
    raises: ValueError
  - name: tokens
    inputs: {x: [B, N, K], W: [M, K], b: [M]}
    dtype: float32
    cross:
      cover: brief
      sizes: {B: 2, N: 3, M: 5, K: 13}
  - name: one-vector
    inputs: {x: [K], W: [M, K], b: [M]}
    dtype: float32
    cross:
      cover: brief
      sizes: {M: 5, K: 13}
  # Enough terms and outputs to show operands or partial sums that have lost precision.
  - name: long-product
    inputs: {x: [16, 4096], W: [32, 4096]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: mlp-down-whole-weight
    suite: large
    inputs: {x: [16, 14336], W: [4096, 14336]}
    dtype: float32
    checks: forward
  - name: mlp-up-whole-weight-decode
    suite: large
    inputs: {x: [1, 4096], W: [14336, 4096]}
    dtype: bfloat16
    checks: forward
  - name: attention-projection-prefill
    suite: large
    inputs: {x: [260, 4096], W: [256, 4096], b: [256]}
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: attention-projection-decode
    suite: large
    inputs: {x: [1, 4096], W: [256, 4096], b: [256]}
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: mlp-down-prefill
    suite: large
    inputs: {x: [32, 14336], W: [64, 14336]}
    values: [normal, positive, integers]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  # The gradient of x sums over the vocabulary, and below, those of W and b over the tokens.
  - name: logits
    suite: large
    inputs: {x: [4, 32], W: [128256, 32]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: adapter-all-tokens
    suite: large
    inputs: {x: [2, 8192, 64], W: [32, 64], b: [32]}
    values: [normal, positive, integers]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: far-rows
    suite: large
    inputs: {x: [11, 256], W: [48, 256]}
    layout: far
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: past-2-31-elements
    suite: large
    inputs: {x: {shape: [524400, 4096], period: 7}, W: [8, 4096]}
    dtype: float32
