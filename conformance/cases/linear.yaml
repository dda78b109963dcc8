op: linear
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: basic
    inputs: {x: [3, K], W: [5, K], b: [5]}
    sweep:
      K: [1, 7, 8, 9, 17, 65]
  - name: output-tails
    inputs: {x: [N, 6], W: [M, 6]}
    sweep:
      N: [1, 17]
      M: [1, 9, 33]
  - name: layouts
    inputs: {x: [4, 9], W: [7, 9], b: [7]}
    layout: [transposed, stepped, reversed, broadcast, unaligned]
  - name: batch-axes
    inputs: {x: [2, 3, 4, 5], W: [6, 5], b: [6]}
  - name: vector
    inputs: {x: [5], W: [3, 5], b: [3]}
  - name: long-sums
    inputs: {x: [2, 4099], W: [3, 4099], b: [3]}
    values: integers
  - name: long-batch
    inputs: {x: [600, 2], W: [3, 2], b: [3]}
    values: [positive, integers]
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
