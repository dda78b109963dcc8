op: weight_update
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {W: [R, N], grad: [R, N], velocity: [R, N], total: [R, N]}
    attrs: {lr: 0.1}
    cross:
      cover: wide
      sizes: {R: 5, N: 9}
      attrs: {momentum: 0.9, decay: 0.4, ortho: 0.7}
  - name: descent
    inputs: &state {W: [5, 9], grad: [5, 9], velocity: [5, 9], total: [5, 9]}
    attrs: {lr: 0.1}
    sweep:
      momentum: [0, 0.9]
      layout: [contiguous, transposed, stepped]
  - name: every-term
    inputs: *state
    attrs:
      {lr: 0.3, momentum: 0.9, decay: 0.4, l1_ratio: 0.25, ortho: 0.7, total_gain: 0.6, total_keep: 0.8, step_gain: 1.5,
       total_mix: 0.2}
    values: [normal, ties]
  - name: shapes-disagree
    inputs: {W: [2, 3], grad: [3, 2], velocity: [2, 3], total: [2, 3]}
    attrs: {lr: 0.1}
    raises: ValueError
  - name: terms
    inputs: {W: [R, N], grad: [R, N], velocity: [R, N], total: [R, N]}
    attrs: {lr: 0.3, decay: 0.4, total_gain: 0.6}
    dtype: float32
    cross:
      cover: brief
      sizes: {R: 5, N: 9}
      attrs: {momentum: 0.9, l1_ratio: 0.25, ortho: 0.7, total_keep: 0.8, step_gain: 1.5, total_mix: 0.2}
  - name: mlp-weights
    suite: large
    inputs: {W: [80, 14336], grad: [80, 14336], velocity: [80, 14336], total: [80, 14336]}
    attrs: {lr: 0.1}
    dtype: [bfloat16, float32]
  - name: mlp-weights-every-term
    suite: large
    inputs: {W: [14336, 16], grad: [14336, 16], velocity: [14336, 16], total: [14336, 16]}
    attrs: {lr: 0.3, momentum: 0.9, decay: 0.4, ortho: 0.7, total_gain: 0.6, total_keep: 0.8, total_mix: 0.2}
    values: [normal, positive, integers]
    dtype: float32
