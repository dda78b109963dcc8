op: paged_attention
dtype: [float16, bfloat16, float32]
cases:
  # B sequences, each with up to N pages of P slots.
  - name: batch
    inputs:
      q: [B, G*H, D]
      k_cache: [B*N+1, P, H, D]
      v_cache: [B*N+1, P, H, D]
      tables: {shape: [B, N], dtype: int32}
      lengths: {shape: [B], dtype: int32, range: [1, N*P+1]}
    make: ragged.py:pages
    dtype: [float16, bfloat16, float32, float64]
    cross:
      cover: brief
      sizes: {B: 2, G: 2, H: 2, N: 3, P: 4, D: 8}
      long: N
      short: [B, G, H, D]
      attrs: {scale: 0.7, window: 3, softcap: 1.5}
  # Lengths on each side of a page's end, a full table, and a single key.
  - name: last-pages
    inputs: &edges
      q: {shape: [5, 4, 16], values: normal}
      k_cache: [16, 16, 2, 16]
      v_cache: [16, 16, 2, 16]
      tables: {shape: [5, 3], dtype: int32}
      lengths: {data: [48, 17, 31, 16, 1], dtype: int32}
    make: ragged.py:pages
    values: [normal, nan]
    dtype: [float16, bfloat16, float32, float64]
  # Windows that start at a page's first slot, at its last, and before the first key.
  - name: windows
    inputs: *edges
    make: ragged.py:pages
    sweep:
      window: [1, 16, 17, 47]
    dtype: float32
  - name: page-sizes
    inputs:
      q: [2, 2, 8]
      k_cache: [2*N, P, 1, 8]
      v_cache: [2*N, P, 1, 8]
      tables: {shape: [2, N], dtype: int32}
      lengths: {shape: [2], dtype: int32, range: [N*P-P+1, N*P+1]}
    make: ragged.py:pages
    sweep:
      P: [1, 5, 48, 256]
      N: [2, 9]
    dtype: float32
  # Slots past 2^15 and 2^16, in a cache that is mostly unused.
  - name: late-pages
    inputs:
      q: [2, 1, 4]
      k_cache: [4200, 16, 1, 4]
      v_cache: [4200, 16, 1, 4]
      tables: {data: [[2100, 7], [4199, 4100]], dtype: int32}
      lengths: {data: [20, 31], dtype: int32}
    dtype: float32
  # A padded batch: sequences of length 0, and -1 in the entries that are not in use.
  - name: padding
    inputs:
      q: [4, 2, 8]
      k_cache: [4, 16, 2, 8]
      v_cache: [4, 16, 2, 8]
      tables: {data: [[-1, -1, -1], [3, 0, -1], [-1, -1, -1], [2, -1, -1]], dtype: int32}
      lengths: {data: [0, 32, 0, 5], dtype: int32}
    dtype: [bfloat16, float32]
  # Beams share their last page too, each to its own length. One table holds a page twice.
  - name: shared-pages
    inputs:
      q: [3, 2, 8]
      k_cache: [3, 16, 1, 8]
      v_cache: [3, 16, 1, 4]
      tables: {data: [[2, 0, 1], [2, 0, 1], [1, 1, 2]]}
      lengths: {data: [35, 45, 40]}
    dtype: float32
  # Kernels split long sequences among programs. Beside a long one, a short one leaves most of its parts empty.
  - name: split-keys
    inputs: &split
      q: {shape: [3, 2, 16], values: normal}
      k_cache: [210, 16, 1, 16]
      v_cache: [210, 16, 1, 16]
      tables: {shape: [3, 70], dtype: int32}
      lengths: {data: [1100, 513, 3], dtype: int32}
    make: ragged.py:pages
    values: [normal, positive, nan]
  - name: split-window
    inputs: *split
    make: ragged.py:pages
    sweep:
      window: [9, 600]
    dtype: float32
  # With `low`, every score is near -144, far from the 0 of a key that pads a tile.
  - name: extreme-scores
    inputs:
      q: {shape: [2, 1, 16], values: high}
      k_cache: [80, 16, 1, 16]
      v_cache: {shape: [80, 16, 1, 16], values: normal}
      tables: {shape: [2, 40], dtype: int32}
      lengths: {data: [13, 600], dtype: int32}
    make: ragged.py:pages
    values: [low, high, saturated]
    dtype: [float16, float32]
  - name: large-values
    inputs: {<<: *edges, v_cache: {shape: [16, 16, 2, 16], values: offset}}
    make: ragged.py:pages
    dtype: float16
  - name: high-capped-scores
    inputs: {<<: *edges, q: {shape: [5, 4, 16], values: large}}
    make: ragged.py:pages
    attrs: {softcap: 5}
    dtype: float32
  - name: heads-and-widths
    inputs:
      q: [2, 2*G, D]
      k_cache: [4, 16, 2, D]
      v_cache: [4, 16, 2, D]
      tables: {shape: [2, 2], dtype: int32}
      lengths: {data: [20, 7], dtype: int32}
    make: ragged.py:pages
    sweep:
      G: [3, 17]
      D: [13, 80]
    dtype: float32
  # As when keys and values are parts of one buffer, and the tables are the first columns of wider ones.
  - name: strided-caches
    inputs:
      <<: *edges
      k_cache: {shape: [16, 16, 2, 16], layout: sliced}
      v_cache: {shape: [16, 16, 2, 16], layout: channels_last}
      tables: {shape: [5, 3], dtype: int32, layout: sliced}
    make: ragged.py:pages
    dtype: float32
  - name: no-sequences
    inputs: {q: [0, 2, 8], k_cache: [2, 16, 2, 8], v_cache: [2, 16, 2, 8], tables: [0, 2], lengths: [0]}
    dtype: float32
  - name: heads-disagree
    inputs: {q: [1, 3, 4], k_cache: [1, 2, 2, 4], v_cache: [1, 2, 2, 4], tables: {data: [[0]]}, lengths: {data: [2]}}
    raises: ValueError
  - name: window-sizes
    suite: full
    inputs: *split
    make: ragged.py:pages
    sweep:
      window: [2, 76, 77, 512, 513, 1099, 5000]
    values: [normal, nan]
  - name: long-context
    suite: large
    inputs:
      q: {shape: [2, 4, 128], values: normal}
      k_cache: [1024, 16, 1, 128]
      v_cache: [1024, 16, 1, 128]
      tables: {shape: [2, 512], dtype: int32}
      lengths: {data: [8191, 1500], dtype: int32}
    make: ragged.py:pages
    dtype: [bfloat16, float32]
  - name: serving-batch
    suite: large
    inputs:
      q: {shape: [33, 4, 64], values: normal}
      k_cache: [528, 16, 2, 64]
      v_cache: [528, 16, 2, 64]
      tables: {shape: [33, 16], dtype: int32}
      lengths: {shape: [33], dtype: int32, range: [1, 257]}
    make: ragged.py:pages
    attrs: {window: 128, softcap: 50}
    values: [normal, nan]
    dtype: float16
  # Page numbers that do not fit in 16 bits.
  - name: many-pages
    suite: large
    inputs:
      q: [2, 2, 16]
      k_cache: [70000, 1, 1, 16]
      v_cache: [70000, 1, 1, 16]
      tables: {shape: [2, 300], dtype: int32}
      lengths: {data: [300, 77], dtype: int32}
    make: ragged.py:pages
    dtype: float32
  - name: far-pages
    suite: large
    inputs:
      q: [2, 2, 64]
      k_cache: {shape: [11, 16, 2, 64], layout: far}
      v_cache: {shape: [11, 16, 2, 64], layout: far}
      tables: {data: [[10, 0, 9], [4, 10, 1]], dtype: int32}
      lengths: {data: [40, 23], dtype: int32}
    dtype: [bfloat16, float32]
