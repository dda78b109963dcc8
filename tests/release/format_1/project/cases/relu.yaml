op: relu
cases:
  - {name: lengths, inputs: {x: [N]}, sweep: {N: [3, 9, 17]}, values: positive, checks: [forward, backward]}
