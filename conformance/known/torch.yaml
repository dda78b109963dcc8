# docs/findings.md reproduces each of these.
- backend: &backends [torch, "torch:cpu"]
  versions: &versions {torch: "2.13.*"}
  op: group_normalization
  case: ["*offset*channels_last*", "*channels_last*offset*"]
  reason: torch's channels-last group norm takes the variance as mean(x²) - mean(x)², which cancels
- backend: *backends
  versions: *versions
  op: [convolution_2d, convolution_nd, deconvolution_2d, deconvolution_nd]
  dtype: &halves [float16, bfloat16]
  check: [backward, double_backward]
  reason: torch's convolution gradients accumulate in half precision
- backend: *backends
  versions: *versions
  op: [deconvolution_2d, deconvolution_nd]
  dtype: *halves
  check: forward
  reason: torch's transposed convolution accumulates in half precision
- backend: *backends
  versions: *versions
  op: [embedding, get_item, layer_normalization, max_pooling_2d]
  dtype: [float16, bfloat16, float16/float32, bfloat16/float32]
  check: backward
  reason: torch accumulates this gradient in half precision
- backend: *backends
  versions: *versions
  op: [divide, power]
  dtype: float16
  check: [backward, double_backward]
  reason: &overflow a step of torch's derivative overflows float16, though the result would fit
- backend: *backends
  versions: *versions
  op: [gelu, layer_normalization]
  dtype: [float16, float16/float32]
  check: double_backward
  reason: *overflow
- backend: *backends
  versions: *versions
  op: [log_softmax, logsumexp, softmax_cross_entropy]
  dtype: float16
  case: ["*N=65???,*", "*C=65???,*"]
  reason: torch keeps the sum of exponentials in float16, where it overflows from 65,520 up
- backend: *backends
  versions: *versions
  op: attention
  case: ["*nan*", "*infinite*"]
  check: forward
  reason: torch's attention gives 0 for some rows whose scores are NaN or inf
- backend: *backends
  versions: *versions
  op: [layer_normalization, group_normalization]
  case: ["*only-beta*", "*without=[gamma]*"]
  check: [backward, double_backward]
  reason: torch raises when it differentiates a norm that has a bias and no weight
- backend: *backends
  versions: *versions
  op: embedding
  case: "*empty*"
  check: double_backward
  reason: torch raises in the second derivative of an embedding of no ids
