op: chain
cases:
  - name: residual
    inputs: {x: [4, 5], W: [7, 5]}
    chain:
      - {op: linear, inputs: [x, W], outputs: h, device: numpy}
      - {op: leaky_relu, attrs: {slope: 1e-1}, device: other}
      - {op: add, inputs: [y, h]}
