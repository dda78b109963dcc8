# Defects of the devices' own libraries that no guard can hide, because they depend on the data. They always apply.
- backend: intel64
  op: relu
  holds: -inf
  check: forward
  reason: iDeep's relu multiplies negative input by 0, so it gives NaN for -inf
- backend: intel64
  op: tanh
  holds: nan
  check: forward
  reason: iDeep's tanh gives 1 for NaN
- backend: intel64
  op: max_pooling_2d
  holds: nan
  check: forward
  reason: iDeep's max pooling drops NaN
- backend: intel64
  op: max_pooling_2d
  holds: -inf
  check: forward
  reason: iDeep's max pooling starts from the least float32, so a window of -inf gives -3.4e38
