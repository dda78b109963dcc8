op: sigmoid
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
  - name: saturated
    inputs: {x: {data: [-100, -20, -5, -1, -0.001, 0, 0.001, 1, 5, 20, 100]}}
  - name: infinite
    inputs: {x: [17]}
    values: infinite
    checks: forward
