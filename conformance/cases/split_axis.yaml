op: split_axis
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {x: [2*R, 2*N]}
    attrs: {sections: 2}
    cross:
      cover: wide
      sizes: {R: 2, N: 3}
      attrs: {axis: -1, sections: [[1]]}
  - name: channels
    inputs: {x: [2, 16, 3, 2]}
    attrs: {axis: 1}
    sweep:
      sections: [1, 2, [3, 8], [15]]
  - name: odd-cuts
    inputs: {x: [6, 2]}
    sweep:
      sections: [[0, 2], [2, 2], [4, 9], [-2], [4, 2]]
  - name: one-gradient-absent
    inputs: {x: [6, 4]}
    attrs: {sections: 3}
    grad: [{}, null, {layout: stepped}]
  - name: unequal-parts
    inputs: {x: [5, 2]}
    attrs: {sections: 2}
    raises: ValueError
  - name: far-cuts
    inputs: {x: [65999]}
    attrs: {sections: [299, 32999, 65600]}
    dtype: float32
    checks: [forward, backward]
  - name: fused-qkv
    suite: large
    inputs: {x: [200, 6144]}
    attrs: {sections: [4096, 5120], axis: -1}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: fused-gate-and-up-weights
    suite: large
    inputs: {x: [28672, 64]}
    attrs: {sections: 2}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
