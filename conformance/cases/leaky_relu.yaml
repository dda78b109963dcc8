op: leaky_relu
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
  - name: slopes
    inputs: {x: [4, 9]}
    sweep:
      slope: [0, -0.5, 3]
      values: [normal, ties]
  - name: infinite
    inputs: {x: [17]}
    values: infinite
    checks: forward
