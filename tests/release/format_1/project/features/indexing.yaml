op: get_item
cases:
  - name: every-kind-of-item
    inputs: {x: [2, 4, 3, 2, 3]}
    attrs: {index: [1, "2:", "::-1", null, "...", [0, 0, 2]]}
