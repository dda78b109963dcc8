op: where
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {condition: [R, N], a: [R, N], b: [R, N]}
    cross:
      cover: wide
      sizes: {R: 3, N: 13}
      least: {R: 0}
  - name: broadcast
    inputs: {condition: [3, 1, 4], a: [5, 1], b: []}
  - name: hides-nan
    inputs: {condition: {data: [true, false]}, a: {data: [1, .nan]}, b: {data: [.inf, 2]}}
    expected: [1, 2]
    checks: forward
  - name: condition-is-not-boolean
    inputs: {condition: {shape: [2], dtype: float32}, a: [2], b: [2]}
    raises: TypeError
  - name: with-row-and-scalar
    inputs: {condition: [N], a: [R, N], b: []}
    dtype: float32
    cross:
      cover: brief
      sizes: {R: 3, N: 13}
  - name: with-column
    inputs: {condition: [R, 1], a: [N], b: [R, N]}
    dtype: float32
    cross:
      cover: brief
      sizes: {R: 3, N: 13}
  - name: masked-scores
    suite: large
    inputs: {condition: [1024, 1024], a: [1024, 1024], b: [1024, 1024]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: filled-logits
    suite: large
    inputs: {condition: [4, 128256], a: [4, 128256], b: []}
    values: [normal, positive, integers]
    dtype: float32
    checks: [forward, backward]
