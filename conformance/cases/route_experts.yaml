op: route_experts
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: tokens
    inputs: {logits: [T, E]}
    attrs: {k: 2}
    cross:
      cover: brief
      sizes: {T: 5, E: 13}
      least: {T: 0, E: 3}
      long: E
      attrs: {renormalize: false, k: 3}
  - name: values
    inputs: {logits: [4, 16]}
    attrs: {k: 4}
    sweep: {renormalize: [true, false]}
    values: [ties, constant, small, saturated, large, negative, offset, masked, masked_start, nan_lane]
    dtype: float32
    checks: forward
  - name: half-precision
    inputs: {logits: [16, 64]}
    attrs: {k: 8}
    sweep: {renormalize: [true, false]}
    values: [normal, small, saturated]
    dtype: [float16, bfloat16]
    checks: [forward, backward]
  - name: expert-counts
    inputs: {logits: [3, E]}
    attrs: {k: 6}
    sweep: {E: [6, 60, 160, 257, 384], renormalize: [true, false]}
    dtype: float32
    checks: [forward, backward]
  - name: last-experts-win
    inputs: {logits: [2, E]}
    attrs: {k: 2}
    sweep: {E: [67, 299]}
    values: ascending
    dtype: float32
    checks: forward
  - name: one-expert
    inputs: {logits: [5, 8]}
    attrs: {k: 1}
    sweep: {renormalize: [true, false]}
    dtype: float32
    checks: forward
  # Fewer experts are allowed than are asked for: the rest have the weight 0, and must still be distinct.
  - name: few-allowed
    inputs: {logits: [3, 8]}
    attrs: {k: 4}
    values: masked_start
    dtype: float32
    checks: forward
  - name: token-counts
    inputs: {logits: [T, 8]}
    attrs: {k: 2}
    sweep: {T: [0, 131]}
    dtype: float32
    checks: [forward, backward]
  - name: batch-axes
    inputs: {logits: [2, 3, 8]}
    attrs: {k: 2}
  - name: literal
    inputs: {logits: {data: [[0, 1.0986123, -30]]}}
    attrs: {k: 2}
    expected: [[[0.75, 0.25]], [[1, 0]]]
    dtype: float32
  - name: k-above-experts
    inputs: {logits: [2, 3]}
    attrs: {k: 4}
    raises: ValueError
  - name: few-experts-prefill
    suite: large
    inputs: {logits: [8192, 8]}
    attrs: {k: 2}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: many-experts-prefill
    suite: large
    inputs: {logits: [2048, 256]}
    attrs: {k: 8}
    sweep: {renormalize: [true, false]}
    dtype: bfloat16
    checks: [forward, backward]
