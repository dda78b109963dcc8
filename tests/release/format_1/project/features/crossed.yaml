op: negative
cases:
  - name: crossed
    inputs: {x: [N]}
    checks: forward
    cross:
      sizes: {N: 5}
      least: {N: 0}
