op: get_item
dtype: [float16, bfloat16, float32, float64]
cases:
  - name: rows
    inputs: {x: [R, N]}
    attrs: {index: [":", "::2"]}
    cross:
      cover: wide
      sizes: {R: 3, N: 13}
      attrs: {index: [["::-1", "1:"], [[0, -1, 0]]]}
  - name: basic
    inputs: {x: [4, 5, 6]}
    sweep:
      index: [-1, "1:3", ["::-1", 2], ["...", "5:0:-2"], [null, 1, ":", null], [1, 2, 3], "3:1"]
      layout: [contiguous, transposed]
  - name: arrays
    inputs: {x: [4, 5, 6]}
    sweep:
      index: [[[2, 0, 2, -2]], [":", [1, 1], [0, 0]], [[[0], [3]], "1:4", [5, 5, 1]]]
      layout: [contiguous, reversed]
  - name: out-of-range
    inputs: {x: [4]}
    attrs: {index: 4}
    raises: IndexError
  - name: far-indices
    inputs: {x: [65999]}
    sweep:
      index: [65998, "65600::7", [[255, 256, 32767, 32768, 65535, 65536, -65999]]]
    dtype: float32
    checks: [forward, backward]
  - name: last-token-logits
    suite: large
    inputs: {x: [16, 128256]}
    attrs: {index: -1}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: sliding-window-keys
    suite: large
    inputs: {x: [1, 2, 8192, 128]}
    attrs: {index: [":", ":", "-4096:"]}
    dtype: float32
    checks: [forward, backward]
