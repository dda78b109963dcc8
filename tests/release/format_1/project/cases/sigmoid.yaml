op: sigmoid
cases:
  - {name: lengths, inputs: {x: [N]}, sweep: {N: [3, 9]}, checks: forward}
