op: embedding
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: widths
    inputs: {W: [7, D], ids: [3, 5]}
    sweep:
      D: [1, 9, 33]
  - name: layouts
    inputs: {W: [7, 5], ids: {shape: [3, 4], dtype: int32}}
    layout: [transposed, stepped, reversed]
  - name: repeats
    inputs: {W: [2, 3], ids: [700]}
    grad: {values: ones}
  - name: scalar
    inputs: {W: [4, 3], ids: []}
  - name: empty
    inputs: {W: [4, 3], ids: [0]}
  - name: id-too-large
    inputs: {W: [4, 3], ids: {data: [4]}}
    raises: IndexError
  - name: id-negative
    inputs: {W: [4, 3], ids: {data: [-1]}}
    raises: IndexError
