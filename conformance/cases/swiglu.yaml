op: swiglu
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {gate: [R, N], up: [R, N]}
    cross:
      cover: brief
      sizes: {R: 3, N: 13}
  - name: lengths
    inputs: {gate: [2, N], up: [2, N]}
    sweep:
      N: [0, 7, 67, 1031, 4163]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: past-16-bits
    inputs: {gate: [1, 65999], up: [1, 65999]}
    dtype: float32
    checks: forward
  - name: values
    inputs: {gate: [3, 16], up: [3, 16]}
    values: [ties, small, tiny, saturated, large, negative]
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: special-gate
    inputs: {gate: [3, 19], up: {shape: [3, 19], values: normal}}
    values: [nan, infinite, outlier]
    dtype: [float16, float32]
    checks: forward
  - name: special-up
    inputs: {gate: {shape: [3, 19], values: normal}, up: [3, 19]}
    values: [nan, infinite]
    dtype: float32
    checks: forward
  - name: strided-gate
    inputs: {gate: [3, 16], up: {shape: [3, 16], layout: contiguous}}
    grad: {layout: contiguous}
    layout: [sliced, transposed]
    dtype: float32
    checks: [forward, backward]
  - name: strided-up
    inputs: {gate: {shape: [3, 16], layout: contiguous}, up: [3, 16]}
    grad: {layout: contiguous}
    layout: [sliced, transposed, broadcast]
    dtype: float32
    checks: [forward, backward]
  - name: strided-gradient
    inputs: {gate: [3, 16], up: [3, 16]}
    grad: {layout: transposed}
    dtype: float32
    checks: backward
  # As the two halves of one projection are: rows that are further apart than their width.
  - name: sequences
    inputs: {gate: [2, 3, 40], up: [2, 3, 40]}
    layout: [contiguous, inset, shifted]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: tails
    inputs: {gate: {data: [-100, -20, -12, -5, 0, 5, 12, 20, 100]}, up: [9]}
  - name: shapes-disagree
    inputs: {gate: [2, 3], up: [2, 4]}
    raises: ValueError
  - name: mlp-prefill
    suite: large
    inputs: {gate: [40, 14336], up: [40, 14336]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: mlp-decode
    suite: large
    inputs: {gate: [1, 14336], up: [1, 14336]}
    dtype: [float16, bfloat16, float32]
  - name: far-rows
    suite: large
    inputs: {gate: [11, 256], up: [11, 256]}
    layout: far
    dtype: [bfloat16, float32]
    checks: [forward, backward]
