op: quantized_linear
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: groups
    inputs:
      x: [N, 32*G]
      W: {shape: [M, 16*G], dtype: uint8}
      scales: [M, G]
      zeros: {shape: [M, G], dtype: uint8, range: [0, 16]}
      b: [M]
    attrs: {group: 32}
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
    cross:
      sizes: {N: 3, M: 5, G: 2}
      optional: [zeros, b]
  # Sizes that a kernel with fixed tiles accepts, with and without the optional inputs.
  - name: symmetric
    inputs: {x: [N, 256], W: {shape: [64, 128], dtype: uint8}, scales: [64, 2]}
    attrs: {group: 128}
    sweep: {N: [1, 16]}
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: zero-points
    inputs:
      x: [4, 128]
      W: {shape: [32, 64], dtype: uint8}
      scales: [32, 4]
      zeros: {shape: [32, 4], dtype: uint8, range: [0, 16]}
      b: [32]
    attrs: {group: 32}
    checks: [forward, backward]
  - name: one-group
    inputs: {x: [3, 192], W: {shape: [16, 96], dtype: uint8}, scales: [16, 1], b: [16]}
    attrs: {group: 192}
    dtype: [float16, float32]
    checks: [forward, backward]
  # Every other group begins in the middle of a byte.
  - name: odd-group
    inputs:
      x: [3, 18]
      W: {shape: [5, 9], dtype: uint8}
      scales: [5, 6]
      zeros: {shape: [5, 6], dtype: uint8, range: [0, 16]}
    attrs: {group: 3}
    dtype: float32
  - name: tails
    inputs:
      x: [N, 160]
      W: {shape: [M, 80], dtype: uint8}
      scales: [M, 5]
      zeros: {shape: [M, 5], dtype: uint8, range: [0, 16]}
      b: [M]
    attrs: {group: 32}
    sweep: {N: [0, 17, 67], M: [7, 131]}
    dtype: float32
    checks: [forward, backward]
  - name: bytes
    inputs:
      x: [3, 64]
      W: {shape: [16, 64], dtype: uint8}
      scales: [16, 2]
      zeros: {shape: [16, 2], dtype: uint8}
      b: [16]
    attrs: {group: 32, bits: 8}
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: symmetric-bytes
    inputs: {x: [3, 64], W: {shape: [16, 64], dtype: uint8}, scales: [16, 1]}
    attrs: {group: 64, bits: 8}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: odd-bytes
    inputs: {x: [3, 35], W: {shape: [5, 35], dtype: uint8}, scales: [5, 1]}
    attrs: {group: 35, bits: 8}
    dtype: float32
  - name: two-bits
    inputs: {x: [3, 32], W: {shape: [5, 8], dtype: uint8}, scales: [5, 2]}
    attrs: {group: 16, bits: 2}
    dtype: float32
  - name: activations
    inputs: {x: [4, 64], W: {shape: [16, 32], dtype: uint8}, scales: {shape: [16, 2], values: normal}}
    attrs: {group: 32}
    values: [small, sparse, offset, huge, nan_last, infinite_lane]
    dtype: [bfloat16, float32]
    checks: forward
  # The sum of x times the levels is past float16's range until it is scaled.
  - name: small-scales
    inputs:
      x: {shape: [4, 128], values: offset}
      W: {shape: [16, 64], dtype: uint8}
      scales: {shape: [16, 1], values: small}
      zeros: {shape: [16, 1], dtype: uint8, range: [0, 4]}
    attrs: {group: 128}
    dtype: [float16, float16/float32]
    checks: forward
  # No term is negative, so a total in half precision stops growing.
  - name: long-sum
    inputs:
      x: [2, 4224]
      W: {shape: [16, 2112], dtype: uint8}
      scales: [16, 33]
      zeros: {shape: [16, 33], dtype: uint8, data: 0}
    attrs: {group: 128}
    values: positive
    dtype: [float16, bfloat16, float32]
    checks: forward
  - name: long-gradient
    inputs: {x: [2, 8], W: {shape: [2112, 4], dtype: uint8, range: [248, 256]}, scales: [2112, 1]}
    attrs: {group: 8}
    values: positive
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: many-tokens
    inputs: {x: [3, 700, 8], W: {shape: [3, 4], dtype: uint8}, scales: [3, 1], b: [3]}
    attrs: {group: 8}
    values: positive
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: vector
    inputs: {x: [16], W: {shape: [3, 8], dtype: uint8}, scales: [3, 2], b: [3]}
    attrs: {group: 8}
    dtype: [float16, bfloat16, float32, float64]
  - name: views-at-an-offset
    inputs: {x: [4, 64], W: {shape: [16, 32], dtype: uint8}, scales: [16, 2]}
    attrs: {group: 32}
    layout: [inset, shifted]
    dtype: float32
    checks: [forward, backward]
  # The bytes 0x2F and 0x80 hold the levels 15, 2, 0 and 8.
  - name: literal
    inputs:
      x: {data: [[1, 2, 3, 4]]}
      W: {data: [[47, 128]], dtype: uint8}
      scales: {data: [[1, 0.5]]}
      b: {data: [100]}
    attrs: {group: 2}
    expected: [[83]]
    dtype: [float16, float32]
  - name: features-disagree
    inputs: {x: [2, 8], W: {shape: [3, 8], dtype: uint8}, scales: [3, 1]}
    attrs: {group: 8}
    raises: ValueError
  - name: mlp-down-decode
    suite: large
    inputs:
      x: [1, 14336]
      W: {shape: [128, 7168], dtype: uint8}
      scales: {shape: [128, 112], values: small}
      zeros: {shape: [128, 112], dtype: uint8, range: [0, 16]}
    attrs: {group: 128}
    dtype: [float16, bfloat16]
    checks: forward
  - name: attention-projection-prefill
    suite: large
    inputs: {x: [260, 4096], W: {shape: [128, 2048], dtype: uint8}, scales: [128, 32], b: [128]}
    attrs: {group: 128}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: mlp-down-prefill
    suite: large
    inputs:
      x: [32, 14336]
      W: {shape: [64, 7168], dtype: uint8}
      scales: [64, 448]
      zeros: {shape: [64, 448], dtype: uint8, range: [0, 2]}
    attrs: {group: 32}
    values: [positive, integers]
    dtype: [bfloat16, float32]
    checks: forward
  - name: far-rows
    suite: large
    inputs: {x: [11, 256], W: {shape: [48, 128], dtype: uint8}, scales: [48, 2]}
    attrs: {group: 128}
    layout: far
    dtype: bfloat16
    checks: [forward, backward]
