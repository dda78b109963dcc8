# docs/findings.md reproduces each of these.
- backend: &backends [onnxruntime, "onnxruntime:cpu"]
  versions: &versions {onnxruntime: "1.32.*"}
  op: [max, argmax, max_pooling_2d]
  holds: nan
  reason: ONNX Runtime's maxima keep or drop NaN by its position
- backend: *backends
  versions: *versions
  op: max_pooling_2d
  holds: -inf
  reason: ONNX Runtime's MaxPool starts from the least float32 where the channels fill whole blocks
- backend: *backends
  versions: *versions
  op: [log_softmax, softmax_cross_entropy]
  dtype: float64
  holds: nan
  reason: ONNX Runtime's float64 LogSoftmax gives finite numbers beside a NaN
- backend: *backends
  versions: *versions
  op: logsumexp
  holds: -inf
  reason: ONNX Runtime's ReduceLogSumExp underflows if a row starts with -inf
- backend: *backends
  versions: *versions
  op: local_response_normalization
  case: ["*outlier*", "*nan*", "*infinite*"]
  reason: ONNX Runtime's LRN slides its sum of squares, which never recovers from a large value or a NaN
- backend: *backends
  versions: *versions
  op: local_response_normalization
  dtype: float32
  case:
    - "*[C=67,*values=large*"
    - "*[C=129,*alpha=0.5,*"
    - "*[C=4096,*values=large*"
    - "*[C=4096,*offset*"
  reason: ONNX Runtime's LRN slides its sum of squares, whose rounding errors pile up over many channels
- backend: *backends
  versions: *versions
  op: group_normalization
  case: ["*offset*", "*[C=1,H=1,N=65999,W=4,*"]  # among so many groups of four, some vary little about their mean
  reason: ONNX Runtime's GroupNormalization takes the variance as mean(x²) - mean(x)², which cancels
- backend: *backends
  versions: *versions
  op: group_normalization
  case: "*N=0,*"
  reason: ONNX Runtime's GroupNormalization raises on an empty batch
- backend: *backends
  versions: *versions
  op: attention
  dtype: float64
  reason: ONNX Runtime's Attention has only float32's accuracy in float64
- backend: *backends
  versions: *versions
  op: gelu
  dtype: float64
  case: "*approximate=true*"
  reason: ONNX Runtime's tanh Gelu has only float32's accuracy in float64
- backend: *backends
  versions: *versions
  op: attention
  dtype: float16
  case: ["*values=large*", "*values=negative*", "*values=offset*", "*values=far_offset*", "*values=outlier*"]
  gives: nan
  reason: ONNX Runtime's Attention keeps its scores in float16, where they overflow
- backend: *backends
  versions: *versions
  op: [batch_normalization, group_normalization, layer_normalization, local_response_normalization, rms_normalization]
  dtype: float32
  case: "*values=huge*"
  reason: ONNX Runtime's norms square in float32, which overflows from 1.8e19 up
