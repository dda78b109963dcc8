op: transpose
cases:
  - {name: zeros, inputs: {x: {data: [[0.0, -0.0], [1, 2]]}}, checks: forward}
