op: softmax_cross_entropy
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {x: [N, C], labels: [N]}
    cross:
      cover: wide
      sizes: {N: 9, C: 13}
      long: [C, N]
      masks: x
      attrs: {reduction: [sum, none]}
  - name: pixels
    inputs: {x: [2, 5, 3, 4], labels: {shape: [2, 3, 4], dtype: int32}}
    layout: [contiguous, channels_last, stepped]
  - name: ignore-label
    inputs: {x: [9, 4], labels: {shape: [9], range: [0, 4]}}
    attrs: {ignore_label: 2}
  - name: all-ignored
    inputs: {x: [2, 3], labels: {data: [-1, -1]}}
    attrs: {reduction: sum}
    expected: 0
  - name: label-out-of-range
    inputs: {x: [2, 3], labels: {data: [0, 3]}}
    raises: IndexError
  - name: far-labels
    inputs:
      x: [3, 65999]
      labels: {data: [299, 32999, 65998]}
    attrs: {reduction: none}
    dtype: float32
    checks: [forward, backward]
  - name: every-attribute
    inputs: {x: [19, 4], labels: {shape: [19], range: [0, 4], values: ascending}}
    attrs: {ignore_label: 2}
    sweep:
      reduction: [mean, sum, none]
    dtype: float32
    checks: [forward, backward]
  - name: positions
    inputs: {x: [N, C, L], labels: [N, L]}
    dtype: float32
    cross:
      cover: brief
      sizes: {N: 2, L: 5, C: 7}
      long: C
      attrs: {reduction: [sum, none]}
  - name: logits-prefill
    suite: large
    inputs: {x: [16, 128256], labels: [16]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: flat-logits
    suite: large
    inputs: {x: [4, 128256], labels: [4]}
    values: [positive, integers]
    dtype: float32
    checks: [forward, backward]
  - name: loss-per-token
    suite: large
    inputs: {x: [4, 128256], labels: [4]}
    attrs: {reduction: none}
    dtype: float16
    checks: [forward, backward]
  - name: imagenet-classes
    suite: large
    inputs: {x: [1024, 1000], labels: [1024]}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: segmentation-pixels
    suite: large
    inputs: {x: [1, 21, 256, 256], labels: [1, 256, 256]}
    dtype: float32
    checks: [forward, backward]
