op: varlen_attention
dtype: [float16, bfloat16, float32]
cases:
  # T queries in all, and X more keys than that.
  - name: sequences
    inputs:
      q: [T, G*H, D]
      k: [T+X, H, D]
      v: [T+X, H, D]
      q_offsets: {shape: [B+1], dtype: int32}
      k_offsets: {shape: [B+1], dtype: int32}
    make: ragged.py:sequences
    cross:
      cover: brief
      sizes: {B: 2, G: 2, H: 2, T: 9, X: 5, D: 8}
      long: X
      short: [B, G, H, T, D]
      attrs: {causal: true, scale: 0.7, softcap: 1.5}
  - name: prompts
    inputs:
      q: [12, 2, 8]
      k: [12, 2, 8]
      v: [12, 2, 8]
      q_offsets: &prompts {data: [0, 5, 12], dtype: int32}
      k_offsets: *prompts
    dtype: [float16, bfloat16, float32, float64]
  # A chunk of a prompt after 33 keys, a whole prompt, and one new token after 64 keys.
  - name: mixed-batch
    inputs: &mixed
      q: [103, 2, 8]
      k: [200, 1, 8]
      v: [200, 1, 8]
      q_offsets: {data: [0, 35, 102, 103], dtype: int32}
      k_offsets: {data: [0, 68, 135, 200], dtype: int32}
    sweep:
      causal: [false, true]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: windows
    inputs: *mixed
    attrs: {causal: true}
    sweep:
      window: [1, 17, 64]
    dtype: float32
    checks: [forward, backward]
  # The first and the last have nothing, the third has only keys, and the fourth only queries.
  - name: empty-sequences
    inputs:
      q: [9, 2, 8]
      k: [11, 2, 8]
      v: [11, 2, 8]
      q_offsets: {data: [0, 0, 3, 3, 5, 9, 9], dtype: int32}
      k_offsets: {data: [0, 0, 4, 6, 6, 11, 11], dtype: int32}
    sweep:
      causal: [false, true]
    dtype: float32
    checks: [forward, backward]
  # If causal, the first three queries see no key.
  - name: more-queries-than-keys
    inputs: {q: [9, 2, 8], k: [9, 2, 8], v: [9, 2, 4], q_offsets: {data: [0, 7, 9]}, k_offsets: {data: [0, 4, 9]}}
    sweep:
      causal: [false, true]
    dtype: float32
    checks: forward
  # As in cross attention: the queries fill more tiles than any sequence's keys.
  - name: many-queries
    inputs: {q: [140, 1, 4], k: [9, 1, 4], v: [9, 1, 4], q_offsets: {data: [0, 3, 140]}, k_offsets: {data: [0, 4, 9]}}
    dtype: float32
    checks: [forward, backward]
  - name: many-sequences
    inputs:
      q: [40, 1, 4]
      k: [70, 1, 4]
      v: [70, 1, 4]
      q_offsets: {shape: [20], dtype: int32}
      k_offsets: {shape: [20], dtype: int32}
    make: ragged.py:sequences
    dtype: float32
    checks: forward
  # A tile that runs on into the next sequence, and gives it weights of 0, spreads this.
  - name: special-neighbour
    inputs: {q: {shape: [12, 1, 8], values: normal}, k: {shape: [12, 1, 8], values: normal}, v: [12, 1, 8], q_offsets: *prompts, k_offsets: *prompts}
    values: [nan_first, nan_last, infinite_last]
    dtype: float32
    checks: forward
  # With `low`, every score is near -144, far from the 0 of a key that pads a tile.
  - name: extreme-scores
    inputs:
      q: {shape: [5, 1, 16], values: high}
      k: [144, 1, 16]
      v: {shape: [144, 1, 16], values: normal}
      q_offsets: {data: [0, 2, 5], dtype: int32}
      k_offsets: {data: [0, 13, 144], dtype: int32}
    values: [low, high, rising, falling]
    dtype: [float16, float32]
    checks: forward
  - name: high-capped-scores
    inputs: {q: {shape: [12, 1, 8], values: large}, k: [12, 1, 8], v: [12, 1, 8], q_offsets: *prompts, k_offsets: *prompts}
    attrs: {softcap: 5}
    dtype: float32
    checks: forward
  - name: many-keys
    inputs:
      q: [8, 1, 32]
      k: [1100, 1, 32]
      v: {shape: [1100, 1, 32], values: positive}
      q_offsets: {data: [0, 3, 8], dtype: int32}
      k_offsets: {data: [0, 69, 1100], dtype: int32}
    checks: forward
  # As the parts of one projection are: k and v with other strides than q.
  - name: strided-keys
    inputs:
      q: [12, 2, 8]
      k: {shape: [12, 2, 8], layout: sliced}
      v: {shape: [12, 2, 8], layout: channels_last}
      q_offsets: *prompts
      k_offsets: *prompts
    grad: {layout: transposed}
    dtype: float32
    checks: [forward, backward]
  - name: every-attribute
    inputs:
      q: [12, 6, 8]
      k: [20, 2, 8]
      v: [20, 2, 4]
      q_offsets: *prompts
      k_offsets: {data: [0, 11, 20], dtype: int32}
    attrs: {causal: true, scale: 0.7, window: 4, softcap: 2}
    checks: [forward, backward]
  - name: heads-disagree
    inputs: {q: [12, 3, 4], k: [12, 2, 4], v: [12, 2, 4], q_offsets: *prompts, k_offsets: *prompts}
    raises: ValueError
  - name: window-sizes
    suite: full
    inputs: *mixed
    attrs: {causal: true}
    sweep:
      window: [2, 16, 32, 33, 65, 66, 67, 1000]
    checks: [forward, backward]
  - name: packed-prompts
    suite: large
    inputs:
      q: [900, 1, 64]
      k: [900, 1, 64]
      v: [900, 1, 64]
      q_offsets: &packed {data: [0, 513, 520, 520, 776, 900], dtype: int32}
      k_offsets: *packed
    sweep:
      causal: [false, true]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: chunked-prefill
    suite: large
    inputs:
      q: [19, 2, 128]
      k: [9500, 1, 128]
      v: [9500, 1, 128]
      q_offsets: {data: [0, 1, 18, 19], dtype: int32}
      k_offsets: {data: [0, 1031, 9223, 9500], dtype: int32}
    attrs: {causal: true}
    sweep:
      window: [null, 4096]
    dtype: bfloat16
    checks: forward
  - name: far-rows
    suite: large
    inputs:
      q: {shape: [12, 2, 64], layout: far}
      k: {shape: [12, 2, 64], layout: far}
      v: {shape: [12, 2, 64], layout: far}
      q_offsets: *prompts
      k_offsets: *prompts
    dtype: [bfloat16, float32]
    checks: [forward, backward]
