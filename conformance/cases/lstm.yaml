op: lstm
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: units
    inputs: {c_prev: [3, U], x: [3, 4*U]}
    sweep:
      U: [1, 7, 9, 33]
  - name: fewer-rows
    inputs: {c_prev: [4, 5], x: [N, 20]}
    sweep:
      N: [0, 1, 3]
  - name: only-c-gradient
    inputs: {c_prev: [4, 5], x: [3, 20]}
    grad: [{}, null]
  - name: only-h-gradient
    inputs: {c_prev: [4, 5], x: [3, 20]}
    grad: [null, {}]
  - name: layouts
    inputs: {c_prev: [3, 5], x: [3, 20]}
    layout: [transposed, stepped, reversed, broadcast]
  - name: saturated
    inputs: {c_prev: {shape: [4, 9], values: normal}, x: [4, 36]}
    values: saturated
    checks: [forward, backward]
  - name: gates-disagree
    inputs: {c_prev: [2, 3], x: [2, 9]}
    raises: ValueError
  - name: too-many-rows
    inputs: {c_prev: [2, 3], x: [3, 12]}
    raises: ValueError
