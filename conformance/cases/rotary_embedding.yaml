op: rotary_embedding
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: pairings
    inputs: {x: [2, 3, 5, 2*H], cos: [5, H], sin: [5, H]}
    sweep:
      H: [1, 9]
      interleaved: [false, true]
  - name: layouts
    inputs: {x: [2, 3, 5, 8], cos: [5, 4], sin: [5, 4]}
    layout: [transposed, channels_last, stepped]
  - name: odd-width
    inputs: {x: [1, 1, 2, 5], cos: [2, 2], sin: [2, 2]}
    raises: ValueError
