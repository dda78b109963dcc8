op: sum
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: axes
    inputs: {x: [8, 9, 10]}
    sweep:
      axis: [null, 0, -1, [0, 2]]
      keepdims: [false, true]
  - name: layouts
    inputs: {x: [3, 17, 2]}
    attrs: {axis: 1}
    layout: [transposed, stepped, reversed]
  - name: no-such-axis
    inputs: {x: [2, 3]}
    attrs: {axis: 2}
    raises: ValueError
  - name: long
    inputs: {x: [N, 2]}
    sweep:
      N: [300, 4099]
      axis: [0]
      values: [ones, integers]
  - name: empty
    inputs: {x: [3, 0]}
    sweep:
      axis: [0, 1]
