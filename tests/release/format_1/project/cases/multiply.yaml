op: multiply
cases:
  - {name: lengths, inputs: {a: [N], b: [N]}, sweep: {N: [3, 9]}, checks: [forward, backward]}
