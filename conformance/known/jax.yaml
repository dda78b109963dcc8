# docs/findings.md reproduces each of these.
- backend: &backends [jax, "jax:cpu"]
  versions: &versions {jax: "0.10.*"}
  op: [max, max_pooling_2d]
  holds: nan
  check: forward
  reason: jax's maxima lose NaN in arrays of 4,096 elements or more
- backend: *backends
  versions: *versions
  op: [broadcast_to, subtract, maximum, where]
  dtype: &halves [float16, bfloat16]
  check: backward
  level: narrow
  reason: &broadcast jax sums the gradient of a broadcast, such as a bias, in half precision
- backend: *backends
  versions: *versions
  op: [linear, convolution_2d, convolution_nd, deconvolution_2d, deconvolution_nd]
  dtype: *halves
  check: backward
  tensor: gb
  level: narrow
  reason: *broadcast
- backend: *backends
  versions: *versions
  op: [embedding, get_item, max_pooling_2d]
  dtype: *halves
  check: backward
  level: narrow
  reason: jax scatters this gradient in half precision
- backend: *backends
  versions: *versions
  op: cumsum
  dtype: *halves
  level: narrow
  reason: jax's cumsum accumulates in half precision
- backend: *backends
  versions: *versions
  op: [softmax, log_softmax, logsumexp, max]
  dtype: float16
  case: "*N=65???,*"
  reason: jax keeps a sum of exponentials, or a count of ties, in float16, where it overflows from 65,520 up
- backend: *backends
  versions: *versions
  op: [divide, power, gelu]
  dtype: float16
  check: backward
  gives: [nan, inf, "-inf"]
  reason: &overflow a step of jax's derivative overflows float16, though the result would fit
- backend: *backends
  versions: *versions
  op: divide
  dtype: float16
  check: backward
  tensor: gb
  gives: 0
  reason: *overflow
- backend: *backends
  versions: *versions
  op: softmax
  dtype: float16
  case: ["*N=???,*", "*N=????,*"]
  check: backward
  level: narrow
  reason: *overflow
- backend: *backends
  versions: *versions
  op: power
  case: power/zero-to-the-zero
  check: backward
  reason: jax's gradient of 0 ** 0 by its base is NaN
- backend: *backends
  versions: *versions
  op: layer_normalization
  dtype: float16
  case: ["*values=large*", "*values=outlier*"]
  reason: jax.nn.standardize squares in float16, which overflows from 256 up
- backend: *backends
  versions: *versions
  op: layer_normalization
  dtype: bfloat16
  case: "*values=huge*"
  check: forward
  reason: jax.nn.standardize squares in bfloat16, which overflows from 1.8e19 up
- backend: *backends
  versions: *versions
  op: layer_normalization
  dtype: float16
  case: "*values=small*"
  check: backward
  reason: *overflow
- backend: *backends
  versions: *versions
  op: attention
  dtype: float16
  raises: ValueError
  reason: jax's float16 attention raises under jit on the CPU
- backend: *backends
  versions: *versions
  op: attention
  dtype: bfloat16
  case: "*D=1,H=1,L=1,*"
  raises: JaxRuntimeError
  reason: jax's bfloat16 attention raises under jit for one query of width 1
- backend: *backends
  versions: *versions
  op: attention
  dtype: float64
  reason: jax's attention takes its softmax in float32, even for float64
