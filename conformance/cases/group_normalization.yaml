op: group_normalization
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: groups
    inputs: {x: [2, 6, 3, 3], gamma: [6], beta: [6]}
    sweep:
      groups: [1, 3, 6]
      layout: [contiguous, channels_last]
  - name: plain
    inputs: {x: [3, 16]}
    attrs: {groups: 2, eps: 0.5}
  - name: offset
    inputs: {x: [2, 4, 3, 4]}
    attrs: {groups: 2}
    values: offset
    layout: [contiguous, channels_last]
    dtype: [float32, float64]
    checks: [forward, backward]
  - name: groups-do-not-divide
    inputs: {x: [2, 5, 3]}
    attrs: {groups: 2}
    raises: ValueError
