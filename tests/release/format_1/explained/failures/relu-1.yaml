# A later run into this folder removes this file, unless you edit, rename or move it. Checksum: e706ad4c88ff
op: relu
cases:
  - name: smallest-1
    dtype: float32
    checks: forward
    inputs:
      x: {shape: [9], data: 1}
