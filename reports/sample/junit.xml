<?xml version="1.0" encoding="utf-8"?>
<testsuites name="refops" tests="2815" failures="8" errors="0" time="2.959">
 <testsuite name="@intel64" tests="931" failures="0" errors="0" skipped="365" time="0.591">
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32] forward" time="0.001" />
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32] backward" time="0.001" />
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float16] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float16] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float16] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float32] forward" time="0.001" />
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float32] backward" time="0.001" />
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float32] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float16] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float16] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float16] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float32] forward" time="0.001" />
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float32] backward" time="0.001" />
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float32] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float16] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float16] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float16] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float32] forward" time="0.001">
   <skipped message="fallback: iDeep would count the overhang of ceil_mode as padding" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float32] backward" time="0.001">
   <skipped message="fallback: iDeep would count the overhang of ceil_mode as padding" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float32] double_backward" time="0.001">
   <skipped message="fallback: iDeep would count the overhang of ceil_mode as padding" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float16,stride=1] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float16,stride=1] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float16,stride=2] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float16,stride=2] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float32,stride=1] forward" time="0.001" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float32,stride=1] backward" time="0.001" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float32,stride=2] forward" time="0.001" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float32,stride=2] backward" time="0.001" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float16,stride=1] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float16,stride=1] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float16,stride=2] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float16,stride=2] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float32,stride=1] forward" time="0.001" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float32,stride=1] backward" time="0.001" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float32,stride=2] forward" time="0.001" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float32,stride=2] backward" time="0.001" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float16,stride=1] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float16,stride=1] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float16,stride=2] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float16,stride=2] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float32,stride=1] forward" time="0.001" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float32,stride=1] backward" time="0.001" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float32,stride=2] forward" time="0.001" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float32,stride=2] backward" time="0.001" />
  <testcase classname="@intel64.linear" name="linear/tokens[B=1,K=13,M=5,N=3,dtype=float32,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="@intel64.linear" name="linear/tokens[B=1,K=13,M=5,N=3,dtype=float32,values=normal,without=[b]] backward" time="0.001" />
  <testcase classname="@intel64.linear" name="linear/tokens[B=2,K=1,M=5,N=3,dtype=float32,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="@intel64.linear" name="linear/tokens[B=2,K=1,M=5,N=3,dtype=float32,values=normal,without=[b]] backward" time="0.001" />
  <testcase classname="@intel64.linear" name="linear/tokens[B=2,K=13,M=1,N=3,dtype=float32,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="@intel64.linear" name="linear/tokens[B=2,K=13,M=1,N=3,dtype=float32,values=normal,without=[b]] backward" time="0.001" />
  <testcase classname="@intel64.linear" name="linear/tokens[B=2,K=13,M=5,N=1,dtype=float32,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="@intel64.linear" name="linear/tokens[B=2,K=13,M=5,N=1,dtype=float32,values=normal,without=[b]] backward" time="0.001" />
  <testcase classname="@intel64.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,layout=channels_last,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="@intel64.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,layout=inset,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="@intel64.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,layout=inset,values=normal,without=[b]] backward" time="0.001" />
  <testcase classname="@intel64.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,layout=reversed,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="@intel64.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,layout=stepped,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="@intel64.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,layout=transposed,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="@intel64.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,layout=transposed,values=normal,without=[b]] backward" time="0.001" />
  <testcase classname="@intel64.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/images[layout=channels_last] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/images[layout=channels_last] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/images[layout=channels_last] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/images[layout=contiguous] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/images[layout=contiguous] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/images[layout=contiguous] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/integers-are-refused raises" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/minus-infinity[dtype=float16] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/minus-infinity[dtype=float32] forward" time="0.001">
   <skipped message="known: iDeep's relu multiplies negative input by 0, so it gives NaN for -inf" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=1,dtype=float16,layout=transposed,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=1,dtype=float16,layout=transposed,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=1,dtype=float32,layout=inset,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=1,dtype=float32,layout=inset,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float16,layout=stepped,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float16,layout=stepped,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.grad=inset,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.grad=inset,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.grad=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.grad=stepped,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.grad=transposed,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.grad=transposed,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.x=inset,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.x=inset,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.x=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.x=stepped,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.x=transposed,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.x=transposed,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=broadcast,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=broadcast,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=reversed,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=reversed,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=shifted,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=shifted,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=sliced,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=sliced,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=unaligned,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=unaligned,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=1,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=129,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=129,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=129,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float16,layout=channels_last,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float16,layout=channels_last,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float16,layout=channels_last,values=normal] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float16,layout=inset,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float16,layout=inset,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.grad=inset,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.grad=inset,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.grad=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.grad=stepped,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.grad=transposed,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.grad=transposed,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.x=inset,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.x=inset,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.x=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.x=stepped,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.x=transposed,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.x=transposed,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout=transposed,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout=transposed,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=1,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=129,dtype=float32,layout=sliced,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=129,dtype=float32,layout=sliced,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=129,dtype=float32,layout=sliced,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=129,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=129,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=129,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=15,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=15,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=15,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=16,dtype=float32,layout=channels_last,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=16,dtype=float32,layout=channels_last,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=16,dtype=float32,layout=channels_last,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=16,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=16,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=16,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=17,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=17,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=17,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=2,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=2,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=2,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=299,dtype=float16,values=integers] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=299,dtype=float16,values=integers] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=itself,dtype=float32,layout.grad=reversed,layout.x=unaligned,values=positive] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=itself,dtype=float32,layout.grad=reversed,layout.x=unaligned,values=positive] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=itself,dtype=float32,layout.grad=reversed,layout.x=unaligned,values=positive] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=offset] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=offset] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=outlier] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=outlier] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=infinite_first] forward" time="0.001">
   <skipped message="known: iDeep's relu multiplies negative input by 0, so it gives NaN for -inf" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=infinite_first] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=large] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=large] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=unaligned,values=constant] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=unaligned,values=constant] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=unaligned,values=constant] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=nan] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=nan] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=infinite_lane] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=infinite_lane] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=tiny] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=tiny] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=nan_lane] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=nan_lane] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,values=nan_last] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,values=nan_last] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=reversed,layout.x=transposed,values=small] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=reversed,layout.x=transposed,values=small] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=reversed,layout.x=transposed,values=small] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=reversed,values=ties] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=reversed,values=ties] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=reversed,values=ties] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=unaligned,layout.x=broadcast,values=integers] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=unaligned,layout.x=broadcast,values=integers] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=unaligned,layout.x=broadcast,values=integers] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=nan_last] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=nan_last] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=inset,layout.x=inset,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=inset,layout.x=inset,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=infinite] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=infinite] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=saturated] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=saturated] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=shifted,layout.x=shifted,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=shifted,layout.x=shifted,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=broadcast,values=sparse] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=broadcast,values=sparse] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=broadcast,values=sparse] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=infinite_last] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=infinite_last] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=negative] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=negative] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=unaligned,values=ties] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=unaligned,values=ties] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=unaligned,values=ties] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=nan_first] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=nan_first] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=far_offset] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=far_offset] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.x=reversed,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.x=reversed,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.x=reversed,values=normal] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.x=shifted,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.x=shifted,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=broadcast,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=broadcast,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=reversed,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=reversed,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=shifted,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=shifted,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=sliced,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=sliced,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=unaligned,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=unaligned,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,values=normal] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,values=offset] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float16,values=offset] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.grad=broadcast,layout.x=reversed,values=integers] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.grad=broadcast,layout.x=reversed,values=integers] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.grad=broadcast,layout.x=reversed,values=integers] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.grad=inset,layout.x=shifted,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.grad=inset,layout.x=shifted,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.grad=shifted,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.grad=shifted,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.x=inset,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.x=inset,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.x=transposed,values=positive] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.x=transposed,values=positive] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.x=transposed,values=positive] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=constant] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=constant] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=far_offset] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=far_offset] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=huge] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=huge] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite] forward" time="0.001">
   <skipped message="known: iDeep's relu multiplies negative input by 0, so it gives NaN for -inf" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite_first] forward" time="0.001">
   <skipped message="known: iDeep's relu multiplies negative input by 0, so it gives NaN for -inf" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite_first] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite_lane] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite_lane] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite_last] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite_last] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=integers] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=integers] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=large] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=large] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan_first] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan_first] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan_lane] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan_lane] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan_last] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan_last] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=negative] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=negative] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=offset] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=offset] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=ones] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=ones] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=outlier] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=outlier] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=positive] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=positive] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=saturated] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=saturated] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=small] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=small] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=sparse] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=sparse] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=ties] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=ties] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=tiny] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=tiny] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=stepped,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=constant] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=constant] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=far_offset] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=far_offset] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=huge] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=huge] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite] forward" time="0.001">
   <skipped message="known: iDeep's relu multiplies negative input by 0, so it gives NaN for -inf" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite_first] forward" time="0.001">
   <skipped message="known: iDeep's relu multiplies negative input by 0, so it gives NaN for -inf" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite_first] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite_lane] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite_lane] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite_last] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite_last] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=integers] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=integers] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=large] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=large] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan_first] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan_first] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan_lane] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan_lane] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan_last] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan_last] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=negative] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=negative] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=offset] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=offset] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=ones] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=ones] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=outlier] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=outlier] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=positive] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=positive] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=saturated] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=saturated] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=small] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=small] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=sparse] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=sparse] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=ties] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=ties] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=tiny] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=tiny] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=31,dtype=float16,layout=sliced,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=31,dtype=float16,layout=sliced,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=31,dtype=float16,layout=sliced,values=normal] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=31,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=31,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=31,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=32,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=32,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=32,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=33,dtype=float32,layout=reversed,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=33,dtype=float32,layout=reversed,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=33,dtype=float32,layout=reversed,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=33,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=33,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=33,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=63,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=63,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=63,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=64,dtype=float16,layout=channels_last,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=64,dtype=float16,layout=channels_last,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=64,dtype=float16,layout=channels_last,values=normal] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=64,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=64,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=64,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=65,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=65,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=65,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=7,dtype=float32,layout=sliced,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=7,dtype=float32,layout=sliced,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=7,dtype=float32,layout=sliced,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=7,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=7,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=7,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=8,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=8,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=8,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=9,dtype=float16,layout=reversed,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=9,dtype=float16,layout=reversed,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=9,dtype=float16,layout=reversed,values=normal] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=9,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=9,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=13,R=9,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=131,R=35,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=131,R=35,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=131,R=35,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=15,R=3,dtype=float16,layout=sliced,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=15,R=3,dtype=float16,layout=sliced,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=15,R=3,dtype=float16,layout=sliced,values=normal] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=15,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=15,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=15,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=2112,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=2112,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=320,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=320,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=4160,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=4160,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=constant] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=constant] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=far_offset] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=far_offset] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite_first] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite_first] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite_lane] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite_lane] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite_last] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite_last] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=integers] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=integers] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=large] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=large] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan_first] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan_first] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan_lane] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan_lane] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan_last] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan_last] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=negative] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=negative] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=offset] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=offset] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=ones] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=ones] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=outlier] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=outlier] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=positive] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=positive] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=saturated] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=saturated] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=small] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=small] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=sparse] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=sparse] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=ties] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=ties] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=constant] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=constant] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=far_offset] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=far_offset] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=huge] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=huge] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite] forward" time="0.001">
   <skipped message="known: iDeep's relu multiplies negative input by 0, so it gives NaN for -inf" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite_first] forward" time="0.001">
   <skipped message="known: iDeep's relu multiplies negative input by 0, so it gives NaN for -inf" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite_first] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite_lane] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite_lane] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite_last] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite_last] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=integers] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=integers] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=large] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=large] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan_first] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan_first] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan_lane] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan_lane] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan_last] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan_last] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=negative] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=negative] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=offset] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=offset] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=ones] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=ones] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=outlier] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=outlier] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=saturated] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=saturated] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=small] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=small] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=sparse] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=sparse] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=ties] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=ties] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=tiny] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=tiny] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=17,R=3,dtype=float32,layout=reversed,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=17,R=3,dtype=float32,layout=reversed,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=17,R=3,dtype=float32,layout=reversed,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=17,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=17,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=17,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=itself,dtype=float16,layout.grad=sliced,layout.x=stepped,values=positive] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=itself,dtype=float16,layout.grad=sliced,layout.x=stepped,values=positive] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=itself,dtype=float16,layout.grad=sliced,layout.x=stepped,values=positive] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=itself,dtype=float32,layout.grad=unaligned,layout.x=broadcast,values=ones] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=itself,dtype=float32,layout.grad=unaligned,layout.x=broadcast,values=ones] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=itself,dtype=float32,layout.grad=unaligned,layout.x=broadcast,values=ones] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=nan] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=nan] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=nan_last] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=nan_last] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=far_offset] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=far_offset] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=infinite] forward" time="0.001">
   <skipped message="known: iDeep's relu multiplies negative input by 0, so it gives NaN for -inf" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=infinite] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=saturated] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=saturated] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=huge] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=huge] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=infinite_lane] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=infinite_lane] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=tiny] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=tiny] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,values=infinite_last] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,values=infinite_last] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,values=negative] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,values=negative] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float16,layout.grad=stepped,layout.x=transposed,values=ones] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float16,layout.grad=stepped,layout.x=transposed,values=ones] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float16,layout.grad=stepped,layout.x=transposed,values=ones] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float16,layout.grad=transposed,layout.x=unaligned,values=small] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float16,layout.grad=transposed,layout.x=unaligned,values=small] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float16,layout.grad=transposed,layout.x=unaligned,values=small] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float32,layout.x=transposed,values=sparse] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float32,layout.x=transposed,values=sparse] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float32,layout.x=transposed,values=sparse] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=infinite_last] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=infinite_last] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=negative] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=negative] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=broadcast,values=ties] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=broadcast,values=ties] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=broadcast,values=ties] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=offset] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=offset] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=sliced,values=constant] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=sliced,values=constant] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=sliced,values=constant] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=sliced,layout.x=sliced,values=nan_lane] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=sliced,layout.x=sliced,values=nan_lane] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=outlier] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=outlier] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=transposed,layout.x=sliced,values=integers] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=transposed,layout.x=sliced,values=integers] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=transposed,layout.x=sliced,values=integers] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=infinite_first] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=infinite_first] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=large] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=large] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=nan_first] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=nan_first] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,values=nan] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float16,values=nan] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float32,layout.grad=broadcast,layout.x=stepped,values=ties] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float32,layout.grad=broadcast,layout.x=stepped,values=ties] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=19,R=3,dtype=float32,layout.grad=broadcast,layout.x=stepped,values=ties] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=2,R=3,dtype=float16,layout=reversed,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=2,R=3,dtype=float16,layout=reversed,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=2,R=3,dtype=float16,layout=reversed,values=normal] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=2,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=2,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=2,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=2,R=32999,dtype=float32,values=integers] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=2,R=32999,dtype=float32,values=integers] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=2,R=65600,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=2,R=65600,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=2,R=65999,dtype=float32,layout=inset,values=integers] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=2,R=65999,dtype=float32,layout=inset,values=integers] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=2112,R=8,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=2112,R=8,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=299,R=3,dtype=float16,values=integers] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=299,R=3,dtype=float16,values=integers] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=31,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=31,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=31,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=32,R=3,dtype=float16,layout=channels_last,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=32,R=3,dtype=float16,layout=channels_last,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=32,R=3,dtype=float16,layout=channels_last,values=normal] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=32,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=32,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=32,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=320,R=8,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=320,R=8,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=32999,R=1,dtype=float32,values=integers] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=32999,R=1,dtype=float32,values=integers] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=33,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=33,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=33,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=far_offset] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=far_offset] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=huge] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=huge] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite] forward" time="0.001">
   <skipped message="known: iDeep's relu multiplies negative input by 0, so it gives NaN for -inf" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite_first] forward" time="0.001">
   <skipped message="known: iDeep's relu multiplies negative input by 0, so it gives NaN for -inf" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite_first] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite_lane] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite_lane] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite_last] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite_last] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=large] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=large] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan_first] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan_first] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan_lane] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan_lane] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan_last] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan_last] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=negative] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=negative] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=offset] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=offset] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=outlier] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=outlier] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=saturated] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=saturated] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=tiny] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=tiny] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4160,R=8,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=4160,R=8,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=63,R=3,dtype=float32,layout=sliced,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=63,R=3,dtype=float32,layout=sliced,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=63,R=3,dtype=float32,layout=sliced,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=63,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=63,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=63,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=64,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=64,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=64,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=65,R=3,dtype=float16,layout=reversed,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=65,R=3,dtype=float16,layout=reversed,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=65,R=3,dtype=float16,layout=reversed,values=normal] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=65,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=65,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=65,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=65600,R=1,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=65600,R=1,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=65999,R=1,dtype=float32,layout=stepped,values=integers] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=65999,R=1,dtype=float32,layout=stepped,values=integers] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=259,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=259,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=259,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=itself,dtype=float16,layout.grad=reversed,layout.x=reversed,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=itself,dtype=float16,layout.grad=reversed,layout.x=reversed,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=itself,dtype=float16,layout.grad=reversed,layout.x=reversed,values=normal] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=positive] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=positive] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=positive] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=infinite] forward" time="0.001">
   <skipped message="known: iDeep's relu multiplies negative input by 0, so it gives NaN for -inf" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=infinite] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=saturated] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=saturated] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=transposed,values=constant] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=transposed,values=constant] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=transposed,values=constant] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=infinite_last] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=infinite_last] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=negative] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=negative] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=nan_first] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=nan_first] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=sliced,values=ones] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=sliced,values=ones] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=sliced,values=ones] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=offset] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=offset] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=nan_lane] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=nan_lane] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=huge] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=huge] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.x=broadcast,values=integers] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.x=broadcast,values=integers] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.x=broadcast,values=integers] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,values=outlier] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,values=outlier] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_shape,dtype=float32,layout.grad=transposed,layout.x=reversed,values=ties] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_shape,dtype=float32,layout.grad=transposed,layout.x=reversed,values=ties] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_shape,dtype=float32,layout.grad=transposed,layout.x=reversed,values=ties] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_shape,dtype=float32,layout.grad=transposed,layout.x=unaligned,values=sparse] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_shape,dtype=float32,layout.grad=transposed,layout.x=unaligned,values=sparse] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,after=other_shape,dtype=float32,layout.grad=transposed,layout.x=unaligned,values=sparse] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=outlier] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=outlier] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=nan] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=nan] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=reversed,layout.x=stepped,values=sparse] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=reversed,layout.x=stepped,values=sparse] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=reversed,layout.x=stepped,values=sparse] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=sliced,layout.x=sliced,values=infinite_lane] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=sliced,layout.x=sliced,values=infinite_lane] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=nan_last] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=nan_last] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=far_offset] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=far_offset] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=infinite_first] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=infinite_first] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=large] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=large] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float16,values=infinite] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float16,values=infinite] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float16,values=saturated] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float16,values=saturated] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float32,layout.grad=broadcast,layout.x=sliced,values=small] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float32,layout.grad=broadcast,layout.x=sliced,values=small] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=67,R=3,dtype=float32,layout.grad=broadcast,layout.x=sliced,values=small] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=7,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=7,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=7,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=8,R=3,dtype=float32,layout=channels_last,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=8,R=3,dtype=float32,layout=channels_last,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=8,R=3,dtype=float32,layout=channels_last,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=8,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=8,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=8,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows-full[N=9,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=9,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows-full[N=9,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=1,R=3,dtype=float32,layout=inset,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=1,R=3,dtype=float32,layout=inset,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=1,R=3,dtype=float32,layout=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=1,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=1,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=0,dtype=float32,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep takes no empty arrays" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=0,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep takes no empty arrays" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=1,dtype=float32,layout=inset,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=1,dtype=float32,layout=inset,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=1,dtype=float32,layout=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=1,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=1,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float16,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float16,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float16,values=normal] double_backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=broadcast,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=broadcast,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=sliced,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=sliced,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=stepped,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=transposed,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=transposed,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=broadcast,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=broadcast,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=sliced,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=sliced,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=stepped,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=transposed,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=transposed,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout=stepped,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout=stepped,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout=transposed,values=nan_last] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout=transposed,values=offset] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,layout=transposed,values=offset] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=integers] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=integers] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=large] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=large] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=negative] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=negative] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=offset] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=offset] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=ones] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=ones] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=outlier] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=outlier] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=saturated] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=saturated] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=small] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=small] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=sparse] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=sparse] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=ties] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=ties] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=tiny] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=3,dtype=float32,values=tiny] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=67,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=67,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=7,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=7,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=9,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=13,R=9,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=17,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=17,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=67,dtype=float16,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=67,dtype=float16,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,after=itself,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,after=itself,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,after=other_data,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,after=other_data,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,after=other_shape,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,after=other_shape,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=broadcast,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=broadcast,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=channels_last,values=positive] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=channels_last,values=positive] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=inset,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=reversed,values=sparse] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=reversed,values=sparse] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=sliced,values=ties] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=sliced,values=ties] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=stepped,values=small] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=stepped,values=small] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=transposed,values=integers] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=transposed,values=integers] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=unaligned,values=constant] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=unaligned,values=constant] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,values=infinite] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,values=large] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,values=large] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,values=nan] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,values=negative] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,values=negative] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,values=offset] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,values=offset] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,values=outlier] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,values=outlier] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,values=saturated] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float16,values=saturated] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=broadcast,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=broadcast,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=channels_last,values=sparse] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=channels_last,values=sparse] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=inset,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=inset,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=reversed,values=ties] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=reversed,values=ties] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=shifted,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=sliced,values=positive] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=sliced,values=positive] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=stepped,values=integers] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=stepped,values=integers] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=transposed,values=constant] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=transposed,values=constant] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=unaligned,values=small] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=unaligned,values=small] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,values=infinite_last] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,values=large] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,values=nan_last] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,values=negative] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,values=offset] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,values=outlier] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,values=saturated] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=16,R=8,dtype=float32,values=tiny] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=17,R=8,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=17,R=8,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=2,R=299,dtype=float32,values=integers] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=2,R=299,dtype=float32,values=integers] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=2,R=65999,dtype=float32,values=integers] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=35,R=131,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=35,R=131,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=35,R=8,dtype=float16,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=35,R=8,dtype=float16,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=4160,R=1,dtype=float16,values=normal] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=4160,R=1,dtype=float16,values=normal] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=4160,R=1,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=4160,R=1,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=5,R=3,dtype=float32,values=infinite_first] forward" time="0.001">
   <skipped message="known: iDeep's relu multiplies negative input by 0, so it gives NaN for -inf" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=5,R=3,dtype=float32,values=infinite_last] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=5,R=3,dtype=float32,values=nan_first] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=5,R=3,dtype=float32,values=nan_lane] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=5,R=3,dtype=float32,values=nan_last] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=65603,R=1,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=65603,R=1,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=67,R=3,dtype=float32,values=constant] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=67,R=3,dtype=float32,values=constant] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=67,R=3,dtype=float32,values=infinite_first] forward" time="0.001">
   <skipped message="known: iDeep's relu multiplies negative input by 0, so it gives NaN for -inf" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/rows[N=67,R=3,dtype=float32,values=infinite_last] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=67,R=3,dtype=float32,values=nan_first] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=67,R=3,dtype=float32,values=nan_lane] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=67,R=3,dtype=float32,values=nan_last] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=67,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=67,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=7,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=7,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=9,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/rows[N=9,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/scalar[dtype=float16] forward" time="0.000">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/scalar[dtype=float16] backward" time="0.000">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/scalar[dtype=float16] double_backward" time="0.000">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/scalar[dtype=float32] forward" time="0.000" />
  <testcase classname="@intel64.relu" name="relu/scalar[dtype=float32] backward" time="0.000" />
  <testcase classname="@intel64.relu" name="relu/scalar[dtype=float32] double_backward" time="0.000">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/vector[dtype=float16] forward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/vector[dtype=float16] backward" time="0.001">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/vector[dtype=float32] forward" time="0.001" />
  <testcase classname="@intel64.relu" name="relu/vector[dtype=float32] backward" time="0.001" />
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=-1,dtype=float16,layout=contiguous] forward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=-1,dtype=float16,layout=contiguous] backward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=-1,dtype=float16,layout=contiguous] double_backward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=-1,dtype=float16,layout=transposed] forward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=-1,dtype=float16,layout=transposed] backward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=-1,dtype=float16,layout=transposed] double_backward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=-1,dtype=float32,layout=contiguous] forward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=-1,dtype=float32,layout=contiguous] backward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=-1,dtype=float32,layout=contiguous] double_backward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=-1,dtype=float32,layout=transposed] forward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=-1,dtype=float32,layout=transposed] backward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=-1,dtype=float32,layout=transposed] double_backward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=1,dtype=float16,layout=contiguous] forward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=1,dtype=float16,layout=contiguous] backward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=1,dtype=float16,layout=contiguous] double_backward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=1,dtype=float16,layout=transposed] forward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=1,dtype=float16,layout=transposed] backward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=1,dtype=float16,layout=transposed] double_backward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=1,dtype=float32,layout=contiguous] forward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=1,dtype=float32,layout=contiguous] backward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=1,dtype=float32,layout=contiguous] double_backward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=1,dtype=float32,layout=transposed] forward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=1,dtype=float32,layout=transposed] backward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/axes[axis=1,dtype=float32,layout=transposed] double_backward" time="0.001">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
 </testsuite>
 <testsuite name="@numpy" tests="931" failures="0" errors="0" skipped="0" time="0.591">
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16] forward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16] backward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16] double_backward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32] forward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32] backward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32] double_backward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float16] forward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float16] backward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float16] double_backward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float32] forward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float32] backward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float32] double_backward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float16] forward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float16] backward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float16] double_backward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float32] forward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float32] backward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float32] double_backward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float16] forward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float16] backward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float16] double_backward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float32] forward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float32] backward" time="0.001" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float32] double_backward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float16,stride=1] forward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float16,stride=1] backward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float16,stride=2] forward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float16,stride=2] backward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float32,stride=1] forward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float32,stride=1] backward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float32,stride=2] forward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float32,stride=2] backward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float16,stride=1] forward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float16,stride=1] backward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float16,stride=2] forward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float16,stride=2] backward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float32,stride=1] forward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float32,stride=1] backward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float32,stride=2] forward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float32,stride=2] backward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float16,stride=1] forward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float16,stride=1] backward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float16,stride=2] forward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float16,stride=2] backward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float32,stride=1] forward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float32,stride=1] backward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float32,stride=2] forward" time="0.001" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float32,stride=2] backward" time="0.001" />
  <testcase classname="@numpy.linear" name="linear/tokens[B=1,K=13,M=5,N=3,dtype=float32,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="@numpy.linear" name="linear/tokens[B=1,K=13,M=5,N=3,dtype=float32,values=normal,without=[b]] backward" time="0.001" />
  <testcase classname="@numpy.linear" name="linear/tokens[B=2,K=1,M=5,N=3,dtype=float32,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="@numpy.linear" name="linear/tokens[B=2,K=1,M=5,N=3,dtype=float32,values=normal,without=[b]] backward" time="0.001" />
  <testcase classname="@numpy.linear" name="linear/tokens[B=2,K=13,M=1,N=3,dtype=float32,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="@numpy.linear" name="linear/tokens[B=2,K=13,M=1,N=3,dtype=float32,values=normal,without=[b]] backward" time="0.001" />
  <testcase classname="@numpy.linear" name="linear/tokens[B=2,K=13,M=5,N=1,dtype=float32,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="@numpy.linear" name="linear/tokens[B=2,K=13,M=5,N=1,dtype=float32,values=normal,without=[b]] backward" time="0.001" />
  <testcase classname="@numpy.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,layout=channels_last,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="@numpy.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,layout=inset,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="@numpy.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,layout=inset,values=normal,without=[b]] backward" time="0.001" />
  <testcase classname="@numpy.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,layout=reversed,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="@numpy.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,layout=stepped,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="@numpy.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,layout=transposed,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="@numpy.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,layout=transposed,values=normal,without=[b]] backward" time="0.001" />
  <testcase classname="@numpy.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/images[layout=channels_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/images[layout=channels_last] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/images[layout=channels_last] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/images[layout=contiguous] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/images[layout=contiguous] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/images[layout=contiguous] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/integers-are-refused raises" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/minus-infinity[dtype=float16] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/minus-infinity[dtype=float32] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=1,dtype=float16,layout=transposed,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=1,dtype=float16,layout=transposed,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=1,dtype=float32,layout=inset,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=1,dtype=float32,layout=inset,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float16,layout=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float16,layout=stepped,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.grad=inset,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.grad=inset,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.grad=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.grad=stepped,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.grad=transposed,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.grad=transposed,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.x=inset,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.x=inset,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.x=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.x=stepped,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.x=transposed,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.x=transposed,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=broadcast,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=broadcast,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=reversed,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=reversed,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=shifted,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=shifted,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=sliced,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=sliced,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=unaligned,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=unaligned,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=1,R=3,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=129,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=129,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=129,R=3,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float16,layout=channels_last,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float16,layout=channels_last,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float16,layout=channels_last,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float16,layout=inset,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float16,layout=inset,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.grad=inset,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.grad=inset,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.grad=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.grad=stepped,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.grad=transposed,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.grad=transposed,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.x=inset,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.x=inset,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.x=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.x=stepped,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.x=transposed,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.x=transposed,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout=transposed,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout=transposed,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=1,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=129,dtype=float32,layout=sliced,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=129,dtype=float32,layout=sliced,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=129,dtype=float32,layout=sliced,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=129,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=129,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=129,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=15,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=15,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=15,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=16,dtype=float32,layout=channels_last,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=16,dtype=float32,layout=channels_last,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=16,dtype=float32,layout=channels_last,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=16,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=16,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=16,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=17,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=17,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=17,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=2,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=2,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=2,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=299,dtype=float16,values=integers] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=299,dtype=float16,values=integers] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=itself,dtype=float32,layout.grad=reversed,layout.x=unaligned,values=positive] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=itself,dtype=float32,layout.grad=reversed,layout.x=unaligned,values=positive] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=itself,dtype=float32,layout.grad=reversed,layout.x=unaligned,values=positive] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=offset] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=offset] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=outlier] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=outlier] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=infinite_first] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=infinite_first] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=large] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=large] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=unaligned,values=constant] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=unaligned,values=constant] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=unaligned,values=constant] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=nan] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=nan] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=infinite_lane] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=infinite_lane] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=tiny] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=tiny] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=nan_lane] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=nan_lane] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,values=nan_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,values=nan_last] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=reversed,layout.x=transposed,values=small] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=reversed,layout.x=transposed,values=small] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=reversed,layout.x=transposed,values=small] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=reversed,values=ties] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=reversed,values=ties] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=reversed,values=ties] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=unaligned,layout.x=broadcast,values=integers] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=unaligned,layout.x=broadcast,values=integers] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=unaligned,layout.x=broadcast,values=integers] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=nan_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=nan_last] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=inset,layout.x=inset,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=inset,layout.x=inset,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=infinite] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=infinite] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=saturated] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=saturated] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=shifted,layout.x=shifted,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=shifted,layout.x=shifted,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=broadcast,values=sparse] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=broadcast,values=sparse] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=broadcast,values=sparse] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=infinite_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=infinite_last] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=negative] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=negative] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=unaligned,values=ties] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=unaligned,values=ties] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=unaligned,values=ties] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=nan_first] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=nan_first] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=far_offset] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=far_offset] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.x=reversed,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.x=reversed,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.x=reversed,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.x=shifted,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.x=shifted,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=broadcast,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=broadcast,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=reversed,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=reversed,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=shifted,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=shifted,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=sliced,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=sliced,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=unaligned,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=unaligned,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,values=offset] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float16,values=offset] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.grad=broadcast,layout.x=reversed,values=integers] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.grad=broadcast,layout.x=reversed,values=integers] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.grad=broadcast,layout.x=reversed,values=integers] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.grad=inset,layout.x=shifted,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.grad=inset,layout.x=shifted,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.grad=shifted,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.grad=shifted,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.x=inset,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.x=inset,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.x=transposed,values=positive] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.x=transposed,values=positive] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.x=transposed,values=positive] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=constant] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=constant] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=far_offset] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=far_offset] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=huge] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=huge] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite_first] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite_first] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite_lane] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite_lane] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite_last] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=integers] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=integers] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=large] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=large] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan_first] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan_first] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan_lane] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan_lane] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan_last] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=negative] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=negative] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=offset] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=offset] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=ones] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=ones] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=outlier] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=outlier] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=positive] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=positive] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=saturated] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=saturated] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=small] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=small] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=sparse] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=sparse] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=ties] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=ties] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=tiny] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=tiny] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=stepped,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=constant] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=constant] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=far_offset] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=far_offset] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=huge] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=huge] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite_first] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite_first] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite_lane] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite_lane] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite_last] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=integers] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=integers] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=large] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=large] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan_first] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan_first] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan_lane] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan_lane] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan_last] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=negative] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=negative] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=offset] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=offset] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=ones] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=ones] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=outlier] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=outlier] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=positive] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=positive] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=saturated] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=saturated] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=small] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=small] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=sparse] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=sparse] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=ties] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=ties] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=tiny] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=tiny] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=31,dtype=float16,layout=sliced,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=31,dtype=float16,layout=sliced,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=31,dtype=float16,layout=sliced,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=31,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=31,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=31,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=32,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=32,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=32,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=33,dtype=float32,layout=reversed,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=33,dtype=float32,layout=reversed,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=33,dtype=float32,layout=reversed,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=33,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=33,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=33,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=63,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=63,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=63,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=64,dtype=float16,layout=channels_last,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=64,dtype=float16,layout=channels_last,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=64,dtype=float16,layout=channels_last,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=64,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=64,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=64,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=65,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=65,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=65,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=7,dtype=float32,layout=sliced,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=7,dtype=float32,layout=sliced,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=7,dtype=float32,layout=sliced,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=7,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=7,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=7,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=8,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=8,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=8,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=9,dtype=float16,layout=reversed,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=9,dtype=float16,layout=reversed,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=9,dtype=float16,layout=reversed,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=9,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=9,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=13,R=9,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=131,R=35,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=131,R=35,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=131,R=35,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=15,R=3,dtype=float16,layout=sliced,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=15,R=3,dtype=float16,layout=sliced,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=15,R=3,dtype=float16,layout=sliced,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=15,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=15,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=15,R=3,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=2112,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=2112,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=3,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=320,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=320,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=4160,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=4160,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=constant] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=constant] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=far_offset] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=far_offset] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite_first] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite_first] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite_lane] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite_lane] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite_last] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=integers] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=integers] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=large] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=large] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan_first] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan_first] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan_lane] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan_lane] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan_last] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=negative] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=negative] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=offset] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=offset] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=ones] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=ones] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=outlier] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=outlier] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=positive] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=positive] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=saturated] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=saturated] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=small] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=small] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=sparse] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=sparse] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=ties] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=ties] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=constant] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=constant] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=far_offset] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=far_offset] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=huge] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=huge] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite_first] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite_first] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite_lane] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite_lane] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite_last] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=integers] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=integers] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=large] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=large] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan_first] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan_first] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan_lane] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan_lane] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan_last] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=negative] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=negative] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=offset] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=offset] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=ones] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=ones] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=outlier] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=outlier] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=saturated] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=saturated] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=small] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=small] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=sparse] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=sparse] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=ties] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=ties] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=tiny] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=tiny] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=17,R=3,dtype=float32,layout=reversed,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=17,R=3,dtype=float32,layout=reversed,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=17,R=3,dtype=float32,layout=reversed,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=17,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=17,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=17,R=3,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=itself,dtype=float16,layout.grad=sliced,layout.x=stepped,values=positive] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=itself,dtype=float16,layout.grad=sliced,layout.x=stepped,values=positive] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=itself,dtype=float16,layout.grad=sliced,layout.x=stepped,values=positive] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=itself,dtype=float32,layout.grad=unaligned,layout.x=broadcast,values=ones] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=itself,dtype=float32,layout.grad=unaligned,layout.x=broadcast,values=ones] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=itself,dtype=float32,layout.grad=unaligned,layout.x=broadcast,values=ones] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=nan] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=nan] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=nan_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=nan_last] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=far_offset] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=far_offset] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=infinite] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=infinite] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=saturated] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=saturated] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=huge] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=huge] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=infinite_lane] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=infinite_lane] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=tiny] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=tiny] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,values=infinite_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,values=infinite_last] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,values=negative] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,values=negative] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float16,layout.grad=stepped,layout.x=transposed,values=ones] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float16,layout.grad=stepped,layout.x=transposed,values=ones] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float16,layout.grad=stepped,layout.x=transposed,values=ones] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float16,layout.grad=transposed,layout.x=unaligned,values=small] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float16,layout.grad=transposed,layout.x=unaligned,values=small] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float16,layout.grad=transposed,layout.x=unaligned,values=small] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float32,layout.x=transposed,values=sparse] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float32,layout.x=transposed,values=sparse] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float32,layout.x=transposed,values=sparse] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=infinite_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=infinite_last] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=negative] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=negative] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=broadcast,values=ties] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=broadcast,values=ties] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=broadcast,values=ties] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=offset] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=offset] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=sliced,values=constant] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=sliced,values=constant] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=sliced,values=constant] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=sliced,layout.x=sliced,values=nan_lane] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=sliced,layout.x=sliced,values=nan_lane] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=outlier] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=outlier] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=transposed,layout.x=sliced,values=integers] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=transposed,layout.x=sliced,values=integers] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=transposed,layout.x=sliced,values=integers] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=infinite_first] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=infinite_first] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=large] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=large] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=nan_first] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=nan_first] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,values=nan] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float16,values=nan] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float32,layout.grad=broadcast,layout.x=stepped,values=ties] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float32,layout.grad=broadcast,layout.x=stepped,values=ties] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=19,R=3,dtype=float32,layout.grad=broadcast,layout.x=stepped,values=ties] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=2,R=3,dtype=float16,layout=reversed,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=2,R=3,dtype=float16,layout=reversed,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=2,R=3,dtype=float16,layout=reversed,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=2,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=2,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=2,R=3,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=2,R=32999,dtype=float32,values=integers] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=2,R=32999,dtype=float32,values=integers] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=2,R=65600,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=2,R=65600,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=2,R=65999,dtype=float32,layout=inset,values=integers] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=2,R=65999,dtype=float32,layout=inset,values=integers] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=2112,R=8,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=2112,R=8,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=299,R=3,dtype=float16,values=integers] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=299,R=3,dtype=float16,values=integers] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=31,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=31,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=31,R=3,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=32,R=3,dtype=float16,layout=channels_last,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=32,R=3,dtype=float16,layout=channels_last,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=32,R=3,dtype=float16,layout=channels_last,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=32,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=32,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=32,R=3,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=320,R=8,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=320,R=8,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=32999,R=1,dtype=float32,values=integers] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=32999,R=1,dtype=float32,values=integers] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=33,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=33,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=33,R=3,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=far_offset] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=far_offset] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=huge] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=huge] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite_first] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite_first] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite_lane] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite_lane] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite_last] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=large] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=large] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan_first] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan_first] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan_lane] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan_lane] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan_last] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=negative] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=negative] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=offset] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=offset] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=outlier] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=outlier] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=saturated] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=saturated] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=tiny] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=tiny] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4160,R=8,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=4160,R=8,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=63,R=3,dtype=float32,layout=sliced,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=63,R=3,dtype=float32,layout=sliced,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=63,R=3,dtype=float32,layout=sliced,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=63,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=63,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=63,R=3,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=64,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=64,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=64,R=3,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=65,R=3,dtype=float16,layout=reversed,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=65,R=3,dtype=float16,layout=reversed,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=65,R=3,dtype=float16,layout=reversed,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=65,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=65,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=65,R=3,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=65600,R=1,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=65600,R=1,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=65999,R=1,dtype=float32,layout=stepped,values=integers] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=65999,R=1,dtype=float32,layout=stepped,values=integers] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=259,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=259,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=259,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=itself,dtype=float16,layout.grad=reversed,layout.x=reversed,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=itself,dtype=float16,layout.grad=reversed,layout.x=reversed,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=itself,dtype=float16,layout.grad=reversed,layout.x=reversed,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=positive] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=positive] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=positive] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=infinite] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=infinite] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=saturated] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=saturated] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=transposed,values=constant] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=transposed,values=constant] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=transposed,values=constant] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=infinite_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=infinite_last] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=negative] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=negative] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=nan_first] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=nan_first] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=sliced,values=ones] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=sliced,values=ones] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=sliced,values=ones] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=offset] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=offset] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=nan_lane] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=nan_lane] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=huge] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=huge] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.x=broadcast,values=integers] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.x=broadcast,values=integers] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.x=broadcast,values=integers] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,values=outlier] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,values=outlier] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_shape,dtype=float32,layout.grad=transposed,layout.x=reversed,values=ties] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_shape,dtype=float32,layout.grad=transposed,layout.x=reversed,values=ties] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_shape,dtype=float32,layout.grad=transposed,layout.x=reversed,values=ties] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_shape,dtype=float32,layout.grad=transposed,layout.x=unaligned,values=sparse] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_shape,dtype=float32,layout.grad=transposed,layout.x=unaligned,values=sparse] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,after=other_shape,dtype=float32,layout.grad=transposed,layout.x=unaligned,values=sparse] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=outlier] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=outlier] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=nan] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=nan] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=reversed,layout.x=stepped,values=sparse] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=reversed,layout.x=stepped,values=sparse] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=reversed,layout.x=stepped,values=sparse] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=sliced,layout.x=sliced,values=infinite_lane] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=sliced,layout.x=sliced,values=infinite_lane] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=nan_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=nan_last] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=far_offset] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=far_offset] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=infinite_first] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=infinite_first] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=large] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=large] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float16,values=infinite] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float16,values=infinite] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float16,values=saturated] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float16,values=saturated] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float32,layout.grad=broadcast,layout.x=sliced,values=small] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float32,layout.grad=broadcast,layout.x=sliced,values=small] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=67,R=3,dtype=float32,layout.grad=broadcast,layout.x=sliced,values=small] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=7,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=7,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=7,R=3,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=8,R=3,dtype=float32,layout=channels_last,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=8,R=3,dtype=float32,layout=channels_last,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=8,R=3,dtype=float32,layout=channels_last,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=8,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=8,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=8,R=3,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=9,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=9,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows-full[N=9,R=3,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=1,R=3,dtype=float32,layout=inset,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=1,R=3,dtype=float32,layout=inset,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=1,R=3,dtype=float32,layout=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=1,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=1,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=0,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=0,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=1,dtype=float32,layout=inset,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=1,dtype=float32,layout=inset,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=1,dtype=float32,layout=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=1,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=1,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float16,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float16,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float16,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=broadcast,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=broadcast,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=sliced,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=sliced,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=stepped,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=transposed,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=transposed,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=broadcast,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=broadcast,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=sliced,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=sliced,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=stepped,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=transposed,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=transposed,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout=stepped,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout=stepped,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout=stepped,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout=transposed,values=nan_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout=transposed,values=offset] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,layout=transposed,values=offset] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=integers] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=integers] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=large] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=large] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=negative] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=negative] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=normal] double_backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=offset] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=offset] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=ones] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=ones] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=outlier] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=outlier] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=saturated] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=saturated] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=small] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=small] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=sparse] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=sparse] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=ties] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=ties] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=tiny] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=3,dtype=float32,values=tiny] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=67,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=67,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=7,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=7,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=9,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=13,R=9,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=17,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=17,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=67,dtype=float16,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=67,dtype=float16,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,after=itself,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,after=itself,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,after=other_data,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,after=other_data,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,after=other_shape,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,after=other_shape,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=broadcast,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=broadcast,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=channels_last,values=positive] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=channels_last,values=positive] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=inset,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=reversed,values=sparse] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=reversed,values=sparse] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=sliced,values=ties] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=sliced,values=ties] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=stepped,values=small] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=stepped,values=small] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=transposed,values=integers] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=transposed,values=integers] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=unaligned,values=constant] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=unaligned,values=constant] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,values=infinite] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,values=large] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,values=large] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,values=nan] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,values=negative] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,values=negative] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,values=offset] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,values=offset] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,values=outlier] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,values=outlier] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,values=saturated] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float16,values=saturated] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=broadcast,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=broadcast,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=channels_last,values=sparse] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=channels_last,values=sparse] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=inset,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=inset,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=reversed,values=ties] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=reversed,values=ties] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=shifted,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=sliced,values=positive] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=sliced,values=positive] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=stepped,values=integers] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=stepped,values=integers] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=transposed,values=constant] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=transposed,values=constant] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=unaligned,values=small] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=unaligned,values=small] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,values=infinite_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,values=large] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,values=nan_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,values=negative] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,values=offset] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,values=outlier] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,values=saturated] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=16,R=8,dtype=float32,values=tiny] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=17,R=8,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=17,R=8,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=2,R=299,dtype=float32,values=integers] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=2,R=299,dtype=float32,values=integers] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=2,R=65999,dtype=float32,values=integers] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=35,R=131,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=35,R=131,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=35,R=8,dtype=float16,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=35,R=8,dtype=float16,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=4160,R=1,dtype=float16,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=4160,R=1,dtype=float16,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=4160,R=1,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=4160,R=1,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=5,R=3,dtype=float32,values=infinite_first] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=5,R=3,dtype=float32,values=infinite_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=5,R=3,dtype=float32,values=nan_first] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=5,R=3,dtype=float32,values=nan_lane] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=5,R=3,dtype=float32,values=nan_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=65603,R=1,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=65603,R=1,dtype=float32,values=positive] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=67,R=3,dtype=float32,values=constant] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=67,R=3,dtype=float32,values=constant] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=67,R=3,dtype=float32,values=infinite_first] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=67,R=3,dtype=float32,values=infinite_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=67,R=3,dtype=float32,values=nan_first] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=67,R=3,dtype=float32,values=nan_lane] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=67,R=3,dtype=float32,values=nan_last] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=67,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=67,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=7,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=7,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=9,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/rows[N=9,R=3,dtype=float32,values=normal] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/scalar[dtype=float16] forward" time="0.000" />
  <testcase classname="@numpy.relu" name="relu/scalar[dtype=float16] backward" time="0.000" />
  <testcase classname="@numpy.relu" name="relu/scalar[dtype=float16] double_backward" time="0.000" />
  <testcase classname="@numpy.relu" name="relu/scalar[dtype=float32] forward" time="0.000" />
  <testcase classname="@numpy.relu" name="relu/scalar[dtype=float32] backward" time="0.000" />
  <testcase classname="@numpy.relu" name="relu/scalar[dtype=float32] double_backward" time="0.000" />
  <testcase classname="@numpy.relu" name="relu/vector[dtype=float16] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/vector[dtype=float16] backward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/vector[dtype=float32] forward" time="0.001" />
  <testcase classname="@numpy.relu" name="relu/vector[dtype=float32] backward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=-1,dtype=float16,layout=contiguous] forward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=-1,dtype=float16,layout=contiguous] backward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=-1,dtype=float16,layout=contiguous] double_backward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=-1,dtype=float16,layout=transposed] forward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=-1,dtype=float16,layout=transposed] backward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=-1,dtype=float16,layout=transposed] double_backward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=-1,dtype=float32,layout=contiguous] forward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=-1,dtype=float32,layout=contiguous] backward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=-1,dtype=float32,layout=contiguous] double_backward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=-1,dtype=float32,layout=transposed] forward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=-1,dtype=float32,layout=transposed] backward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=-1,dtype=float32,layout=transposed] double_backward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=1,dtype=float16,layout=contiguous] forward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=1,dtype=float16,layout=contiguous] backward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=1,dtype=float16,layout=contiguous] double_backward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=1,dtype=float16,layout=transposed] forward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=1,dtype=float16,layout=transposed] backward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=1,dtype=float16,layout=transposed] double_backward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=1,dtype=float32,layout=contiguous] forward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=1,dtype=float32,layout=contiguous] backward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=1,dtype=float32,layout=contiguous] double_backward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=1,dtype=float32,layout=transposed] forward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=1,dtype=float32,layout=transposed] backward" time="0.001" />
  <testcase classname="@numpy.softmax" name="softmax/axes[axis=1,dtype=float32,layout=transposed] double_backward" time="0.001" />
 </testsuite>
 <testsuite name="mine.py" tests="931" failures="3" errors="0" skipped="521" time="0.591">
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16] forward" time="0.001">
   <failure message="fail: y[1,1,0,0] = -0.106, expected -0.211 ± 3.2e-05 (3,300 x the allowed error); breaks the proven bound">fail: y[1,1,0,0] = -0.106, expected -0.211 ± 3.2e-05 (3,300 x the allowed error); breaks the proven bound
