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
