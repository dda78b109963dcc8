# Defects of the devices' own libraries that no guard can hide, because they depend on the data. They always apply.
- backend: intel64
  op: relu
  case: [relu/minus-infinity, "relu/*values=infinite]", "relu/*values=infinite_first]"]
  check: forward
  reason: iDeep's relu multiplies negative input by 0, so it gives NaN for -inf
- backend: intel64
  op: tanh
  case: "tanh/*values=nan*"
  check: forward
  reason: iDeep's tanh gives 1 for NaN
- backend: intel64
  op: max_pooling_2d
  case: "max_pooling_2d/*values=nan*"
  check: forward
  reason: iDeep's max pooling drops NaN
- backend: intel64
  op: max_pooling_2d
  case: [max_pooling_2d/all-minus-infinity, "max_pooling_2d/*values=masked*"]
  check: forward
  reason: iDeep's max pooling starts from the least float32, so a window of -inf gives -3.4e38
