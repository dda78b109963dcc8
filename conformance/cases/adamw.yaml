op: adamw
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  # Most rates are far above real ones, so that the step is not lost in the rounding of p.
  - name: rows
    inputs: {p: [R, N], g: [R, N], m: [R, N], v: [R, N]}
    attrs: {step: 3, lr: 0.3}
    cross:
      cover: brief
      sizes: {R: 5, N: 9}
      attrs: {betas: [[0.8, 0.95], [0, 0]], eps: [0.5, 0], weight_decay: [0.4, 0]}
  - name: first-step
    inputs: {p: [35], g: [35], m: {shape: [35], data: 0}, v: {shape: [35], data: 0}}
    attrs: {step: 1, lr: 0.1}
  # The first bias correction has faded by step 100, and the second by 10,000. The last two pass 16 and 24 bits.
  - name: steps
    inputs: &state {p: [35], g: [35], m: [35], v: [35]}
    attrs: {lr: 0.5}
    sweep:
      step: [1, 2, 10, 100, 1000, 5000, 65537, 20000001]
    dtype: [float32, bfloat16/float32]
  - name: tails
    inputs: {p: [N], g: [N], m: [N], v: [N]}
    attrs: {step: 4, lr: 0.3}
    sweep:
      N: [0, 1, 7, 67, 1031, 4163]
    dtype: [bfloat16, float32]
  # The root of v is near the default eps, so it matters where that is added.
  - name: faint-gradients
    inputs:
      p: {shape: [6], values: small}
      g: {data: [1e-8, -3e-9, 0, 2e-7, -1e-10, 0]}
      m: {data: [2e-9, 1e-9, -4e-9, 1e-8, 0, 0]}
      v: {data: [1e-19, 4e-18, 1e-16, 1e-15, 0, 0]}
    attrs: {lr: 1e-3}
    sweep:
      step: [2, 2000]
    dtype: [bfloat16, float32, bfloat16/float32]
  # As for an embedding's unused rows: only the decay acts, and in float16 eps is 0.
  - name: no-gradient
    inputs: {p: [9], g: {shape: [9], data: 0}, m: {shape: [9], data: 0}, v: {shape: [9], data: 0}}
    attrs: {step: 2, lr: 0.5, weight_decay: 0.1}
  - name: real-settings
    inputs:
      p: {shape: [67], values: small}
      g: {shape: [67], values: small}
      m: {shape: [67], values: small}
      v: {shape: [67], values: tiny}
    attrs: {step: 500, lr: 3e-4, betas: [0.9, 0.95], weight_decay: 0.1}
  - name: warm-up-from-zero
    inputs: *state
    attrs: {step: 1, lr: 0, weight_decay: 0.4}
    dtype: float32
  - name: extreme-gradients
    inputs: {p: {shape: [35], values: normal}, g: [35], m: [35], v: [35]}
    attrs: {step: 5, lr: 0.3}
    values: [large, outlier, nan, infinite]
    dtype: [float16/float32, bfloat16, float32]
  - name: strided-gradient
    inputs: {p: [5, 9], g: {shape: [5, 9], layout: transposed}, m: [5, 9], v: [5, 9]}
    attrs: {step: 3, lr: 0.3}
    dtype: float32
  - name: shapes-disagree
    inputs: {p: [2, 3], g: [3, 2], m: [2, 3], v: [2, 3]}
    attrs: {step: 1, lr: 0.1}
    raises: ValueError
  - name: every-regime
    suite: full
    inputs: *state
    attrs: {lr: 0.3}
    sweep:
      step: [1, 30]
    values: [positive, integers, ties, sparse, small, tiny, saturated, offset]
  - name: mlp-weights
    suite: large
    inputs: {p: [40, 14336], g: [40, 14336], m: [40, 14336], v: [40, 14336]}
    attrs: {step: 100, lr: 0.1}
    dtype: [bfloat16, float32, bfloat16/float32]
  - name: far-rows
    suite: large
    inputs: {p: [11, 256], g: [11, 256], m: [11, 256], v: [11, 256]}
    attrs: {step: 100, lr: 0.1}
    layout: far
    dtype: float32
