op: matmul
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: matrices
    inputs: {a: [N, K], b: [K, M]}
    cross:
      cover: wide
      sizes: {N: 3, M: 5, K: 13}
      least: {N: 0, K: 0}
      long: [K, N, M]
  - name: stacks
    inputs: {a: [2, 1, 3, 4], b: [5, 4, 6]}
    layout: [contiguous, transposed, stepped, reversed, broadcast]
  - name: vector-matrix
    inputs: {a: [4], b: [2, 4, 3]}
  - name: matrix-vector
    inputs: {a: [2, 3, 4], b: [4]}
  - name: vector-vector
    inputs: {a: [4099], b: [4099]}
    values: integers
  - name: zero-times-nan
    inputs: {a: {data: [[0, 1], [1, 0]]}, b: {data: [[.nan, 1], [1, 1]]}}
    checks: forward
    suite: full
  - name: sizes-disagree
    inputs: {a: [2, 3], b: [4, 2]}
    raises: ValueError
  - name: batches
    inputs: {a: [B, N, K], b: [B, K, M]}
    cross:
      cover: brief
      sizes: {B: 2, N: 3, M: 5, K: 13}
  - name: one-for-all-batches
    inputs: {a: [B, N, K], b: [K, M]}
    dtype: float32
    cross:
      cover: brief
      sizes: {B: 2, N: 3, M: 5, K: 13}
  - name: times-vector
    inputs: {a: [N, K], b: [K]}
    cross:
      cover: brief
      sizes: {N: 3, K: 13}
  - name: vector-times
    inputs: {a: [K], b: [K, M]}
    cross:
      cover: brief
      sizes: {M: 5, K: 13}
  - name: many-batches
    inputs: {a: [65999, 1, 2], b: [65999, 2, 1]}
    dtype: float32
    checks: [forward, backward]
  # Enough terms and outputs to show operands or partial sums that have lost precision.
  - name: long-product
    inputs: {a: [16, 4096], b: [4096, 32]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: attention-projection-prefill
    suite: large
    inputs: {a: [260, 4096], b: [4096, 256]}
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: attention-projection-decode
    suite: large
    inputs: {a: [1, 4096], b: [4096, 4096]}
    dtype: [bfloat16, float32]
    checks: forward
  - name: mlp-down-prefill
    suite: large
    inputs: {a: [32, 14336], b: [14336, 64]}
    values: [normal, positive, integers]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: logits
    suite: large
    inputs: {a: [4, 32], b: [32, 128256]}
    dtype: float32
    checks: [forward, backward]
  - name: adapter-all-tokens
    suite: large
    inputs: {a: [16384, 64], b: [64, 32]}
    values: [normal, positive, integers]
    dtype: float32
    checks: [forward, backward]
  - name: attention-scores
    suite: large
    inputs: {a: [2, 64, 128], b: [2, 128, 8192]}
    dtype: bfloat16
    checks: [forward, backward]
  - name: attention-values
    suite: large
    inputs: {a: {shape: [2, 64, 8192], values: positive}, b: [2, 8192, 128]}
    dtype: [float16, float32]
    checks: [forward, backward]
  - name: far-rows
    suite: large
    inputs: {a: [11, 256], b: [256, 48]}
    layout: far
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: past-2-31-elements
    suite: large
    inputs: {a: {shape: [524400, 4096], period: 7}, b: [4096, 8]}
    dtype: float32
