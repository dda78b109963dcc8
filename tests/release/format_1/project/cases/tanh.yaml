op: tanh
cases:
  - {name: lengths, inputs: {x: [N]}, sweep: {N: [3, 9]}, checks: forward}
  - {name: alone, inputs: {x: [5]}}
