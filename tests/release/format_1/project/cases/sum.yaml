op: sum
cases:
  - {name: long, inputs: {x: [N]}, sweep: {N: [300, 600]}, dtype: bfloat16, values: positive, checks: forward}
