# docs/findings.md reproduces each of these.
- backend: &backends [torch, "torch:cpu"]
  versions: &versions {torch: "2.13.*"}
  op: group_normalization
  case: ["*offset*channels_last*", "*channels_last*offset*"]
  reason: torch's channels-last group norm takes the variance as mean(x²) - mean(x)², which cancels
- backend: *backends
  versions: *versions
  op: batch_normalization
  case: "batch_normalization/one-image-full[*,H=1,*transposed*"
  check: backward
  reason: torch's batch norm reads the upstream gradient in the wrong order for one column-major image of one row
- backend: *backends
  versions: *versions
  op: [convolution_2d, convolution_nd]
  dtype: &halves [float16, bfloat16]
  check: [backward, double_backward]
  level: &narrow_convolution narrow
  reason: &convolution torch's convolution gradients accumulate in half precision
- backend: *backends
  versions: *versions
  op: [deconvolution_2d, deconvolution_nd]
  dtype: *halves
  check: [backward, double_backward]
  tensor: [gW, ggy]
  level: *narrow_convolution
  reason: *convolution
- backend: *backends
  versions: *versions
  op: [deconvolution_2d, deconvolution_nd]
  dtype: *halves
  check: forward
  level: *narrow_convolution
  reason: torch's transposed convolution accumulates in half precision
- backend: *backends
  versions: *versions
  op: [embedding, get_item, max_pooling_2d]
  dtype: *halves
  check: backward
  level: narrow
  reason: &accumulates torch accumulates this gradient in half precision
- backend: *backends
  versions: *versions
  op: layer_normalization
  dtype: [float16, bfloat16, float16/float32, bfloat16/float32]
  check: backward
  tensor: [ggamma, gbeta]
  level: narrow
  reason: *accumulates
- backend: *backends
  versions: *versions
  op: [divide, power]
  dtype: float16
  check: [backward, double_backward]
  gives: &not_finite [nan, inf, "-inf"]
  reason: &overflow a step of torch's derivative overflows float16, though the result would fit
- backend: *backends
  versions: *versions
  op: [gelu, layer_normalization]
  dtype: [float16, float16/float32]
  check: double_backward
  gives: *not_finite
  reason: *overflow
- backend: *backends
  versions: *versions
  op: [log_softmax, logsumexp, softmax_cross_entropy]
  dtype: float16
  case: ["*N=65???,*", "*C=65???,*"]
  level: narrow
  reason: &exponentials torch keeps the sum of exponentials in float16, where it overflows from 65,520 up
- backend: *backends
  versions: *versions
  op: attention
  case: ["*causal=true,*scale=0,*", "*causal=true,*scale=-*"]
  check: [forward, backward]
  gives: nan
  reason: torch's causal attention multiplies the -inf of hidden keys by the scale, which gives NaN unless that is positive
- backend: *backends
  versions: *versions
  op: attention
  case: ["*nan*", "*infinite*"]
  check: forward
  gives: 0
  reason: torch's attention gives 0 for some rows whose scores are NaN or inf
- backend: *backends
  versions: *versions
  op: [layer_normalization, group_normalization]
  case: ["*only-beta*", "*without=[gamma]*"]
  check: [backward, double_backward]
  raises: RuntimeError
  reason: &no_weight torch raises when it differentiates a norm that has a bias and no weight
- backend: *backends
  versions: *versions
  op: embedding
  case: "*empty*"
  check: double_backward
  reason: torch raises in the second derivative of an embedding of no ids
- backend: *backends
  versions: *versions
  op: attention
  dtype: *halves
  case: ["*values=far_offset*", "*into=q,*values=huge*", "*into=k,*values=huge*"]
  check: backward
  gives: *not_finite
  reason: torch's attention rounds large scores differently in backward, where their exponentials then overflow
- backend: *backends
  versions: *versions
  op: [add_rms_normalization, batch_normalization, group_normalization, layer_normalization, rms_normalization]
  dtype: [bfloat16, bfloat16/float32, float32]
  case: "*values=huge*"
  check: [forward, backward]
  reason: &squares torch's norms square in float32, which overflows from 1.8e19 up
- backend: *backends
  versions: *versions
  op: local_response_normalization
  dtype: float32
  case: "*values=huge*"
  check: forward
  reason: *squares
- backend: *backends
  versions: *versions
  op: gelu
  dtype: [bfloat16, float32]
  check: forward
  holds: inf
  gives: nan
  reason: with AVX-512, torch's gelu of inf is NaN
