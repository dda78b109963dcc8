# A later run into this folder removes this file, unless you edit, rename or move it. Checksum: 4e2aacfb0f2b
op: average_pooling_2d
cases:
  - name: smallest-1
    dtype: float32
    checks: forward
    inputs:
      x: {shape: [1, 1, 1, 2], data: 1}
    attrs: {ksize: [3, 4], pad: 1, count_pad: false}