rerun: refops run --case 'average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16]' -b mine.py --out reports/rerun</failure>
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32] forward" time="0.001">
   <failure message="fail: y[1,1,0,0] = -0.31, expected -0.62 ± 1.4e-06 (220,000 x the allowed error); breaks the proven bound">FAIL mine.py  average_pooling_2d  forward  float16, float32   2 cases
  y[1,1,0,0] = -0.31, expected -0.62 ± 1.4e-06 (220,000 x the allowed error); breaks the proven bound
  fails when ksize is 2, 3, [1, 3], [1, 4], [3, 1], [3, 2] or [3, 4]; passes when ksize is 1
  and when pad is 1 or [0, 1]; passes when pad is 0
  and when count_pad is false; passes when count_pad is true
  stride, dtype and layout make no difference
  smallest: x (1,1,1,2), ksize=[3, 4], pad=1, count_pad=false, float32
  rerun: refops run failures/average_pooling_2d-1.yaml -b mine.py --out reports/rerun</failure>
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float16] forward" time="0.001" />
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float16] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float16] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float32] forward" time="0.001" />
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float32] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float32] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float16] forward" time="0.001">
   <skipped message="unsupported: average_pooling_2d does not name the attribute ceil_mode" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float16] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float16] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float32] forward" time="0.001">
   <skipped message="unsupported: average_pooling_2d does not name the attribute ceil_mode" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float32] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float32] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float16] forward" time="0.001">
   <skipped message="unsupported: average_pooling_2d does not name the attribute ceil_mode" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float16] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float16] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float32] forward" time="0.001">
   <skipped message="unsupported: average_pooling_2d does not name the attribute ceil_mode" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float32] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float32] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float16,stride=1] forward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float16,stride=1] backward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float16,stride=2] forward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float16,stride=2] backward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float32,stride=1] forward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float32,stride=1] backward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float32,stride=2] forward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=1,dtype=float32,stride=2] backward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float16,stride=1] forward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float16,stride=1] backward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float16,stride=2] forward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float16,stride=2] backward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float32,stride=1] forward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float32,stride=1] backward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float32,stride=2] forward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=3,dtype=float32,stride=2] backward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float16,stride=1] forward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float16,stride=1] backward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float16,stride=2] forward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float16,stride=2] backward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float32,stride=1] forward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float32,stride=1] backward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float32,stride=2] forward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/kernel-sizes[K=7,dtype=float32,stride=2] backward" time="0.001">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/tokens[B=1,K=13,M=5,N=3,dtype=float32,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="mine.py.linear" name="linear/tokens[B=1,K=13,M=5,N=3,dtype=float32,values=normal,without=[b]] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/tokens[B=2,K=1,M=5,N=3,dtype=float32,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="mine.py.linear" name="linear/tokens[B=2,K=1,M=5,N=3,dtype=float32,values=normal,without=[b]] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/tokens[B=2,K=13,M=1,N=3,dtype=float32,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="mine.py.linear" name="linear/tokens[B=2,K=13,M=1,N=3,dtype=float32,values=normal,without=[b]] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/tokens[B=2,K=13,M=5,N=1,dtype=float32,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="mine.py.linear" name="linear/tokens[B=2,K=13,M=5,N=1,dtype=float32,values=normal,without=[b]] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,layout=channels_last,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="mine.py.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,layout=inset,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="mine.py.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,layout=inset,values=normal,without=[b]] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,layout=reversed,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="mine.py.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,layout=stepped,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="mine.py.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,layout=transposed,values=normal,without=[b]] forward" time="0.001" />
  <testcase classname="mine.py.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,layout=transposed,values=normal,without=[b]] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,values=normal] forward" time="0.001">
   <failure message="fail: y[0,2,4] = -0.82, expected -2.68 ± 1e-05 (180,000 x the allowed error); breaks the proven bound">FAIL mine.py  linear  forward  float32   1 case
  y[0,2,4] = -0.82, expected -2.68 ± 1e-05 (180,000 x the allowed error); breaks the proven bound
  fails when b is given; passes when b is absent
  and when M (W.shape[0]) is 1, 2, 3, 5, 6, 7, 9, 17, ..., 67, 131 or 1031; passes when M is 8, 16, 32, 320 or 4160
  dtype and layout make no difference
  smallest: x (1,1,1), W (1,1), b (1), float32
  rerun: refops run failures/linear-1.yaml -b mine.py --out reports/rerun</failure>
  </testcase>
  <testcase classname="mine.py.linear" name="linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/images[layout=channels_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/images[layout=channels_last] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/images[layout=channels_last] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/images[layout=contiguous] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/images[layout=contiguous] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/images[layout=contiguous] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/integers-are-refused raises" time="0.001">
   <skipped message="unsupported: the case has invalid input, which only refops' own devices must refuse" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/minus-infinity[dtype=float16] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/minus-infinity[dtype=float32] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=1,dtype=float16,layout=transposed,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=1,dtype=float16,layout=transposed,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=1,dtype=float32,layout=inset,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=1,dtype=float32,layout=inset,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float16,layout=stepped,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float16,layout=stepped,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.grad=inset,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.grad=inset,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.grad=stepped,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.grad=stepped,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.grad=transposed,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.grad=transposed,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.x=inset,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.x=inset,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.x=stepped,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.x=stepped,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.x=transposed,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout.x=transposed,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=broadcast,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=broadcast,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=reversed,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=reversed,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=shifted,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=shifted,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=sliced,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=sliced,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=unaligned,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,layout=unaligned,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=1,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=129,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=129,R=3,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=129,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float16,layout=channels_last,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float16,layout=channels_last,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float16,layout=channels_last,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float16,layout=inset,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float16,layout=inset,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.grad=inset,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.grad=inset,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.grad=stepped,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.grad=stepped,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.grad=transposed,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.grad=transposed,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.x=inset,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.x=inset,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.x=stepped,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.x=stepped,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.x=transposed,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout.x=transposed,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout=transposed,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float32,layout=transposed,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=1,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=129,dtype=float32,layout=sliced,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=129,dtype=float32,layout=sliced,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=129,dtype=float32,layout=sliced,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=129,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=129,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=129,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=15,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=15,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=15,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=16,dtype=float32,layout=channels_last,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=16,dtype=float32,layout=channels_last,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=16,dtype=float32,layout=channels_last,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=16,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=16,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=16,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=17,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=17,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=17,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=2,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=2,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=2,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=299,dtype=float16,values=integers] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=299,dtype=float16,values=integers] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=itself,dtype=float32,layout.grad=reversed,layout.x=unaligned,values=positive] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=itself,dtype=float32,layout.grad=reversed,layout.x=unaligned,values=positive] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=itself,dtype=float32,layout.grad=reversed,layout.x=unaligned,values=positive] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=offset] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=offset] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=outlier] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=outlier] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=infinite_first] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=infinite_first] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=large] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=large] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=unaligned,values=constant] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=unaligned,values=constant] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=unaligned,values=constant] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=nan] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=nan] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=infinite_lane] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=infinite_lane] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=tiny] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=tiny] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=nan_lane] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=nan_lane] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,values=nan_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_data,dtype=float32,values=nan_last] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=reversed,layout.x=transposed,values=small] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=reversed,layout.x=transposed,values=small] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=reversed,layout.x=transposed,values=small] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=reversed,values=ties] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=reversed,values=ties] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=reversed,values=ties] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=unaligned,layout.x=broadcast,values=integers] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=unaligned,layout.x=broadcast,values=integers] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,after=other_shape,dtype=float16,layout.grad=unaligned,layout.x=broadcast,values=integers] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=nan_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=nan_last] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=inset,layout.x=inset,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=inset,layout.x=inset,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=infinite] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=infinite] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=saturated] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=saturated] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=shifted,layout.x=shifted,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=shifted,layout.x=shifted,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=broadcast,values=sparse] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=broadcast,values=sparse] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=broadcast,values=sparse] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=infinite_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=infinite_last] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=negative] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=negative] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=unaligned,values=ties] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=unaligned,values=ties] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=stepped,layout.x=unaligned,values=ties] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=nan_first] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=nan_first] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=far_offset] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=far_offset] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.x=reversed,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.x=reversed,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.x=reversed,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.x=shifted,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout.x=shifted,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=broadcast,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=broadcast,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=reversed,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=reversed,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=shifted,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=shifted,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=sliced,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=sliced,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=unaligned,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,layout=unaligned,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,values=offset] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float16,values=offset] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.grad=broadcast,layout.x=reversed,values=integers] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.grad=broadcast,layout.x=reversed,values=integers] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.grad=broadcast,layout.x=reversed,values=integers] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.grad=inset,layout.x=shifted,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.grad=inset,layout.x=shifted,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.grad=shifted,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.grad=shifted,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.x=inset,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.x=inset,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.x=transposed,values=positive] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.x=transposed,values=positive] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout.x=transposed,values=positive] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=constant] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=constant] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=far_offset] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=far_offset] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=huge] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=huge] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite_first] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite_first] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite_lane] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite_lane] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=infinite_last] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=integers] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=integers] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=large] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=large] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan_first] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan_first] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan_lane] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan_lane] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=nan_last] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=negative] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=negative] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=offset] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=offset] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=ones] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=ones] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=outlier] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=outlier] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=positive] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=positive] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=saturated] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=saturated] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=small] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=small] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=sparse] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=sparse] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=ties] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=ties] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=tiny] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=sliced,values=tiny] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=stepped,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=stepped,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=constant] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=constant] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=far_offset] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=far_offset] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=huge] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=huge] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite_first] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite_first] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite_lane] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite_lane] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=infinite_last] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=integers] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=integers] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=large] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=large] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan_first] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan_first] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan_lane] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan_lane] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=nan_last] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=negative] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=negative] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=offset] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=offset] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=ones] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=ones] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=outlier] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=outlier] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=positive] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=positive] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=saturated] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=saturated] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=small] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=small] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=sparse] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=sparse] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=ties] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=ties] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=tiny] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=3,dtype=float32,layout=transposed,values=tiny] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=31,dtype=float16,layout=sliced,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=31,dtype=float16,layout=sliced,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=31,dtype=float16,layout=sliced,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=31,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=31,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=31,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=32,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=32,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=32,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=33,dtype=float32,layout=reversed,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=33,dtype=float32,layout=reversed,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=33,dtype=float32,layout=reversed,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=33,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=33,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=33,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=63,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=63,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=63,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=64,dtype=float16,layout=channels_last,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=64,dtype=float16,layout=channels_last,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=64,dtype=float16,layout=channels_last,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=64,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=64,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=64,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=65,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=65,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=65,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=7,dtype=float32,layout=sliced,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=7,dtype=float32,layout=sliced,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=7,dtype=float32,layout=sliced,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=7,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=7,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=7,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=8,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=8,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=8,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=9,dtype=float16,layout=reversed,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=9,dtype=float16,layout=reversed,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=9,dtype=float16,layout=reversed,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=9,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=9,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=13,R=9,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=131,R=35,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=131,R=35,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=131,R=35,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=15,R=3,dtype=float16,layout=sliced,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=15,R=3,dtype=float16,layout=sliced,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=15,R=3,dtype=float16,layout=sliced,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=15,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=15,R=3,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=15,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=2112,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=2112,dtype=float32,values=positive] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=3,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=320,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=320,dtype=float32,values=positive] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=4160,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=4160,dtype=float32,values=positive] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=constant] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=constant] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=far_offset] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=far_offset] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite_first] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite_first] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite_lane] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite_lane] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=infinite_last] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=integers] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=integers] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=large] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=large] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan_first] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan_first] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan_lane] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan_lane] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=nan_last] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=negative] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=negative] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=offset] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=offset] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=ones] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=ones] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=outlier] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=outlier] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=positive] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=positive] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=saturated] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=saturated] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=small] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=small] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=sparse] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=sparse] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=ties] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float16,values=ties] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=constant] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=constant] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=far_offset] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=far_offset] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=huge] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=huge] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite_first] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite_first] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite_lane] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite_lane] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=infinite_last] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=integers] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=integers] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=large] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=large] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan_first] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan_first] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan_lane] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan_lane] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=nan_last] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=negative] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=negative] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=offset] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=offset] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=ones] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=ones] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=outlier] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=outlier] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=positive] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=saturated] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=saturated] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=small] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=small] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=sparse] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=sparse] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=ties] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=ties] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=tiny] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=16,R=8,dtype=float32,values=tiny] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=17,R=3,dtype=float32,layout=reversed,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=17,R=3,dtype=float32,layout=reversed,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=17,R=3,dtype=float32,layout=reversed,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=17,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=17,R=3,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=17,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=itself,dtype=float16,layout.grad=sliced,layout.x=stepped,values=positive] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=itself,dtype=float16,layout.grad=sliced,layout.x=stepped,values=positive] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=itself,dtype=float16,layout.grad=sliced,layout.x=stepped,values=positive] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=itself,dtype=float32,layout.grad=unaligned,layout.x=broadcast,values=ones] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=itself,dtype=float32,layout.grad=unaligned,layout.x=broadcast,values=ones] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=itself,dtype=float32,layout.grad=unaligned,layout.x=broadcast,values=ones] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=nan] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=nan] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=nan_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=nan_last] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=far_offset] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=far_offset] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=infinite] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=infinite] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=saturated] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=saturated] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=huge] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=huge] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=infinite_lane] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=infinite_lane] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=tiny] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=tiny] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,values=infinite_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,values=infinite_last] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,values=negative] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_data,dtype=float32,values=negative] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float16,layout.grad=stepped,layout.x=transposed,values=ones] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float16,layout.grad=stepped,layout.x=transposed,values=ones] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float16,layout.grad=stepped,layout.x=transposed,values=ones] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float16,layout.grad=transposed,layout.x=unaligned,values=small] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float16,layout.grad=transposed,layout.x=unaligned,values=small] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float16,layout.grad=transposed,layout.x=unaligned,values=small] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float32,layout.x=transposed,values=sparse] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float32,layout.x=transposed,values=sparse] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,after=other_shape,dtype=float32,layout.x=transposed,values=sparse] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=infinite_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=infinite_last] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=negative] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=negative] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=broadcast,values=ties] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=broadcast,values=ties] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=broadcast,values=ties] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=offset] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=offset] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=sliced,values=constant] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=sliced,values=constant] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=reversed,layout.x=sliced,values=constant] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=sliced,layout.x=sliced,values=nan_lane] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=sliced,layout.x=sliced,values=nan_lane] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=outlier] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=outlier] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=transposed,layout.x=sliced,values=integers] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=transposed,layout.x=sliced,values=integers] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=transposed,layout.x=sliced,values=integers] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=infinite_first] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=infinite_first] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=large] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=large] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=nan_first] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=nan_first] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,values=nan] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float16,values=nan] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float32,layout.grad=broadcast,layout.x=stepped,values=ties] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float32,layout.grad=broadcast,layout.x=stepped,values=ties] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=19,R=3,dtype=float32,layout.grad=broadcast,layout.x=stepped,values=ties] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=2,R=3,dtype=float16,layout=reversed,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=2,R=3,dtype=float16,layout=reversed,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=2,R=3,dtype=float16,layout=reversed,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=2,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=2,R=3,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=2,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=2,R=32999,dtype=float32,values=integers] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=2,R=32999,dtype=float32,values=integers] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=2,R=65600,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=2,R=65600,dtype=float32,values=positive] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=2,R=65999,dtype=float32,layout=inset,values=integers] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=2,R=65999,dtype=float32,layout=inset,values=integers] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=2112,R=8,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=2112,R=8,dtype=float32,values=positive] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=299,R=3,dtype=float16,values=integers] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=299,R=3,dtype=float16,values=integers] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=31,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=31,R=3,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=31,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=32,R=3,dtype=float16,layout=channels_last,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=32,R=3,dtype=float16,layout=channels_last,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=32,R=3,dtype=float16,layout=channels_last,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=32,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=32,R=3,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=32,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=320,R=8,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=320,R=8,dtype=float32,values=positive] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=32999,R=1,dtype=float32,values=integers] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=32999,R=1,dtype=float32,values=integers] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=33,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=33,R=3,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=33,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=far_offset] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=far_offset] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=huge] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=huge] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite_first] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite_first] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite_lane] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite_lane] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=infinite_last] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=large] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=large] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan_first] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan_first] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan_lane] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan_lane] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=nan_last] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=negative] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=negative] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=offset] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=offset] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=outlier] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=outlier] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=saturated] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=saturated] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=tiny] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4096,R=1,dtype=float32,values=tiny] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4160,R=8,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=4160,R=8,dtype=float32,values=positive] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=63,R=3,dtype=float32,layout=sliced,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=63,R=3,dtype=float32,layout=sliced,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=63,R=3,dtype=float32,layout=sliced,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=63,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=63,R=3,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=63,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=64,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=64,R=3,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=64,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=65,R=3,dtype=float16,layout=reversed,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=65,R=3,dtype=float16,layout=reversed,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=65,R=3,dtype=float16,layout=reversed,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=65,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=65,R=3,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=65,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=65600,R=1,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=65600,R=1,dtype=float32,values=positive] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=65999,R=1,dtype=float32,layout=stepped,values=integers] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=65999,R=1,dtype=float32,layout=stepped,values=integers] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=259,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=259,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=259,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=itself,dtype=float16,layout.grad=reversed,layout.x=reversed,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=itself,dtype=float16,layout.grad=reversed,layout.x=reversed,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=itself,dtype=float16,layout.grad=reversed,layout.x=reversed,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=positive] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=positive] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=positive] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=infinite] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=infinite] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=saturated] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=broadcast,values=saturated] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=transposed,values=constant] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=transposed,values=constant] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=broadcast,layout.x=transposed,values=constant] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=infinite_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=infinite_last] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=negative] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=reversed,layout.x=reversed,values=negative] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=nan_first] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=sliced,layout.x=sliced,values=nan_first] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=sliced,values=ones] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=sliced,values=ones] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=sliced,values=ones] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=offset] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=stepped,layout.x=stepped,values=offset] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=nan_lane] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=transposed,layout.x=transposed,values=nan_lane] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=huge] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.grad=unaligned,layout.x=unaligned,values=huge] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.x=broadcast,values=integers] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.x=broadcast,values=integers] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,layout.x=broadcast,values=integers] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,values=outlier] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_data,dtype=float32,values=outlier] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_shape,dtype=float32,layout.grad=transposed,layout.x=reversed,values=ties] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_shape,dtype=float32,layout.grad=transposed,layout.x=reversed,values=ties] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_shape,dtype=float32,layout.grad=transposed,layout.x=reversed,values=ties] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_shape,dtype=float32,layout.grad=transposed,layout.x=unaligned,values=sparse] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_shape,dtype=float32,layout.grad=transposed,layout.x=unaligned,values=sparse] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,after=other_shape,dtype=float32,layout.grad=transposed,layout.x=unaligned,values=sparse] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=outlier] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=broadcast,layout.x=broadcast,values=outlier] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=nan] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=reversed,layout.x=reversed,values=nan] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=reversed,layout.x=stepped,values=sparse] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=reversed,layout.x=stepped,values=sparse] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=reversed,layout.x=stepped,values=sparse] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=sliced,layout.x=sliced,values=infinite_lane] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=sliced,layout.x=sliced,values=infinite_lane] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=nan_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=stepped,layout.x=stepped,values=nan_last] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=far_offset] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=transposed,layout.x=transposed,values=far_offset] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=infinite_first] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=infinite_first] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=large] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float16,layout.grad=unaligned,layout.x=unaligned,values=large] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float16,values=infinite] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float16,values=infinite] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float16,values=saturated] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float16,values=saturated] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float32,layout.grad=broadcast,layout.x=sliced,values=small] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float32,layout.grad=broadcast,layout.x=sliced,values=small] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=67,R=3,dtype=float32,layout.grad=broadcast,layout.x=sliced,values=small] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=7,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=7,R=3,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=7,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=8,R=3,dtype=float32,layout=channels_last,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=8,R=3,dtype=float32,layout=channels_last,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=8,R=3,dtype=float32,layout=channels_last,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=8,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=8,R=3,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=8,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=9,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows-full[N=9,R=3,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows-full[N=9,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=1,R=3,dtype=float32,layout=inset,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=1,R=3,dtype=float32,layout=inset,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=1,R=3,dtype=float32,layout=stepped,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=1,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=1,R=3,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=0,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=0,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=1,dtype=float32,layout=inset,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=1,dtype=float32,layout=inset,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=1,dtype=float32,layout=stepped,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=1,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=1,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float16,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float16,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float16,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=broadcast,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=broadcast,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=sliced,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=sliced,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=stepped,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=stepped,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=transposed,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.grad=transposed,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=broadcast,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=broadcast,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=sliced,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=sliced,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=stepped,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=stepped,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=transposed,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout.x=transposed,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout=stepped,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout=stepped,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout=stepped,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout=transposed,values=nan_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout=transposed,values=offset] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,layout=transposed,values=offset] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=integers] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=integers] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=large] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=large] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=negative] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=negative] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=normal] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=offset] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=offset] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=ones] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=ones] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=outlier] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=outlier] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=positive] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=saturated] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=saturated] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=small] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=small] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=sparse] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=sparse] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=ties] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=ties] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=tiny] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=3,dtype=float32,values=tiny] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=67,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=67,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=7,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=7,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=9,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=13,R=9,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=17,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=17,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=67,dtype=float16,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=67,dtype=float16,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,after=itself,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,after=itself,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,after=other_data,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,after=other_data,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,after=other_shape,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,after=other_shape,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=broadcast,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=broadcast,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=channels_last,values=positive] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=channels_last,values=positive] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=inset,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=reversed,values=sparse] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=reversed,values=sparse] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=sliced,values=ties] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=sliced,values=ties] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=stepped,values=small] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=stepped,values=small] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=transposed,values=integers] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=transposed,values=integers] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=unaligned,values=constant] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,layout=unaligned,values=constant] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,values=infinite] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,values=large] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,values=large] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,values=nan] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,values=negative] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,values=negative] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,values=offset] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,values=offset] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,values=outlier] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,values=outlier] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,values=saturated] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float16,values=saturated] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=broadcast,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=broadcast,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=channels_last,values=sparse] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=channels_last,values=sparse] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=inset,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=inset,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=reversed,values=ties] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=reversed,values=ties] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=shifted,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=sliced,values=positive] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=sliced,values=positive] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=stepped,values=integers] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=stepped,values=integers] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=transposed,values=constant] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=transposed,values=constant] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=unaligned,values=small] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,layout=unaligned,values=small] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,values=infinite_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,values=large] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,values=nan_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,values=negative] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,values=offset] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,values=outlier] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,values=saturated] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=16,R=8,dtype=float32,values=tiny] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=17,R=8,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=17,R=8,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=2,R=299,dtype=float32,values=integers] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=2,R=299,dtype=float32,values=integers] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=2,R=65999,dtype=float32,values=integers] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=35,R=131,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=35,R=131,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=35,R=8,dtype=float16,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=35,R=8,dtype=float16,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=4160,R=1,dtype=float16,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=4160,R=1,dtype=float16,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=4160,R=1,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=4160,R=1,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=5,R=3,dtype=float32,values=infinite_first] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=5,R=3,dtype=float32,values=infinite_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=5,R=3,dtype=float32,values=nan_first] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=5,R=3,dtype=float32,values=nan_lane] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=5,R=3,dtype=float32,values=nan_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=65603,R=1,dtype=float32,values=positive] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=65603,R=1,dtype=float32,values=positive] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=67,R=3,dtype=float32,values=constant] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=67,R=3,dtype=float32,values=constant] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=67,R=3,dtype=float32,values=infinite_first] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=67,R=3,dtype=float32,values=infinite_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=67,R=3,dtype=float32,values=nan_first] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=67,R=3,dtype=float32,values=nan_lane] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=67,R=3,dtype=float32,values=nan_last] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=67,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=67,R=3,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=7,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=7,R=3,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/rows[N=9,R=3,dtype=float32,values=normal] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/rows[N=9,R=3,dtype=float32,values=normal] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/scalar[dtype=float16] forward" time="0.000" />
  <testcase classname="mine.py.relu" name="relu/scalar[dtype=float16] backward" time="0.000">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/scalar[dtype=float16] double_backward" time="0.000">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/scalar[dtype=float32] forward" time="0.000" />
  <testcase classname="mine.py.relu" name="relu/scalar[dtype=float32] backward" time="0.000">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/scalar[dtype=float32] double_backward" time="0.000">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/vector[dtype=float16] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/vector[dtype=float16] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/vector[dtype=float32] forward" time="0.001" />
  <testcase classname="mine.py.relu" name="relu/vector[dtype=float32] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=-1,dtype=float16,layout=contiguous] forward" time="0.001" />
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=-1,dtype=float16,layout=contiguous] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=-1,dtype=float16,layout=contiguous] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=-1,dtype=float16,layout=transposed] forward" time="0.001" />
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=-1,dtype=float16,layout=transposed] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=-1,dtype=float16,layout=transposed] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=-1,dtype=float32,layout=contiguous] forward" time="0.001" />
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=-1,dtype=float32,layout=contiguous] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=-1,dtype=float32,layout=contiguous] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=-1,dtype=float32,layout=transposed] forward" time="0.001" />
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=-1,dtype=float32,layout=transposed] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=-1,dtype=float32,layout=transposed] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=1,dtype=float16,layout=contiguous] forward" time="0.001">
   <skipped message="unsupported: softmax does not name the attribute axis" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=1,dtype=float16,layout=contiguous] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=1,dtype=float16,layout=contiguous] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=1,dtype=float16,layout=transposed] forward" time="0.001">
   <skipped message="unsupported: softmax does not name the attribute axis" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=1,dtype=float16,layout=transposed] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=1,dtype=float16,layout=transposed] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=1,dtype=float32,layout=contiguous] forward" time="0.001">
   <skipped message="unsupported: softmax does not name the attribute axis" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=1,dtype=float32,layout=contiguous] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=1,dtype=float32,layout=contiguous] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=1,dtype=float32,layout=transposed] forward" time="0.001">
   <skipped message="unsupported: softmax does not name the attribute axis" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=1,dtype=float32,layout=transposed] backward" time="0.001">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/axes[axis=1,dtype=float32,layout=transposed] double_backward" time="0.001">
   <skipped message="unsupported: second derivatives need autograd: torch or jax arrays, and no backward function" />
  </testcase>
 </testsuite>
 <testsuite name="pairs" tests="18" failures="5" errors="0" skipped="0">
  <testcase classname="pairs.@intel64 and mine.py" name="average_pooling_2d forward float32">
   <failure message="1 of 2 comparisons failed">average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32]</failure>
  </testcase>
  <testcase classname="pairs.@intel64 and mine.py" name="linear forward float32">
   <failure message="1 of 10 comparisons failed">linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,values=normal]</failure>
  </testcase>
  <testcase classname="pairs.@intel64 and mine.py" name="relu forward float32" />
  <testcase classname="pairs.@numpy and @intel64" name="average_pooling_2d forward float32" />
  <testcase classname="pairs.@numpy and @intel64" name="average_pooling_2d backward float32" />
  <testcase classname="pairs.@numpy and @intel64" name="convolution_2d forward float32" />
  <testcase classname="pairs.@numpy and @intel64" name="convolution_2d backward float32" />
  <testcase classname="pairs.@numpy and @intel64" name="linear forward float32" />
  <testcase classname="pairs.@numpy and @intel64" name="linear backward float32" />
  <testcase classname="pairs.@numpy and @intel64" name="relu forward float32" />
  <testcase classname="pairs.@numpy and @intel64" name="relu backward float32" />
  <testcase classname="pairs.@numpy and mine.py" name="average_pooling_2d forward float16">
   <failure message="1 of 2 comparisons failed">average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16]</failure>
  </testcase>
  <testcase classname="pairs.@numpy and mine.py" name="average_pooling_2d forward float32">
   <failure message="1 of 2 comparisons failed">average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32]</failure>
  </testcase>
  <testcase classname="pairs.@numpy and mine.py" name="linear forward float32">
   <failure message="1 of 10 comparisons failed">linear/tokens[B=2,K=13,M=5,N=3,dtype=float32,values=normal]</failure>
  </testcase>
  <testcase classname="pairs.@numpy and mine.py" name="relu forward float16" />
  <testcase classname="pairs.@numpy and mine.py" name="relu forward float32" />
  <testcase classname="pairs.@numpy and mine.py" name="softmax forward float16" />
  <testcase classname="pairs.@numpy and mine.py" name="softmax forward float32" />
 </testsuite>
 <testsuite name="transfers" tests="4" failures="0" errors="0" skipped="0" time="1.185">
  <testcase classname="transfers" name="@intel64 to @intel64" time="0.377" />
  <testcase classname="transfers" name="@intel64 to @numpy" time="0.172" />
  <testcase classname="transfers" name="@numpy to @intel64" time="0.399" />
  <testcase classname="transfers" name="@numpy to @numpy" time="0.237" />
 </testsuite>
</testsuites>
