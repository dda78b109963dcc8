op: dropout
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {x: [R, N], mask: [R, N]}
    cross:
      cover: wide
      sizes: {R: 3, N: 13}
      least: {R: 0}
      attrs: {ratio: [0.3, 0, 0.9]}
  - name: ratios
    inputs: {x: [2, C, 3, 5], mask: [2, C, 3, 5]}
    sweep:
      C: [3, 8]
      ratio: [0, 0.3, 0.9]
  - name: scalar
    inputs: {x: [], mask: {data: true}}
  - name: drops-everything
    inputs: {x: [3], mask: [3]}
    attrs: {ratio: 1}
    raises: ValueError
  - name: mask-is-not-boolean
    inputs: {x: [3], mask: {shape: [3], dtype: float32}}
    raises: TypeError
  - name: residual-prefill
    suite: large
    inputs: {x: [260, 4096], mask: [260, 4096]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: attention-weights
    suite: large
    inputs: {x: [1, 4, 512, 512], mask: [1, 4, 512, 512]}
    attrs: {ratio: 0.1}
    dtype: float16
    checks: [forward, backward]
