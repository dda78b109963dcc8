op: nearest_prototype
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {x: [N, K], W: [M, K]}
    cross:
      cover: wide
      sizes: {N: 9, M: 7, K: 5}
      least: {N: 0}
      long: [K, M]
  - name: no-prototypes
    inputs: {x: [2, 3], W: [0, 3]}
    raises: ValueError
  - name: last-of-many
    inputs: {x: {shape: [2, 1], data: 2}, W: {shape: [M, 1], values: ascending}}
    sweep:
      M: [299, 32999, 65999]
    dtype: float32
  - name: image-codebook
    suite: large
    inputs: {x: [16, 32], W: [8192, 32]}
    dtype: [bfloat16, float32]
  - name: residual-clusters
    suite: large
    inputs: {x: [16, 4096], W: [32, 4096]}
    values: [normal, positive, integers]
    dtype: float32
