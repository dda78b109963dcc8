op: slstm
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: units
    inputs: {c_prev1: [3, U], c_prev2: [3, U], x1: [3, 4*U], x2: [3, 4*U]}
    sweep:
      U: [1, 9, 17]
  - name: only-c-gradient
    inputs: &cell {c_prev1: [3, 5], c_prev2: [3, 5], x1: [3, 20], x2: [3, 20]}
    grad: [{}, null]
  - name: only-h-gradient
    inputs: *cell
    grad: [null, {}]
  - name: layouts
    inputs: *cell
    layout: [transposed, stepped, reversed]
  - name: children-disagree
    inputs: {c_prev1: [2, 3], c_prev2: [2, 4], x1: [2, 12], x2: [2, 12]}
    raises: ValueError
