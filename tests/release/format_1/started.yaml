# Known issues: the failures listed here count as `known` in a run with --known, and every report quotes their reason.
# Replace each TODO with the cause, and where it is tracked. Delete what you mean to mend instead.
# An entry whose checks all pass is stale, and fails the run until it is removed.

# worst fail: y has shape (2,), expected (3,)
- reason: "TODO: nobody has said why this failure is accepted"
  backend: "mine.py"
  op: "exp"
  check: "forward"
  dtype: ["float32"]
  case:
    - "exp/lengths[N=3]"
    - "exp/lengths[N=9]"

# worst fail: RuntimeError: no plan for 3 elements (at mine.py:40)
- reason: "TODO: nobody has said why this failure is accepted"
  backend: "mine.py"
  op: "log"
  check: "forward"
  dtype: ["float32"]
  case:
    - "log/lengths[N=3]"
    - "log/lengths[N=9]"

# worst fail: y[0,1] = -0.4041443, expected -0.4041662 ± 2.6e-07 (85 x the allowed error); behaves like TF32 products (tf32); if that is intended, declare PRECISION = {"matmul": "tf32"}
- reason: "TODO: nobody has said why this failure is accepted"
  backend: "mine.py"
  op: "matmul"
  check: "forward"
  dtype: ["float32"]
  case:
    - "matmul/small[K=3]"
    - "matmul/small[K=9]"

# worst fail: the input x was changed
- reason: "TODO: nobody has said why this failure is accepted"
  backend: "mine.py"
  op: "negative"
  check: "forward"
  dtype: ["float32"]
  case:
    - "negative/lengths[N=3]"
    - "negative/lengths[N=9]"

# worst fail: gx[10] = 1.74, expected 0.872 ± 6e-08 (15,000,000 x the allowed error)
- reason: "TODO: nobody has said why this failure is accepted"
  backend: "mine.py"
  op: "relu"
  check: "backward"
  dtype: ["float32"]
  case:
    - "relu/lengths[N=17]"
    - "relu/lengths[N=9]"

# worst fail: y[10] = 1.98, expected 0.989 ± 6e-08 (17,000,000 x the allowed error)
- reason: "TODO: nobody has said why this failure is accepted"
  backend: "mine.py"
  op: "relu"
  check: "forward"
  dtype: ["float32"]
  case:
    - "relu/lengths[N=17]"
    - "relu/lengths[N=9]"

# worst crash: killed by SIGSEGV in sigmoid (mine.py:49), after printing: launching 3 threads
- reason: "TODO: nobody has said why this failure is accepted"
  backend: "mine.py"
  op: "sigmoid"
  check: "forward"
  dtype: ["float32"]
  case:
    - "sigmoid/lengths[N=3]"
    - "sigmoid/lengths[N=9]"

# worst crash: timed out after 5 s
- reason: "TODO: nobody has said why this failure is accepted"
  backend: "mine.py"
  op: "silu"
  check: "forward"
  dtype: ["float32"]
  case:
    - "silu/short"

# worst fail: y has dtype float64, expected float32
- reason: "TODO: nobody has said why this failure is accepted"
  backend: "mine.py"
  op: "sqrt"
  check: "forward"
  dtype: ["float32"]
  case:
    - "sqrt/lengths[N=3]"
    - "sqrt/lengths[N=9]"

# worst fail: y = 512, expected 609 ± 2 (47 x the allowed error); bfloat16 accumulation could explain it, but at narrow the bound is too wide to tell
- reason: "TODO: nobody has said why this failure is accepted"
  backend: "mine.py"
  op: "sum"
  check: "forward"
  dtype: ["bfloat16"]
  case:
    - "sum/long[N=300]"
    - "sum/long[N=600]"
