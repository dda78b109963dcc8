op: sqrt
cases:
  - {name: lengths, inputs: {x: [N]}, sweep: {N: [3, 9]}, values: positive, checks: forward}
