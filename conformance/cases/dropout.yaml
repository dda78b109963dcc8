op: dropout
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: ratios
    inputs: {x: [2, C, 3, 5], mask: [2, C, 3, 5]}
    sweep:
      C: [3, 8]
      ratio: [0, 0.3, 0.9]
  - name: layouts
    inputs: {x: [5, 9], mask: [5, 9]}
    layout: [contiguous, transposed, stepped, reversed]
  - name: scalar
    inputs: {x: [], mask: {data: true}}
  - name: empty
    inputs: {x: [0, 3], mask: [0, 3]}
  - name: drops-everything
    inputs: {x: [3], mask: [3]}
    attrs: {ratio: 1}
    raises: ValueError
  - name: mask-is-not-boolean
    inputs: {x: [3], mask: {shape: [3], dtype: float32}}
    raises: TypeError
