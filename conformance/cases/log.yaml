op: log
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
  - name: range
    inputs: {x: {data: [0.01, 0.999, 1, 1.001, 60000]}}
  - name: edges
    inputs: {x: {data: [0, -1, .inf, 2]}}
    checks: forward
