op: rotary_embedding
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: heads
    inputs: {x: [B, H, L, 2*D], cos: [L, D], sin: [L, D]}
    cross:
      cover: wide
      sizes: {B: 2, H: 3, L: 5, D: 4}
      least: {B: 0}
      attrs: {interleaved: true}
  - name: odd-width
    inputs: {x: [1, 1, 2, 5], cos: [2, 2], sin: [2, 2]}
    raises: ValueError
  - name: prefill-8k
    suite: large
    inputs: {x: [1, 1, 8192, 128], cos: [8192, 64], sin: [8192, 64]}
    dtype: [float32, bfloat16/float32]
    checks: [forward, backward]
  - name: decode-batch
    suite: large
    inputs: {x: [64, 32, 1, 128], cos: [1, 64], sin: [1, 64]}
    sweep:
      interleaved: [false, true]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
