op: attention
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: heads
    inputs: {q: [B, H, L, D], k: [B, H, S, D], v: [B, H, S, D], mask: [B, 1, L, S]}
    cross:
      cover: wide
      sizes: {B: 2, H: 2, L: 5, S: 7, D: 12}
      long: [S, L]
      short: D
      optional: mask
      masks: mask
      attrs: {causal: true, scale: [0.7, 0, -0.7]}
      forward_only: saturated
      full_only: [large, negative, offset, outlier]
  - name: shared-mask
    inputs: {q: [2, 2, 5, 4], k: [2, 2, 7, 4], v: [2, 2, 7, 3], mask: {shape: [2, 1, 5, 7], values: masked}}
    attrs: {causal: true}
  - name: causal-tiles
    inputs: {q: [1, 1, L, 8], k: [1, 1, 72, 8], v: [1, 1, 72, 8]}
    attrs: {causal: true}
    sweep:
      L: [35, 72]
      align_end: [false, true]
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: align-end
    inputs: {q: [1, 2, L, 4], k: [1, 2, 7, 4], v: [1, 2, 7, 4]}
    attrs: {causal: true, align_end: true}
    sweep:
      L: [1, 4]
  - name: shared-heads
    inputs: {q: [2, 6, 3, 4], k: [2, H, 5, 4], v: [2, H, 5, 2]}
    sweep:
      H: [1, 2]
  - name: row-wholly-masked
    inputs:
      q: [1, 2, 3, 4]
      k: [1, 2, 5, 4]
      v: [1, 2, 5, 3]
      mask: {data: [[0], [-.inf], [0]]}
    checks: [forward, backward]
  - name: heads-disagree
    inputs: {q: [1, 3, 2, 4], k: [1, 2, 2, 4], v: [1, 2, 2, 4]}
    raises: ValueError
  - name: groups-of-heads
    inputs: {q: [B, G*H, L, D], k: [B, H, S, D], v: [B, H, S, E], mask: [L, S]}
    dtype: float32
    cross:
      cover: brief
      sizes: {B: 2, G: 2, H: 2, L: 5, S: 7, D: 12, E: 4}
      long: S
      short: D
      forward_only: saturated
      optional: mask
      attrs: {causal: true, scale: 0.7}
  - name: next-token
    inputs: {q: [B, H, 1, D], k: [B, H, S, D], v: [B, H, S, D], mask: [B, 1, 1, S]}
    attrs: {causal: true, align_end: true}
    cross:
      cover: brief
      sizes: {B: 2, H: 2, S: 35, D: 8}
      long: S
      short: D
      forward_only: saturated
      optional: mask
      attrs: {scale: 0.7}
  - name: every-attribute
    inputs: {q: [2, 4, 5, 8], k: [2, 2, 19, 8], v: [2, 2, 19, 8], mask: [2, 4, 5, 19]}
    attrs: {causal: true, align_end: true, scale: 0.7}
    checks: [forward, backward]
  # Every score is near -144 or 144, far from the 0 of a key that pads a tile.
  - name: level-scores
    inputs:
      q: {shape: [1, 1, 5, 16], values: high}
      k: [1, 1, S, 16]
      v: {shape: [1, 1, S, 16], values: normal}
    sweep:
      S: [13, 67]
      values: [low, high]
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  # With positive queries, the scores rise or fall with the keys.
  - name: moving-scores
    inputs:
      q: {shape: [1, 1, 5, 8], values: positive}
      k: [1, 1, S, 8]
      v: {shape: [1, 1, S, 8], values: normal}
    sweep:
      S: [131, 1031, 4163]
      values: [rising, falling]
    dtype: [float16, bfloat16, float32]
    checks: forward
  # One extreme input at a time, and its partner small, so that the weights stay well defined.
  - name: extreme-queries
    inputs:
      q: [1, 2, 5, 8]
      k: {shape: [1, 2, 19, 8], values: small}
      v: {shape: [1, 2, 19, 8], values: normal}
    values: [large, negative, offset, outlier]
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: extreme-keys
    inputs:
      q: {shape: [1, 2, 5, 8], values: small}
      k: [1, 2, 19, 8]
      v: {shape: [1, 2, 19, 8], values: normal}
    values: [large, negative, offset, outlier]
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: extreme-values
    inputs:
      q: {shape: [1, 2, 5, 8], values: normal}
      k: {shape: [1, 2, 19, 8], values: normal}
      v: [1, 2, 19, 8]
    values: [large, negative, outlier]
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: far-apart-scores
    inputs:
      q: [1, 2, 5, 8]
      k: {shape: [1, 2, 19, 8], values: normal}
      v: {shape: [1, 2, 19, 8], values: normal}
    values: [large, negative, offset]
    dtype: [float16, bfloat16, float32]
    checks: forward
  # Small queries, since with normal ones the bound on a score of so many terms is too wide to prove anything.
  - name: wide-heads
    inputs: {q: {shape: [1, 1, 1, 65999], values: small}, k: [1, 1, 2, 65999], v: [1, 1, 2, 65999]}
    dtype: float32
    checks: forward
  - name: biased-scores
    inputs:
      q: {shape: [1, 1, 2, 8], values: normal}
      k: {shape: [1, 1, 131, 8], values: normal}
      v: {shape: [1, 1, 131, 8], values: normal}
      mask: [2, 131]
    values: [negative, rising, falling]
    dtype: float32
    checks: [forward, backward]
  # Enough keys and outputs to show weights or partial sums that have lost precision.
  - name: many-keys
    inputs: {q: [1, 1, 16, 64], k: [1, 1, 1024, 64], v: [1, 1, 1024, 64]}
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: window
    inputs: {q: [B, H, L, D], k: [B, H, L, D], v: [B, H, L, D]}
    attrs: {causal: true, window: 3}
    cross:
      cover: brief
      sizes: {B: 2, H: 2, L: 7, D: 8}
      long: D
      short: [L, D]
  # A query that sees only itself; windows that end on each side of a tile; one that hides one key, and one that hides none.
  - name: window-tiles
    inputs: {q: [1, 1, 72, 8], k: [1, 1, 72, 8], v: [1, 1, 72, 8]}
    attrs: {causal: true}
    sweep:
      window: [1, 16, 17, 34, 71, 1000]
    dtype: float32
    checks: [forward, backward]
  # Whole tiles of keys lie before the window of every query in a block, and others before that of only some.
  - name: window-skips-tiles
    inputs: {q: [1, 1, 200, 4], k: [1, 1, 200, 4], v: [1, 1, 200, 4]}
    attrs: {causal: true, window: 9}
    dtype: float32
    checks: [forward, backward]
  - name: window-alignment
    inputs: {q: [1, 4, L, 8], k: [1, 2, 40, 8], v: [1, 2, 40, 8]}
    attrs: {causal: true, window: 9}
    sweep:
      L: [1, 19]
      align_end: [false, true]
    dtype: float32
    checks: [forward, backward]
  # The keys that have left the window score far above those in it.
  - name: window-past-high-scores
    inputs:
      q: {shape: [1, 1, 67, 8], values: positive}
      k: {shape: [1, 1, 67, 8], values: falling}
      v: [1, 1, 67, 8]
    attrs: {causal: true, window: 5}
    dtype: [bfloat16, float32]
    checks: forward
  - name: window-without-causal
    inputs: {q: [1, 1, 3, 4], k: [1, 1, 3, 4], v: [1, 1, 3, 4]}
    attrs: {window: 2}
    raises: ValueError
  - name: softcap
    inputs: {q: [B, H, L, D], k: [B, H, S, D], v: [B, H, S, D], mask: [L, S]}
    attrs: {softcap: 1.5}
    cross:
      cover: brief
      sizes: {B: 2, H: 2, L: 5, S: 7, D: 8}
      long: S
      short: D
      optional: mask
      attrs: {causal: true, scale: 0.7}
  # A cap of a real model, with scores around it and so far past it that a tanh made of exponentials overflows.
  - name: softcap-high-scores
    inputs:
      q: [1, 2, 5, 8]
      k: {shape: [1, 2, 19, 8], values: saturated}
      v: {shape: [1, 2, 19, 8], values: normal}
    attrs: {softcap: 30}
    values: [normal, large]
    dtype: [float16, float32]
    checks: forward
  - name: softcap-masked
    inputs: {q: [1, 2, 5, 8], k: [1, 2, 19, 8], v: [1, 2, 19, 8], mask: {shape: [5, 19], values: masked}}
    attrs: {softcap: 2}
    dtype: float32
    checks: [forward, backward]
  - name: window-and-softcap
    inputs: {q: [2, 4, 5, 8], k: [2, 2, 19, 8], v: [2, 2, 19, 8], mask: [2, 4, 5, 19]}
    attrs: {causal: true, align_end: true, scale: 0.7, window: 6, softcap: 2}
    dtype: [bfloat16, float32]
  - name: sliding-window-prefill
    suite: large
    inputs: {q: [1, 1, 1100, 64], k: [1, 1, 1100, 64], v: [1, 1, 1100, 64]}
    attrs: {causal: true, window: 512}
    dtype: bfloat16
    checks: [forward, backward]
  - name: capped-window-chunk
    suite: large
    inputs: {q: [1, 2, 16, 128], k: [1, 1, 8192, 128], v: [1, 1, 8192, 128]}
    attrs: {causal: true, align_end: true, window: 4096, softcap: 50}
    dtype: [bfloat16, float32]
    checks: forward
  - name: decode-grouped-heads
    suite: large
    inputs: {q: [1, 8, 1, 128], k: [1, 2, 8192, 128], v: [1, 2, 8192, 128]}
    dtype: [float16, bfloat16, float32]
    checks: forward
  - name: decode-padded-batch
    suite: large
    inputs: {q: [2, 1, 1, 128], k: [2, 1, 8192, 128], v: [2, 1, 8192, 128], mask: {shape: [2, 1, 1, 8192], values: masked_start}}
    dtype: bfloat16
    checks: forward
  - name: prefill-chunk-grouped-heads
    suite: large
    inputs: {q: [1, 4, 64, 128], k: [1, 2, 8192, 128], v: [1, 2, 8192, 128]}
    attrs: {causal: true, align_end: true}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: prefill-causal
    suite: large
    inputs: {q: [1, 1, 2048, 128], k: [1, 1, 2048, 128], v: [1, 1, 2048, 128]}
    attrs: {causal: true}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: speech-encoder
    suite: large
    inputs: {q: [1, 1, 1500, 64], k: [1, 1, 1500, 64], v: [1, 1, 1500, 64]}
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: long-context
    suite: large
    inputs: {q: [1, 1, 32, 64], k: [1, 1, 8192, 64], v: [1, 1, 8192, 64]}
    values: [normal, positive, integers]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  # The gradients of k and v sum over the queries.
  - name: image-to-prompt
    suite: large
    inputs: {q: [1, 2, 4096, 64], k: [1, 2, 77, 64], v: [1, 2, 77, 64]}
    dtype: [float16, float32]
    checks: [forward, backward]
  - name: far-rows
    suite: large
    inputs: {q: [3, 2, 16, 64], k: [3, 2, 32, 64], v: [3, 2, 32, 64]}
    layout: far
    dtype: [bfloat16, float32]
    checks: [forward, backward]
