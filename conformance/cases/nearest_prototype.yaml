op: nearest_prototype
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {x: [N, K], W: [M, K]}
    cross:
      sizes: {N: 9, M: 7, K: 5}
      least: {N: 0}
      long: [K, M]
  - name: no-prototypes
    inputs: {x: [2, 3], W: [0, 3]}
    raises: ValueError
