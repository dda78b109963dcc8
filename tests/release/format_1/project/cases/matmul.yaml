op: matmul
cases:
  - {name: small, inputs: {a: [2, K], b: [K, 2]}, sweep: {K: [3, 9]}, checks: forward}
