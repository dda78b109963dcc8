op: soft_cap
formula: formula.py
dtype: [float16, float32]
cases:
  - name: logits
    inputs: {x: [3, N]}
    sweep:
      N: [1, 33]
      cap: [5, 30]
      values: [normal, saturated]
    checks: [forward, backward]