- backend: *backends
  versions: *versions
  op: gelu
  dtype: bfloat16
  case: "*approximate=true,*values=huge*"
  check: backward
  reason: &overflow32 a step of torch's derivative overflows float32, though the result would fit
- backend: *backends
  versions: *versions
  op: power
  dtype: float32
  case: ["*values=huge*", "*values=large*", "*values=saturated*"]
  check: backward
  reason: *overflow32
- backend: *backends
  versions: *versions
  op: [batch_normalization, group_normalization, log]
  dtype: [float16, float16/float32]
  case: "*values=small*"
  check: double_backward
  gives: *not_finite
  reason: *overflow
- backend: *backends
  versions: *versions
  op: [batch_normalization, group_normalization]
  dtype: float16
  case: "*values=constant*"
  check: double_backward
  gives: *not_finite
  reason: *overflow
- backend: *backends
  versions: *versions
  op: power
  case: ["*values=sparse*", "*values=ties*"]
  check: double_backward
  reason: torch's mixed second derivative of a power is 0 at exponent 0
- backend: *backends
  versions: *versions
  op: scaled_matmul
  dtype: int8
  case: ["*layout=broadcast*", "*layout.a=broadcast*", "*layout.b=broadcast*", "*[K=1,*"]
  check: forward
  tensor: y
  reason: with AVX-512 VNNI, torch's int8 product writes no result if an operand's rows are less than their length apart

- backend: &cuda ["torch:cuda", "torch:cuda:0"]
  versions: &cuda_versions {torch: "2.11.*"}
  op: attention
  dtype: [float16, bfloat16, float32]
  case: "*layout=unaligned*"
  check: [forward, backward]
  reason: torch's fused attention reads outside an unaligned tensor, or faults
- backend: *cuda
  versions: *cuda_versions
  op: batch_normalization
  dtype: float16/float32
  case: "*layout=unaligned*"
  check: forward
  reason: torch's batch norm faults on unaligned float16 data with float32 parameters
- backend: *cuda
  versions: *cuda_versions
  op: attention
  dtype: float32
  case: "*into=k,*"
  holds: [inf, "-inf"]
  check: forward
  reason: torch's float32 attention makes NaN of a score of -inf that comes from an infinite key
- backend: *cuda
  versions: *cuda_versions
  op: group_normalization
  dtype: [float16, bfloat16, float16/float32, bfloat16/float32]
  check: forward
  reason: torch's group norm rounds the mean and the inverse deviation to half precision before it uses them
- backend: *cuda
  versions: *cuda_versions
  op: cumsum
  dtype: *halves
  reason: torch's cumsum accumulates in half precision
- backend: *cuda
  versions: *cuda_versions
  op: [batch_normalization, embedding]
  dtype: *halves
  check: backward
  reason: torch rounds the partial sums of this gradient to half precision
- backend: *cuda
  versions: *cuda_versions
  op: deconvolution_2d
  dtype: float16
  case: "*[C=8,H=8,M=8,N=2,W=19,*"
  check: forward
  reason: the kernel that cuDNN picks for this shape adds up the filter's rows in float16
- backend: *cuda
  versions: *cuda_versions
  op: local_response_normalization
  dtype: float16
  case: ["*values=large*", "*values=negative*", "*values=offset*", "*values=outlier*"]
  check: [forward, backward]
  reason: torch's LRN squares in float16, which overflows from 256 up
- backend: *cuda
  versions: *cuda_versions
  op: logsumexp
  dtype: float16
  case: "*N=65???,*"
  check: [forward, backward]
  reason: *exponentials
- backend: *cuda
  versions: *cuda_versions
  op: max
  dtype: float16
  case: "*N=65???,*values=ones*"
  check: backward
  reason: torch casts the count of tied maxima to float16, where it overflows from 65,520 up
- backend: *cuda
  versions: *cuda_versions
  op: [divide, power]
  dtype: float16
  check: backward
  reason: *overflow
- backend: *cuda
  versions: *cuda_versions
  op: gelu
  dtype: float16
  case: "gelu/tails"
  check: double_backward
  reason: *overflow
- backend: *cuda
  versions: *cuda_versions
  op: group_normalization
  case: "*without=[gamma]*"
  check: [backward, double_backward]
  reason: *no_weight
- backend: *cuda
  versions: *cuda_versions
  op: layer_normalization
  case: "*without=[gamma]*"
  check: double_backward
  reason: *no_weight
