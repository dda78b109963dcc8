op: grouped_matmul
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: experts
    inputs: {x: [R, K], W: [E, M, K], offsets: {shape: [E+1], dtype: int32}}
    make: ragged.py:experts
    cross:
      cover: brief
      sizes: {E: 3, R: 11, M: 5, K: 12}
      long: [K, R]
      short: E
  # The first, the last, and two in a row.
  - name: empty-experts
    inputs: {x: [7, 8], W: [6, 8, 8], offsets: {data: [0, 0, 3, 3, 3, 7, 7], dtype: int32}}
    dtype: [float16, bfloat16, float32, float64, bfloat16/float32]
  - name: one-expert-takes-all
    inputs: {x: [35, 8], W: [3, 8, 8], offsets: {data: [0, 0, 35, 35]}}
    dtype: float32
    checks: [forward, backward]
  - name: no-rows
    inputs: {x: [0, 8], W: [2, 8, 8], offsets: {data: [0, 0, 0], dtype: int32}}
    dtype: float32
    checks: [forward, backward]
  # Groups of 1, 16, 17, 63, 64 and 131 rows: tiles start anywhere, and most end early.
  - name: ragged-tiles
    inputs: {x: [292, 16], W: [6, 8, 16], offsets: {data: [0, 1, 17, 34, 97, 161, 292], dtype: int32}}
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: tails
    inputs: {x: [9, K], W: [2, M, K], offsets: &two {data: [0, 4, 9], dtype: int32}}
    sweep:
      K: [7, 67]
      M: [9, 131]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: long-product
    inputs: {x: [9, 4160], W: [2, 2, 4160], offsets: *two}
    values: [normal, positive]
    dtype: [float16, bfloat16, float32]
    checks: forward
  # The weights' gradient sums over an expert's rows.
  - name: busy-expert
    inputs: {x: [1040, 4], W: [2, 4, 4], offsets: {data: [0, 9, 1040], dtype: int32}}
    values: positive
    dtype: [float16, bfloat16, float32]
    checks: backward
  - name: many-experts
    inputs: {x: [50, 4], W: [67, 3, 4], offsets: {shape: [68], dtype: int32}}
    make: ragged.py:experts
    dtype: float32
    checks: [forward, backward]
  - name: values
    inputs: {x: [9, 16], W: [2, 8, 16], offsets: *two}
    values: [integers, small, large, outlier]
    dtype: [float16, float32]
    checks: [forward, backward]
  # A tile that runs on into the next expert's rows, and cancels them with zeros, spreads this.
  - name: special-row
    inputs: {x: [9, 16], W: [2, 8, 16], offsets: *two}
    values: [nan_first, nan_last, infinite]
    dtype: float32
    checks: [forward, backward]
  - name: nan-in-an-empty-expert
    inputs: {x: [9, 8], W: {shape: [3, 8, 8], values: nan_first}, offsets: {data: [0, 0, 4, 9], dtype: int32}}
    dtype: float32
    checks: [forward, backward]
  - name: strided-weights
    inputs: {x: {shape: [9, 16], layout: contiguous}, W: [2, 8, 16], offsets: {<<: *two, layout: contiguous}}
    layout: [transposed, channels_last, sliced]
    dtype: float32
    checks: [forward, backward]
  - name: strided-gradient
    inputs: {x: [9, 16], W: [2, 8, 16], offsets: *two}
    grad: {layout: transposed}
    dtype: float32
    checks: backward
  - name: features-disagree
    inputs: {x: [9, 3], W: [2, 5, 4], offsets: *two}
    raises: ValueError
  - name: expert-down-prefill
    suite: large
    inputs: {x: [200, 2048], W: [8, 64, 2048], offsets: {shape: [9], dtype: int32}}
    make: ragged.py:experts
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: fine-experts-decode
    suite: large
    inputs: {x: [64, 7168], W: [256, 2, 7168], offsets: {shape: [257], dtype: int32}}
    make: ragged.py:experts
    dtype: bfloat16
    checks: forward
  - name: all-tokens
    suite: large
    inputs: {x: [16384, 16], W: [2, 16, 16], offsets: {data: [0, 4099, 16384], dtype: int32}}
    values: [normal, positive, integers]
    dtype: float32
    checks: [forward, backward]
  - name: far-experts
    suite: large
    inputs: {x: [40, 64], W: {shape: [5, 16, 64], layout: far}, offsets: {data: [0, 7, 7, 20, 21, 40], dtype: int32}}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
