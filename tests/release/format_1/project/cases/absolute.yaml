op: absolute
cases:
  - {name: lengths, inputs: {x: [N]}, sweep: {N: [3, 9]}, values: negative, checks: forward}
