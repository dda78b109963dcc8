op: var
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
  - name: ddof
    inputs: {x: [3, 9]}
    attrs: {axis: 1, ddof: 1}
  - name: offset
    inputs: {x: [3, 32]}
    attrs: {axis: 1}
    values: offset
    dtype: [float32, float64]
  - name: huge
    inputs: {x: {data: [1.5e19, -1.5e19, 1.5e19, -1.5e19]}}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
    suite: full
