op: silu
cases:
  - {name: short, inputs: {x: [1]}, checks: forward}
