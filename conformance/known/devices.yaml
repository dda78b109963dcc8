# Where the devices' own libraries differ from the formulas by the data, so that no guard can help. They always apply.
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
- backend: intel64
  op: batch_normalization
  case: "*values=huge*"
  check: [forward, backward]
  reason: &squares iDeep's norms square in float32, which overflows from 1.8e19 up
- backend: intel64
  op: local_response_normalization
  case: "*values=huge*"
  check: forward
  reason: *squares
