# A later run into this folder removes this file, unless you edit, rename or move it. Checksum: 13a369d60d3a
op: linear
cases:
  - name: smallest-1
    dtype: float32
    checks: forward
    inputs:
      x: {shape: [1, 1, 1], data: 1}
      W: {shape: [1, 1], data: 1}
      b: {shape: [1], data: 1}
