- reason: negative inputs come back unchanged
  backend: ./mine.py
  op: absolute
  dtype: [float32, bf16]
  check: [forward, backward]
  case: absolute/lengths[N=*]
  versions: {torch: ">=2.4, <3"}
- reason: matches no case of this project
  backend: [mine.py, torch]
  op: [relu, tanh]
  holds: [nan, -inf]
  case: "*/lengths"
- reason: mended long ago, so it no longer applies
  op: relu
  versions: {torch: "1.13"}
- reason: mended since, so it is stale
  backend: mine.py
  case: tanh/alone
