op: relu
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: lengths
    inputs: {x: [N]}
    sweep:
      N: [1, 7, 17, 67]
  - name: layouts
    inputs: {x: [2, 8, 3, 5]}
    layout: [contiguous, channels_last, stepped, reversed]
  - name: scalar
    inputs: {x: []}
  - name: empty
    inputs: {x: [0, 3]}
  - name: nan
    inputs: {x: [17]}
    values: nan
    checks: forward
  - name: kink
    inputs: {x: [4, 9]}
    values: ties
  - name: minus-infinity
    inputs: {x: {data: [-.inf, -1, 2, .inf]}}
    expected: [0, 0, 2, .inf]
    checks: forward
  - name: integers-are-refused
    inputs: {x: {shape: [3], dtype: int64}}
    raises: TypeError
