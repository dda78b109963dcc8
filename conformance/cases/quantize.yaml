op: quantize
dtype: [float8_e4m3fn, float8_e4m3fnuz, float8_e5m2, float8_e5m2fnuz, float4_e2m1fn, int8]
cases:
  - name: rows
    inputs: {x: {shape: [R, N], dtype: float32}}
    attrs: {block: [1, null]}
    dtype: [float8_e4m3fn, int8]
    cross:
      sizes: {R: 3, N: 13}
      long: N
      attrs: {power_of_two: true}
  - name: schemes
    inputs: {x: {shape: [4, 256], dtype: bfloat16}}
    make: quantization_inputs.py:uneven_blocks
    sweep: {block: [[null, null], [1, null], [1, 128]]}
  - name: weight-blocks
    inputs: {x: {shape: [R, 256], dtype: bfloat16}}
    make: quantization_inputs.py:uneven_blocks
    attrs: {block: [128, 128]}
    sweep: {R: [131, 256]}
    dtype: float8_e4m3fn
  - name: mx
    inputs: {x: {shape: [8, 128], dtype: bfloat16}}
    make: quantization_inputs.py:uneven_blocks
    attrs: {block: [1, 32], power_of_two: true}
  - name: ragged
    inputs: {x: {shape: [7, 70], dtype: float32}}
    make: quantization_inputs.py:uneven_blocks
    sweep: {block: [[1, 32], [3, 16], [null, 1], [4, null], [128, 128]], power_of_two: [false, true]}
    dtype: [float8_e4m3fn, int8]
  - name: from-half
    inputs: {x: {shape: [4, 64], dtype: float16}}
    attrs: {block: [1, null]}
    values: [normal, small, large]
    dtype: [float8_e4m3fn, float8_e5m2, int8]
  - name: from-half-subnormals
    inputs: {x: {data: [[6e-8, -3e-7, 2e-6, -1e-5]], dtype: float16}}
    dtype: [float8_e4m3fn, int8]
  - name: values
    inputs: {x: {shape: [3, 72], dtype: float32}}
    attrs: {block: [1, 32]}
    values: [negative, ascending, constant, sparse, tiny, huge, outlier, nan_lane, infinite]
    dtype: [float8_e4m3fn, int8]
  - name: whole-tensor-values
    inputs: {x: {shape: [8, 32], dtype: float32}}
    values: [negative, tiny, outlier]
    dtype: [float8_e4m3fn, int8]
  - name: zero-blocks
    inputs: {x: {shape: [4, 64], dtype: float32}}
    make: quantization_inputs.py:zero_blocks
    sweep: {block: [[null, null], [1, null], [1, 32]], power_of_two: [false, true]}
    dtype: [float8_e4m3fn, int8]
  - name: subnormal-results
    inputs: {x: {shape: [4, 256], dtype: float32}}
    make: quantization_inputs.py:whole_range
    sweep: {block: [[null, null], [1, null]]}
  - name: rounding-boundaries
    inputs: {x: {shape: [4, 256], dtype: float32}}
    make: quantization_inputs.py:boundaries
    sweep: {block: [[null, null], [1, null]]}
  - name: near-powers-of-two
    inputs: {x: {shape: [24, 32], dtype: float32}}
    make: quantization_inputs.py:near_powers_of_two
    attrs: {block: [1, 32], power_of_two: true}
    dtype: [float8_e4m3fn, float4_e2m1fn, int8]
  - name: peak-comes-last
    inputs: {x: {shape: [2, N], dtype: float32}}
    sweep: {N: [1031, 16500], block: [[null, null], [1, null]]}
    values: ascending
    dtype: [float8_e4m3fn, int8]
  - name: many-rows
    inputs: {x: {shape: [R, 16], dtype: float32}}
    sweep: {R: [0, 299], block: [[null, null], [1, null]]}
    dtype: float8_e4m3fn
  - name: views-at-an-offset
    inputs: {x: {shape: [4, 64], dtype: bfloat16}}
    attrs: {block: [1, null]}
    layout: [inset, shifted]
    dtype: float8_e4m3fn
  - name: literal
    inputs: {x: {data: [[-254, 5.2, 0.8], [63.5, -1.3, 0]], dtype: float32}}
    attrs: {block: [1, null]}
    expected: [[[-127, 3, 0], [127, -3, 0]], [[2], [0.5]]]
    dtype: int8
  - name: not-a-matrix
    inputs: {x: {shape: [8], dtype: float32}}
    dtype: int8
    raises: ValueError
  - name: activations-prefill
    suite: large
    inputs: {x: {shape: [64, 14336], dtype: bfloat16}}
    sweep: {block: [[null, null], [1, null], [1, 128]]}
    dtype: [float8_e4m3fn, int8]
  - name: weights
    suite: large
    inputs: {x: {shape: [576, 4096], dtype: bfloat16}}
    make: quantization_inputs.py:uneven_blocks
    attrs: {block: [128, 128]}
    dtype: float8_e4m3fn
  - name: mx-weights
    suite: large
    inputs: {x: {shape: [256, 4096], dtype: float32}}
    attrs: {block: [1, 32], power_of_two: true}
    dtype: [float8_e4m3fn, float4_e2m1fn]
  - name: far-rows
    suite: large
    inputs: {x: {shape: [11, 256], dtype: bfloat16}}
    attrs: {block: [1, null]}
    layout: far
    dtype: float8_e4m3fn
