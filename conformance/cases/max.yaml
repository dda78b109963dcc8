op: max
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
  - name: ties
    inputs: {x: [4, 9]}
    sweep:
      axis: [null, 1]
      values: [ties, ones]
  - name: special-values
    inputs: {x: [3, N]}
    attrs: {axis: 1}
    sweep:
      N: [5, 67]
      values: [nan, infinite, masked]
    checks: forward
  - name: nothing
    inputs: {x: [3, 0]}
    attrs: {axis: 1}
    raises: ValueError
