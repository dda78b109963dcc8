op: scaled_matmul
dtype: [float8_e4m3fn, float8_e4m3fnuz, float8_e5m2, float8_e5m2fnuz, float4_e2m1fn, int8]
cases:
  - name: rows
    inputs:
      a: [M, K]
      b: [N, K]
      scale_a: {shape: [M, 1], dtype: float32, values: positive}
      scale_b: {shape: [N, 1], dtype: float32, values: positive}
      bias: {shape: [N], dtype: bfloat16, values: saturated}
    attrs: {block_a: [1, null], block_b: [1, null]}
    dtype: [float8_e4m3fn, int8]
    cross:
      sizes: {M: 3, N: 5, K: 13}
      long: K
      optional: bias
      attrs: {to: float32}
  - name: per-tensor
    inputs:
      a: [16, 64]
      b: [32, 64]
      scale_a: {shape: [1, 1], dtype: float32, values: positive}
      scale_b: {shape: [1, 1], dtype: float32, values: positive}
    sweep: {to: [bfloat16, float32]}
  # It is square, so swapped scales still fit.
  - name: per-row
    inputs:
      a: [16, 64]
      b: [16, 64]
      scale_a: {shape: [16, 1], dtype: float32, values: positive}
      scale_b: {shape: [16, 1], dtype: float32, values: positive}
    attrs: {block_a: [1, null], block_b: [1, null]}
  # The bias is as large as the scaled product, or larger, and must not be scaled.
  - name: bias
    inputs:
      a: [16, 32]
      b: [16, 32]
      scale_a: {shape: [1, 1], dtype: float32, values: small}
      scale_b: {shape: [1, 1], dtype: float32, values: positive}
      bias: {shape: [16], dtype: bfloat16, values: normal}
    dtype: [float8_e4m3fn, int8]
    values: [normal, integers]
  - name: row-and-tensor
    inputs:
      a: [5, 48]
      b: [16, 48]
      scale_a: {shape: [5, 1], dtype: float32, values: positive}
      scale_b: {shape: [1, 1], dtype: float32, values: positive}
      bias: {shape: [16], dtype: float32, values: saturated}
    attrs: {block_a: [1, null], to: float32}
    dtype: [float8_e4m3fn, int8]
  - name: tensor-and-row
    inputs:
      a: [5, 48]
      b: [16, 48]
      scale_a: {shape: [1, 1], dtype: float32, values: positive}
      scale_b: {shape: [16, 1], dtype: float32, values: positive}
    attrs: {block_b: [1, null]}
    dtype: [float8_e4m3fn, int8]
  - name: block-wise
    inputs:
      a: [M, 384]
      b: [256, 384]
      scale_a: {shape: [M, 3], dtype: float32, values: positive}
      scale_b: {shape: [2, 3], dtype: float32, values: positive}
    attrs: {block_a: [1, 128], block_b: [128, 128]}
    sweep: {M: [1, 4]}
    dtype: [float8_e4m3fn, int8]
  - name: ragged-blocks
    inputs:
      a: [3, 272]
      b: [144, 272]
      scale_a: {shape: [3, 3], dtype: float32, values: positive}
      scale_b: {shape: [2, 3], dtype: float32, values: positive}
      bias: {shape: [144], dtype: float32, values: saturated}
    attrs: {block_a: [1, 128], block_b: [128, 128], to: float32}
    dtype: [float8_e4m3fn, int8]
  - name: unlike-blocks
    inputs:
      a: [7, 29]
      b: [11, 29]
      scale_a: {shape: [4, 4], dtype: float32, values: positive}
      scale_b: {shape: [3, 3], dtype: float32, values: positive}
      bias: {shape: [11], dtype: float32, values: saturated}
    attrs: {block_a: [2, 8], block_b: [4, 12], to: float32}
    dtype: [float8_e4m3fn, float8_e5m2, int8]
  - name: mx
    inputs:
      a: [8, K]
      b: [16, K]
      scale_a: {shape: [8, 4], dtype: float8_e8m0fnu, values: normal}
      scale_b: {shape: [16, 4], dtype: float8_e8m0fnu, values: normal}
    attrs: {block_a: [1, 32], block_b: [1, 32]}
    sweep: {K: [104, 128]}
    dtype: [float8_e4m3fn, float8_e5m2, float4_e2m1fn]
  - name: mx-far-exponents
    inputs:
      a: [8, 64]
      b: [16, 64]
      scale_a: {shape: [8, 2], dtype: float8_e8m0fnu, values: huge}
      scale_b: {shape: [16, 2], dtype: float8_e8m0fnu, values: tiny}
    attrs: {block_a: [1, 32], block_b: [1, 32], to: float32}
    dtype: [float8_e4m3fn, float4_e2m1fn]
  - name: float8-scales
    inputs:
      a: [8, 64]
      b: [16, 64]
      scale_a: {shape: [8, 4], dtype: float8_e4m3fn, values: positive}
      scale_b: {shape: [16, 4], dtype: float8_e4m3fn, values: positive}
    attrs: {block_a: [1, 16], block_b: [1, 16]}
    dtype: float4_e2m1fn
  - name: two-formats
    inputs:
      a: [16, 32]
      b: {shape: [16, 32], dtype: float8_e4m3fn}
      scale_a: {shape: [1, 1], dtype: float32, values: positive}
      scale_b: {shape: [1, 1], dtype: float32, values: positive}
    dtype: float8_e5m2
  # Subnormal numbers and the top of the range, where the formats differ.
  - name: every-value
    inputs:
      a: [256, 16]
      b: [16, 16]
      scale_a: {shape: [1, 1], dtype: float32, values: positive}
      scale_b: {shape: [1, 1], dtype: float32, values: positive}
    make: quantization_inputs.py:every_value
    attrs: {to: float32}
  - name: every-value-in-b
    inputs:
      a: [16, 16]
      b: [256, 16]
      scale_a: {shape: [1, 1], dtype: float32, values: positive}
      scale_b: {shape: [1, 1], dtype: float32, values: positive}
    make: quantization_inputs.py:every_value
    attrs: {to: float32}
  - name: tails
    inputs:
      a: [M, K]
      b: [35, K]
      scale_a: {shape: [M, 1], dtype: float32, values: positive}
      scale_b: {shape: [35, 1], dtype: float32, values: positive}
      bias: {shape: [35], dtype: bfloat16, values: saturated}
    attrs: {block_a: [1, null], block_b: [1, null]}
    sweep: {M: [0, 17, 131], K: [7, 67, 130]}
    values: integers
    dtype: [float8_e4m3fn, int8]
  - name: views-at-an-offset
    inputs:
      a: [4, 32]
      b: [16, 32]
      scale_a: {shape: [1, 1], dtype: float32, values: positive}
      scale_b: {shape: [1, 1], dtype: float32, values: positive}
    layout: [inset, shifted]
    dtype: float8_e4m3fn
  - name: empty-sum
    inputs:
      a: [3, 0]
      b: [5, 0]
      scale_a: {shape: [1, 1], dtype: float32, values: positive}
      scale_b: {shape: [1, 1], dtype: float32, values: positive}
      bias: {shape: [5], dtype: bfloat16, values: saturated}
    dtype: [float8_e4m3fn, int8]
  # The product is past float16's range until it is scaled.
  - name: half-result
    inputs:
      a: [16, 64]
      b: [16, 64]
      scale_a: {shape: [16, 1], dtype: float32, values: small}
      scale_b: {shape: [16, 1], dtype: float32, values: small}
      bias: {shape: [16], dtype: float16, values: small}
    attrs: {block_a: [1, null], block_b: [1, null], to: float16}
    values: large
    dtype: [float8_e4m3fn, int8]
  - name: tiny-scales
    inputs:
      a: [4, 32]
      b: [16, 32]
      scale_a: {shape: [4, 1], dtype: float32, values: tiny}
      scale_b: {shape: [16, 1], dtype: float32, values: tiny}
    attrs: {block_a: [1, null], block_b: [1, null]}
    dtype: [float8_e4m3fn, int8]
  - name: special-values
    inputs:
      a: [4, 32]
      b: {shape: [16, 32], values: normal}
      scale_a: {shape: [1, 1], dtype: float32, values: positive}
      scale_b: {shape: [1, 1], dtype: float32, values: positive}
    values: [nan_lane, sparse]
    dtype: [float8_e4m3fn, float8_e4m3fnuz, float8_e5m2]
  - name: infinities
    inputs:
      a: [4, 32]
      b: {shape: [16, 32], values: positive}
      scale_a: {shape: [1, 1], dtype: float32, values: positive}
      scale_b: {shape: [1, 1], dtype: float32, values: positive}
    values: infinite
    dtype: float8_e5m2
  # No term is negative, so a narrow total stops growing or wraps.
  - name: long-sum
    inputs:
      a: [2, K]
      b: [16, K]
      scale_a: {shape: [1, 1], dtype: float32, values: positive}
      scale_b: {shape: [1, 1], dtype: float32, values: positive}
    sweep: {K: [1040, 4160], to: [bfloat16, float32]}
    values: positive
    dtype: [float8_e4m3fn, float4_e2m1fn, int8]
  - name: long-blocks
    inputs:
      a: [2, 4224]
      b: [16, 4224]
      scale_a: {shape: [2, 33], dtype: float32, values: positive}
      scale_b: {shape: [1, 33], dtype: float32, values: positive}
    attrs: {block_a: [1, 128], block_b: [128, 128]}
    values: positive
    dtype: [float8_e4m3fn, int8]
  # Two such products already overflow int16.
  - name: int8-extremes
    inputs:
      a: {shape: [4, 64], data: -128}
      b: [16, 64]
      scale_a: {shape: [1, 1], dtype: float32, values: positive}
      scale_b: {shape: [1, 1], dtype: float32, values: positive}
    attrs: {to: float32}
    values: saturated
    dtype: int8
  - name: literal
    inputs:
      a: {data: [[1, 2, 3]]}
      b: {data: [[1, 1, 2], [0, -4, 1]]}
      scale_a: {data: [[2, 0.5]], dtype: float32}
      scale_b: {data: [[1], [4]], dtype: float32}
      bias: {data: [10, 20], dtype: bfloat16}
    attrs: {block_a: [1, 2], block_b: [1, null]}
    expected: [[19, -38]]
    dtype: [float8_e4m3fn, int8]
  - name: scales-disagree
    inputs:
      a: [4, 32]
      b: [4, 32]
      scale_a: {shape: [4, 1], dtype: float32, values: positive}
      scale_b: {shape: [1, 1], dtype: float32, values: positive}
    dtype: int8
    raises: ValueError
  - name: mlp-down-decode
    suite: large
    inputs:
      a: [1, 14336]
      b: [128, 14336]
      scale_a: {shape: [1, 1], dtype: float32, values: positive}
      scale_b: {shape: [1, 1], dtype: float32, values: positive}
    values: [normal, positive]
    dtype: [float8_e4m3fn, int8]
  - name: attention-projection-prefill
    suite: large
    inputs:
      a: [132, 4096]
      b: [128, 4096]
      scale_a: {shape: [132, 1], dtype: float32, values: positive}
      scale_b: {shape: [128, 1], dtype: float32, values: positive}
      bias: {shape: [128], dtype: bfloat16, values: saturated}
    attrs: {block_a: [1, null], block_b: [1, null]}
    dtype: [float8_e4m3fn, int8]
  - name: block-wise-prefill
    suite: large
    inputs:
      a: [16, 7168]
      b: [192, 7168]
      scale_a: {shape: [16, 56], dtype: float32, values: positive}
      scale_b: {shape: [2, 56], dtype: float32, values: positive}
    attrs: {block_a: [1, 128], block_b: [128, 128]}
    values: [normal, positive]
    dtype: float8_e4m3fn
  - name: mx-prefill
    suite: large
    inputs:
      a: [32, 4096]
      b: [128, 4096]
      scale_a: {shape: [32, 128], dtype: float8_e8m0fnu, values: normal}
      scale_b: {shape: [128, 128], dtype: float8_e8m0fnu, values: normal}
    attrs: {block_a: [1, 32], block_b: [1, 32]}
    dtype: [float8_e4m3fn, float4_e2m1fn]
  - name: far-rows
    suite: large
    inputs:
      a: [11, 256]
      b: [48, 256]
      scale_a: {shape: [1, 1], dtype: float32, values: positive}
      scale_b: {shape: [1, 1], dtype: float32, values: positive}
    layout: far
    dtype: [float8_e4m3fn, int8]
