op: split_axis
cases:
  - name: one-gradient-absent
    inputs: {x: [2, 4]}
    attrs: {sections: 2, axis: 1}
    grad: [null, {data: 3}]
