op: top_k
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {x: [R, N]}
    attrs: {k: 3}
    checks: [forward, backward]
    cross:
      sizes: {R: 3, N: 13}
      least: {R: 0, N: 3}
      long: N
      masks: x
      attrs: {k: [1, 2]}
      forward_only: [ones, constant, ties, negative, offset, outlier]
  - name: half-precision
    inputs: {x: [8, 64]}
    attrs: {k: 8}
    values: [normal, ties, negative, large, nan_lane, masked_row]
    dtype: [float16, bfloat16]
    checks: forward
  - name: whole-row
    inputs: {x: [4, 9]}
    attrs: {k: 9}
    values: [normal, ties, masked_start, nan]
    dtype: float32
  - name: widths
    inputs: {x: [2, N]}
    attrs: {k: 4}
    sweep: {N: [4, 33, 299, 1031, 65999]}
    values: [ascending, negative]
    dtype: float32
    checks: forward
  # The largest all lie in one tile, and there are more of them than a warp has lanes.
  - name: many
    inputs: {x: [2, 600]}
    sweep: {k: [33, 70]}
    values: [normal, falling]
    dtype: float32
    checks: [forward, backward]
  - name: many-in-the-last-of-several-tiles
    inputs: {x: [1, 4096]}
    attrs: {k: 70}
    values: ascending
    dtype: float32
    checks: forward
  - name: batch-axes
    inputs: {x: [2, 3, 7]}
    attrs: {k: 2}
    layout: [contiguous, channels_last, inset, shifted]
    dtype: float32
  - name: row-counts
    inputs: {x: [R, 8]}
    attrs: {k: 2}
    sweep: {R: [0, 131]}
    dtype: float32
  - name: vector
    inputs: {x: [7]}
    attrs: {k: 2}
  - name: one-element
    inputs: {x: [1]}
    attrs: {k: 1}
    dtype: float32
  - name: literal
    inputs: {x: {data: [[1, -.inf, 4, -2, 3]]}}
    attrs: {k: 3}
    expected: [[[4, 3, 1]], [[2, 4, 0]]]
  # Neighbours in float32, which keys of fewer bits would confuse.
  - name: close-values
    inputs: {x: {data: [[1.0000001, 1.0000004, 1, 1.0000002], [-1.0000002, -1.0000004, -1, -1.0000001]]}}
    attrs: {k: 3}
    dtype: [float32, float64]
  - name: several-nans
    inputs: {x: {data: [[.nan, 1, .inf, .nan, -.inf, .inf]]}}
    sweep: {k: [1, 5]}
    dtype: float32
    checks: forward
  - name: k-above-width
    inputs: {x: [2, 3]}
    attrs: {k: 4}
    raises: ValueError
  - name: sampling
    suite: large
    inputs: {x: [4, 128256]}
    attrs: {k: 50}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: last-logits-win
    suite: large
    inputs: {x: [2, 128256]}
    attrs: {k: 50}
    values: ascending
    dtype: float32
    checks: forward
  - name: sparse-attention-keys
    suite: large
    inputs: {x: [2, 8192]}
    attrs: {k: 2048}
    dtype: float32
    checks: forward
  - name: expert-router
    suite: large
    inputs: {x: [4096, 128]}
    attrs: {k: 8}
    dtype: bfloat16
    checks: [forward, backward]
  - name: far-rows
    suite: large
    inputs: {x: [11, 256]}
    attrs: {k: 8}
    layout: far
    dtype: float32
    checks: [forward, backward]
