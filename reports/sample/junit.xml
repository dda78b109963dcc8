<?xml version="1.0" encoding="utf-8"?>
<testsuites name="refops" tests="668" failures="20" errors="0" skipped="320" time="0">
 <testsuite name="@intel64" tests="215" failures="0" errors="0" skipped="155" time="0">
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32] forward" time="0" />
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32] backward" time="0" />
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float16] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float16] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float16] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float32] forward" time="0" />
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float32] backward" time="0" />
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float32] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float16] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float16] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float16] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float32] forward" time="0" />
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float32] backward" time="0" />
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float32] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float16] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float16] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float16] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float32] forward" time="0">
   <skipped message="fallback: iDeep would count the overhang of ceil_mode as padding" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float32] backward" time="0">
   <skipped message="fallback: iDeep would count the overhang of ceil_mode as padding" />
  </testcase>
  <testcase classname="@intel64.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float32] double_backward" time="0">
   <skipped message="fallback: iDeep would count the overhang of ceil_mode as padding" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float16,stride=1] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float16,stride=1] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float16,stride=1] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float16,stride=[2,1]] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float16,stride=[2,1]] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float16,stride=[2,1]] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float32,stride=1] forward" time="0" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float32,stride=1] backward" time="0" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float32,stride=1] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float32,stride=[2,1]] forward" time="0" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float32,stride=[2,1]] backward" time="0" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float32,stride=[2,1]] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float16,stride=1] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float16,stride=1] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float16,stride=1] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float16,stride=[2,1]] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float16,stride=[2,1]] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float16,stride=[2,1]] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float32,stride=1] forward" time="0" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float32,stride=1] backward" time="0" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float32,stride=1] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float32,stride=[2,1]] forward" time="0" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float32,stride=[2,1]] backward" time="0" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float32,stride=[2,1]] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float16,stride=1] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float16,stride=1] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float16,stride=1] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float16,stride=[2,1]] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float16,stride=[2,1]] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float16,stride=[2,1]] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float32,stride=1] forward" time="0" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float32,stride=1] backward" time="0" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float32,stride=1] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float32,stride=[2,1]] forward" time="0" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float32,stride=[2,1]] backward" time="0" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float32,stride=[2,1]] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float16,stride=1] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float16,stride=1] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float16,stride=1] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float16,stride=[2,1]] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float16,stride=[2,1]] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float16,stride=[2,1]] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float32,stride=1] forward" time="0" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float32,stride=1] backward" time="0" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float32,stride=1] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float32,stride=[2,1]] forward" time="0" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float32,stride=[2,1]] backward" time="0" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float32,stride=[2,1]] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float16,stride=1] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float16,stride=1] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float16,stride=1] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float16,stride=[2,1]] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float16,stride=[2,1]] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float16,stride=[2,1]] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float32,stride=1] forward" time="0" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float32,stride=1] backward" time="0" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float32,stride=1] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float32,stride=[2,1]] forward" time="0" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float32,stride=[2,1]] backward" time="0" />
  <testcase classname="@intel64.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float32,stride=[2,1]] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=1,dtype=float16] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=1,dtype=float16] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=1,dtype=float16] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=1,dtype=float32] forward" time="0" />
  <testcase classname="@intel64.linear" name="linear/basic[K=1,dtype=float32] backward" time="0" />
  <testcase classname="@intel64.linear" name="linear/basic[K=1,dtype=float32] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=17,dtype=float16] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=17,dtype=float16] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=17,dtype=float16] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=17,dtype=float32] forward" time="0" />
  <testcase classname="@intel64.linear" name="linear/basic[K=17,dtype=float32] backward" time="0" />
  <testcase classname="@intel64.linear" name="linear/basic[K=17,dtype=float32] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=65,dtype=float16] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=65,dtype=float16] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=65,dtype=float16] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=65,dtype=float32] forward" time="0" />
  <testcase classname="@intel64.linear" name="linear/basic[K=65,dtype=float32] backward" time="0" />
  <testcase classname="@intel64.linear" name="linear/basic[K=65,dtype=float32] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=7,dtype=float16] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=7,dtype=float16] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=7,dtype=float16] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=7,dtype=float32] forward" time="0" />
  <testcase classname="@intel64.linear" name="linear/basic[K=7,dtype=float32] backward" time="0" />
  <testcase classname="@intel64.linear" name="linear/basic[K=7,dtype=float32] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=8,dtype=float16] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=8,dtype=float16] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=8,dtype=float16] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=8,dtype=float32] forward" time="0" />
  <testcase classname="@intel64.linear" name="linear/basic[K=8,dtype=float32] backward" time="0" />
  <testcase classname="@intel64.linear" name="linear/basic[K=8,dtype=float32] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=9,dtype=float16] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=9,dtype=float16] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=9,dtype=float16] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.linear" name="linear/basic[K=9,dtype=float32] forward" time="0" />
  <testcase classname="@intel64.linear" name="linear/basic[K=9,dtype=float32] backward" time="0" />
  <testcase classname="@intel64.linear" name="linear/basic[K=9,dtype=float32] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/empty[dtype=float16] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/empty[dtype=float16] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/empty[dtype=float16] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/empty[dtype=float32] forward" time="0">
   <skipped message="fallback: iDeep takes no empty arrays" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/empty[dtype=float32] backward" time="0">
   <skipped message="fallback: iDeep takes no empty arrays" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/empty[dtype=float32] double_backward" time="0">
   <skipped message="fallback: iDeep takes no empty arrays" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/integers-are-refused raises" time="0" />
  <testcase classname="@intel64.relu" name="relu/kink[dtype=float16] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/kink[dtype=float16] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/kink[dtype=float16] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/kink[dtype=float32] forward" time="0" />
  <testcase classname="@intel64.relu" name="relu/kink[dtype=float32] backward" time="0" />
  <testcase classname="@intel64.relu" name="relu/kink[dtype=float32] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float16,layout=channels_last] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float16,layout=channels_last] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float16,layout=channels_last] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float16,layout=contiguous] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float16,layout=contiguous] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float16,layout=contiguous] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float16,layout=reversed] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float16,layout=reversed] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float16,layout=reversed] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float16,layout=stepped] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float16,layout=stepped] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float16,layout=stepped] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float32,layout=channels_last] forward" time="0" />
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float32,layout=channels_last] backward" time="0" />
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float32,layout=channels_last] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float32,layout=contiguous] forward" time="0" />
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float32,layout=contiguous] backward" time="0" />
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float32,layout=contiguous] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float32,layout=reversed] forward" time="0" />
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float32,layout=reversed] backward" time="0" />
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float32,layout=reversed] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float32,layout=stepped] forward" time="0" />
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float32,layout=stepped] backward" time="0" />
  <testcase classname="@intel64.relu" name="relu/layouts[dtype=float32,layout=stepped] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/lengths[N=1,dtype=float16] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/lengths[N=1,dtype=float16] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/lengths[N=1,dtype=float16] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/lengths[N=1,dtype=float32] forward" time="0" />
  <testcase classname="@intel64.relu" name="relu/lengths[N=1,dtype=float32] backward" time="0" />
  <testcase classname="@intel64.relu" name="relu/lengths[N=1,dtype=float32] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/lengths[N=17,dtype=float16] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/lengths[N=17,dtype=float16] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/lengths[N=17,dtype=float16] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/lengths[N=17,dtype=float32] forward" time="0" />
  <testcase classname="@intel64.relu" name="relu/lengths[N=17,dtype=float32] backward" time="0" />
  <testcase classname="@intel64.relu" name="relu/lengths[N=17,dtype=float32] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/lengths[N=67,dtype=float16] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/lengths[N=67,dtype=float16] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/lengths[N=67,dtype=float16] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/lengths[N=67,dtype=float32] forward" time="0" />
  <testcase classname="@intel64.relu" name="relu/lengths[N=67,dtype=float32] backward" time="0" />
  <testcase classname="@intel64.relu" name="relu/lengths[N=67,dtype=float32] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/lengths[N=7,dtype=float16] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/lengths[N=7,dtype=float16] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/lengths[N=7,dtype=float16] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/lengths[N=7,dtype=float32] forward" time="0" />
  <testcase classname="@intel64.relu" name="relu/lengths[N=7,dtype=float32] backward" time="0" />
  <testcase classname="@intel64.relu" name="relu/lengths[N=7,dtype=float32] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/minus-infinity[dtype=float16] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/minus-infinity[dtype=float32] forward" time="0">
   <skipped message="known: iDeep's relu multiplies negative input by 0, so it gives NaN for -inf" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/nan[dtype=float16] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/nan[dtype=float32] forward" time="0" />
  <testcase classname="@intel64.relu" name="relu/scalar[dtype=float16] forward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/scalar[dtype=float16] backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/scalar[dtype=float16] double_backward" time="0">
   <skipped message="fallback: iDeep has no float16 kernels" />
  </testcase>
  <testcase classname="@intel64.relu" name="relu/scalar[dtype=float32] forward" time="0" />
  <testcase classname="@intel64.relu" name="relu/scalar[dtype=float32] backward" time="0" />
  <testcase classname="@intel64.relu" name="relu/scalar[dtype=float32] double_backward" time="0">
   <skipped message="fallback: a native backward kernel cannot be differentiated again" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=1,dtype=float16] forward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=1,dtype=float16] backward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=1,dtype=float16] double_backward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=1,dtype=float32] forward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=1,dtype=float32] backward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=1,dtype=float32] double_backward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=300,dtype=float16] forward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=300,dtype=float16] backward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=300,dtype=float16] double_backward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=300,dtype=float32] forward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=300,dtype=float32] backward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=300,dtype=float32] double_backward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=33,dtype=float16] forward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=33,dtype=float16] backward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=33,dtype=float16] double_backward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=33,dtype=float32] forward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=33,dtype=float32] backward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=33,dtype=float32] double_backward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=7,dtype=float16] forward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=7,dtype=float16] backward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=7,dtype=float16] double_backward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=7,dtype=float32] forward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=7,dtype=float32] backward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
  <testcase classname="@intel64.softmax" name="softmax/widths[N=7,dtype=float32] double_backward" time="0">
   <skipped message="fallback: @intel64 has no softmax kernel" />
  </testcase>
 </testsuite>
 <testsuite name="@numpy" tests="215" failures="0" errors="0" skipped="0" time="0">
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16] forward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16] backward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16] double_backward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32] forward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32] backward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32] double_backward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float16] forward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float16] backward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float16] double_backward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float32] forward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float32] backward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float32] double_backward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float16] forward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float16] backward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float16] double_backward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float32] forward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float32] backward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float32] double_backward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float16] forward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float16] backward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float16] double_backward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float32] forward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float32] backward" time="0" />
  <testcase classname="@numpy.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float32] double_backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float16,stride=1] forward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float16,stride=1] backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float16,stride=1] double_backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float16,stride=[2,1]] forward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float16,stride=[2,1]] backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float16,stride=[2,1]] double_backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float32,stride=1] forward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float32,stride=1] backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float32,stride=1] double_backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float32,stride=[2,1]] forward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float32,stride=[2,1]] backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float32,stride=[2,1]] double_backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float16,stride=1] forward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float16,stride=1] backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float16,stride=1] double_backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float16,stride=[2,1]] forward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float16,stride=[2,1]] backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float16,stride=[2,1]] double_backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float32,stride=1] forward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float32,stride=1] backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float32,stride=1] double_backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float32,stride=[2,1]] forward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float32,stride=[2,1]] backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float32,stride=[2,1]] double_backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float16,stride=1] forward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float16,stride=1] backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float16,stride=1] double_backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float16,stride=[2,1]] forward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float16,stride=[2,1]] backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float16,stride=[2,1]] double_backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float32,stride=1] forward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float32,stride=1] backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float32,stride=1] double_backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float32,stride=[2,1]] forward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float32,stride=[2,1]] backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float32,stride=[2,1]] double_backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float16,stride=1] forward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float16,stride=1] backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float16,stride=1] double_backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float16,stride=[2,1]] forward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float16,stride=[2,1]] backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float16,stride=[2,1]] double_backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float32,stride=1] forward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float32,stride=1] backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float32,stride=1] double_backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float32,stride=[2,1]] forward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float32,stride=[2,1]] backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float32,stride=[2,1]] double_backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float16,stride=1] forward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float16,stride=1] backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float16,stride=1] double_backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float16,stride=[2,1]] forward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float16,stride=[2,1]] backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float16,stride=[2,1]] double_backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float32,stride=1] forward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float32,stride=1] backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float32,stride=1] double_backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float32,stride=[2,1]] forward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float32,stride=[2,1]] backward" time="0" />
  <testcase classname="@numpy.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float32,stride=[2,1]] double_backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=1,dtype=float16] forward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=1,dtype=float16] backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=1,dtype=float16] double_backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=1,dtype=float32] forward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=1,dtype=float32] backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=1,dtype=float32] double_backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=17,dtype=float16] forward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=17,dtype=float16] backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=17,dtype=float16] double_backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=17,dtype=float32] forward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=17,dtype=float32] backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=17,dtype=float32] double_backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=65,dtype=float16] forward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=65,dtype=float16] backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=65,dtype=float16] double_backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=65,dtype=float32] forward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=65,dtype=float32] backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=65,dtype=float32] double_backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=7,dtype=float16] forward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=7,dtype=float16] backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=7,dtype=float16] double_backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=7,dtype=float32] forward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=7,dtype=float32] backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=7,dtype=float32] double_backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=8,dtype=float16] forward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=8,dtype=float16] backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=8,dtype=float16] double_backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=8,dtype=float32] forward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=8,dtype=float32] backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=8,dtype=float32] double_backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=9,dtype=float16] forward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=9,dtype=float16] backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=9,dtype=float16] double_backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=9,dtype=float32] forward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=9,dtype=float32] backward" time="0" />
  <testcase classname="@numpy.linear" name="linear/basic[K=9,dtype=float32] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/empty[dtype=float16] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/empty[dtype=float16] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/empty[dtype=float16] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/empty[dtype=float32] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/empty[dtype=float32] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/empty[dtype=float32] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/integers-are-refused raises" time="0" />
  <testcase classname="@numpy.relu" name="relu/kink[dtype=float16] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/kink[dtype=float16] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/kink[dtype=float16] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/kink[dtype=float32] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/kink[dtype=float32] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/kink[dtype=float32] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float16,layout=channels_last] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float16,layout=channels_last] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float16,layout=channels_last] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float16,layout=contiguous] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float16,layout=contiguous] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float16,layout=contiguous] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float16,layout=reversed] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float16,layout=reversed] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float16,layout=reversed] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float16,layout=stepped] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float16,layout=stepped] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float16,layout=stepped] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float32,layout=channels_last] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float32,layout=channels_last] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float32,layout=channels_last] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float32,layout=contiguous] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float32,layout=contiguous] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float32,layout=contiguous] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float32,layout=reversed] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float32,layout=reversed] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float32,layout=reversed] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float32,layout=stepped] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float32,layout=stepped] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/layouts[dtype=float32,layout=stepped] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=1,dtype=float16] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=1,dtype=float16] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=1,dtype=float16] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=1,dtype=float32] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=1,dtype=float32] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=1,dtype=float32] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=17,dtype=float16] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=17,dtype=float16] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=17,dtype=float16] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=17,dtype=float32] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=17,dtype=float32] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=17,dtype=float32] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=67,dtype=float16] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=67,dtype=float16] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=67,dtype=float16] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=67,dtype=float32] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=67,dtype=float32] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=67,dtype=float32] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=7,dtype=float16] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=7,dtype=float16] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=7,dtype=float16] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=7,dtype=float32] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=7,dtype=float32] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/lengths[N=7,dtype=float32] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/minus-infinity[dtype=float16] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/minus-infinity[dtype=float32] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/nan[dtype=float16] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/nan[dtype=float32] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/scalar[dtype=float16] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/scalar[dtype=float16] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/scalar[dtype=float16] double_backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/scalar[dtype=float32] forward" time="0" />
  <testcase classname="@numpy.relu" name="relu/scalar[dtype=float32] backward" time="0" />
  <testcase classname="@numpy.relu" name="relu/scalar[dtype=float32] double_backward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=1,dtype=float16] forward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=1,dtype=float16] backward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=1,dtype=float16] double_backward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=1,dtype=float32] forward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=1,dtype=float32] backward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=1,dtype=float32] double_backward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=300,dtype=float16] forward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=300,dtype=float16] backward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=300,dtype=float16] double_backward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=300,dtype=float32] forward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=300,dtype=float32] backward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=300,dtype=float32] double_backward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=33,dtype=float16] forward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=33,dtype=float16] backward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=33,dtype=float16] double_backward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=33,dtype=float32] forward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=33,dtype=float32] backward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=33,dtype=float32] double_backward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=7,dtype=float16] forward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=7,dtype=float16] backward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=7,dtype=float16] double_backward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=7,dtype=float32] forward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=7,dtype=float32] backward" time="0" />
  <testcase classname="@numpy.softmax" name="softmax/widths[N=7,dtype=float32] double_backward" time="0" />
 </testsuite>
 <testsuite name="mine.py" tests="215" failures="14" errors="0" skipped="165" time="0">
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16] forward" time="0">
   <failure message="fail: y[1,1,0,0] = -0.106, expected -0.211 ± 3.2e-05 (3,300 x the allowed error)">fail: y[1,1,0,0] = -0.106, expected -0.211 ± 3.2e-05 (3,300 x the allowed error)
rerun: refops run --case 'average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16]' -b mine.py</failure>
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32] forward" time="0">
   <failure message="fail: y[1,1,0,0] = -0.31, expected -0.62 ± 1.4e-06 (220,000 x the allowed error)">FAIL mine.py  average_pooling_2d  forward  float16, float32   2 cases
  y[1,1,0,0] = -0.31, expected -0.62 ± 1.4e-06 (220,000 x the allowed error)
  fails when pad is 1; passes when pad is 0
  and when count_pad is false; passes when count_pad is true
  ksize, stride, dtype and layout make no difference
  smallest: x (1,1,1,2), ksize=[3, 4], pad=1, count_pad=false, float32
  rerun: refops run failures/average_pooling_2d-1.yaml -b mine.py</failure>
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float16] forward" time="0" />
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float16] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float16] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float32] forward" time="0" />
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float32] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=false,count_pad=true,dtype=float32] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float16] forward" time="0">
   <skipped message="unsupported: average_pooling_2d does not name the attribute ceil_mode" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float16] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float16] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float32] forward" time="0">
   <skipped message="unsupported: average_pooling_2d does not name the attribute ceil_mode" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float32] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=false,dtype=float32] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float16] forward" time="0">
   <skipped message="unsupported: average_pooling_2d does not name the attribute ceil_mode" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float16] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float16] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float32] forward" time="0">
   <skipped message="unsupported: average_pooling_2d does not name the attribute ceil_mode" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float32] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.average_pooling_2d" name="average_pooling_2d/geometry[ceil_mode=true,count_pad=true,dtype=float32] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float16,stride=1] forward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float16,stride=1] backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float16,stride=1] double_backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float16,stride=[2,1]] forward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float16,stride=[2,1]] backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float16,stride=[2,1]] double_backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float32,stride=1] forward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float32,stride=1] backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float32,stride=1] double_backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float32,stride=[2,1]] forward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float32,stride=[2,1]] backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=1,dtype=float32,stride=[2,1]] double_backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float16,stride=1] forward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float16,stride=1] backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float16,stride=1] double_backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float16,stride=[2,1]] forward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float16,stride=[2,1]] backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float16,stride=[2,1]] double_backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float32,stride=1] forward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float32,stride=1] backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float32,stride=1] double_backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float32,stride=[2,1]] forward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float32,stride=[2,1]] backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=17,dtype=float32,stride=[2,1]] double_backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float16,stride=1] forward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float16,stride=1] backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float16,stride=1] double_backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float16,stride=[2,1]] forward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float16,stride=[2,1]] backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float16,stride=[2,1]] double_backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float32,stride=1] forward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float32,stride=1] backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float32,stride=1] double_backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float32,stride=[2,1]] forward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float32,stride=[2,1]] backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=7,dtype=float32,stride=[2,1]] double_backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float16,stride=1] forward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float16,stride=1] backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float16,stride=1] double_backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float16,stride=[2,1]] forward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float16,stride=[2,1]] backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float16,stride=[2,1]] double_backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float32,stride=1] forward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float32,stride=1] backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float32,stride=1] double_backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float32,stride=[2,1]] forward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float32,stride=[2,1]] backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=8,dtype=float32,stride=[2,1]] double_backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float16,stride=1] forward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float16,stride=1] backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float16,stride=1] double_backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float16,stride=[2,1]] forward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float16,stride=[2,1]] backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float16,stride=[2,1]] double_backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float32,stride=1] forward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float32,stride=1] backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float32,stride=1] double_backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float32,stride=[2,1]] forward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float32,stride=[2,1]] backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.convolution_2d" name="convolution_2d/channel-tails[C=9,dtype=float32,stride=[2,1]] double_backward" time="0">
   <skipped message="unsupported: the file does not define the op" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=1,dtype=float16] forward" time="0">
   <failure message="fail: y[2,4] = -0.105, expected 0.489 ± 3.1e-05 (19,000 x the allowed error)">fail: y[2,4] = -0.105, expected 0.489 ± 3.1e-05 (19,000 x the allowed error)
rerun: refops run --case 'linear/basic[K=1,dtype=float16]' -b mine.py</failure>
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=1,dtype=float16] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=1,dtype=float16] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=1,dtype=float32] forward" time="0">
   <failure message="fail: y[1,4] = 0.311, expected 0.96 ± 4e-07 (1,600,000 x the allowed error)">fail: y[1,4] = 0.311, expected 0.96 ± 4e-07 (1,600,000 x the allowed error)
rerun: refops run --case 'linear/basic[K=1,dtype=float32]' -b mine.py</failure>
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=1,dtype=float32] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=1,dtype=float32] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=17,dtype=float16] forward" time="0">
   <failure message="fail: y[1,4] = -0.42, expected -0.321 ± 0.00015 (680 x the allowed error); behaves like float16 accumulation (narrow); if that is intended, declare PRECISION = {&quot;linear&quot;: &quot;narrow&quot;}">fail: y[1,4] = -0.42, expected -0.321 ± 0.00015 (680 x the allowed error); behaves like float16 accumulation (narrow); if that is intended, declare PRECISION = {"linear": "narrow"}
rerun: refops run --case 'linear/basic[K=17,dtype=float16]' -b mine.py</failure>
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=17,dtype=float16] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=17,dtype=float16] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=17,dtype=float32] forward" time="0">
   <failure message="fail: y[2,4] = -1.27, expected -1.42 ± 1e-05 (15,000 x the allowed error)">fail: y[2,4] = -1.27, expected -1.42 ± 1e-05 (15,000 x the allowed error)
rerun: refops run --case 'linear/basic[K=17,dtype=float32]' -b mine.py</failure>
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=17,dtype=float32] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=17,dtype=float32] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=65,dtype=float16] forward" time="0">
   <failure message="fail: y[2,4] = 1.98, expected 0.767 ± 0.00083 (1,500 x the allowed error); float16 accumulation could explain it, but at narrow the bound is too wide to tell">fail: y[2,4] = 1.98, expected 0.767 ± 0.00083 (1,500 x the allowed error); float16 accumulation could explain it, but at narrow the bound is too wide to tell
rerun: refops run --case 'linear/basic[K=65,dtype=float16]' -b mine.py</failure>
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=65,dtype=float16] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=65,dtype=float16] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=65,dtype=float32] forward" time="0">
   <failure message="fail: y[0,4] = 4.71, expected 5.42 ± 0.0003 (2,300 x the allowed error)">fail: y[0,4] = 4.71, expected 5.42 ± 0.0003 (2,300 x the allowed error)
rerun: refops run --case 'linear/basic[K=65,dtype=float32]' -b mine.py</failure>
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=65,dtype=float32] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=65,dtype=float32] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=7,dtype=float16] forward" time="0">
   <failure message="fail: y[2,4] = 0.62, expected 0.144 ± 0.00025 (1,900 x the allowed error)">fail: y[2,4] = 0.62, expected 0.144 ± 0.00025 (1,900 x the allowed error)
rerun: refops run --case 'linear/basic[K=7,dtype=float16]' -b mine.py</failure>
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=7,dtype=float16] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=7,dtype=float16] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=7,dtype=float32] forward" time="0">
   <failure message="fail: y[2,4] = -0.39495, expected -0.39192 ± 3e-06 (1,000 x the allowed error); behaves like TF32 products (tf32); if that is intended, declare PRECISION = {&quot;linear&quot;: &quot;tf32&quot;}">fail: y[2,4] = -0.39495, expected -0.39192 ± 3e-06 (1,000 x the allowed error); behaves like TF32 products (tf32); if that is intended, declare PRECISION = {"linear": "tf32"}
rerun: refops run --case 'linear/basic[K=7,dtype=float32]' -b mine.py</failure>
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=7,dtype=float32] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=7,dtype=float32] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=8,dtype=float16] forward" time="0">
   <failure message="fail: y[0,4] = -0.539, expected 0.457 ± 0.00025 (4,000 x the allowed error)">fail: y[0,4] = -0.539, expected 0.457 ± 0.00025 (4,000 x the allowed error)
rerun: refops run --case 'linear/basic[K=8,dtype=float16]' -b mine.py</failure>
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=8,dtype=float16] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=8,dtype=float16] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=8,dtype=float32] forward" time="0">
   <failure message="fail: y[2,4] = -1.58, expected -2.63 ± 5.3e-06 (200,000 x the allowed error)">FAIL mine.py  linear  forward  float16, float32   12 cases
  y[2,4] = -1.58, expected -2.63 ± 5.3e-06 (200,000 x the allowed error)
  fails when b is given; passes when b is absent
  and when M (W.shape[0]) is 1, 2, 3, 5, 6, 7, 9, 17 or 33; passes when M is 8 or 16
  dtype and layout make no difference
  smallest: x (1,1), W (1,1), b (1), float32
  rerun: refops run failures/linear-1.yaml -b mine.py</failure>
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=8,dtype=float32] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=8,dtype=float32] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=9,dtype=float16] forward" time="0">
   <failure message="fail: y[1,4] = 1.34, expected 2.35 ± 0.0005 (2,000 x the allowed error)">fail: y[1,4] = 1.34, expected 2.35 ± 0.0005 (2,000 x the allowed error)
rerun: refops run --case 'linear/basic[K=9,dtype=float16]' -b mine.py</failure>
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=9,dtype=float16] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=9,dtype=float16] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=9,dtype=float32] forward" time="0">
   <failure message="fail: y[2,4] = -2.5, expected -0.958 ± 7.6e-06 (200,000 x the allowed error)">fail: y[2,4] = -2.5, expected -0.958 ± 7.6e-06 (200,000 x the allowed error)
rerun: refops run --case 'linear/basic[K=9,dtype=float32]' -b mine.py</failure>
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=9,dtype=float32] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.linear" name="linear/basic[K=9,dtype=float32] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/empty[dtype=float16] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/empty[dtype=float16] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/empty[dtype=float16] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/empty[dtype=float32] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/empty[dtype=float32] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/empty[dtype=float32] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/integers-are-refused raises" time="0">
   <skipped message="unsupported: a file gets only valid cases" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/kink[dtype=float16] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/kink[dtype=float16] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/kink[dtype=float16] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/kink[dtype=float32] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/kink[dtype=float32] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/kink[dtype=float32] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float16,layout=channels_last] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float16,layout=channels_last] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float16,layout=channels_last] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float16,layout=contiguous] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float16,layout=contiguous] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float16,layout=contiguous] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float16,layout=reversed] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float16,layout=reversed] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float16,layout=reversed] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float16,layout=stepped] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float16,layout=stepped] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float16,layout=stepped] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float32,layout=channels_last] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float32,layout=channels_last] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float32,layout=channels_last] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float32,layout=contiguous] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float32,layout=contiguous] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float32,layout=contiguous] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float32,layout=reversed] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float32,layout=reversed] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float32,layout=reversed] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float32,layout=stepped] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float32,layout=stepped] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/layouts[dtype=float32,layout=stepped] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/lengths[N=1,dtype=float16] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/lengths[N=1,dtype=float16] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/lengths[N=1,dtype=float16] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/lengths[N=1,dtype=float32] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/lengths[N=1,dtype=float32] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/lengths[N=1,dtype=float32] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/lengths[N=17,dtype=float16] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/lengths[N=17,dtype=float16] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/lengths[N=17,dtype=float16] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/lengths[N=17,dtype=float32] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/lengths[N=17,dtype=float32] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/lengths[N=17,dtype=float32] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/lengths[N=67,dtype=float16] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/lengths[N=67,dtype=float16] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/lengths[N=67,dtype=float16] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/lengths[N=67,dtype=float32] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/lengths[N=67,dtype=float32] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/lengths[N=67,dtype=float32] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/lengths[N=7,dtype=float16] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/lengths[N=7,dtype=float16] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/lengths[N=7,dtype=float16] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/lengths[N=7,dtype=float32] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/lengths[N=7,dtype=float32] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/lengths[N=7,dtype=float32] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/minus-infinity[dtype=float16] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/minus-infinity[dtype=float32] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/nan[dtype=float16] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/nan[dtype=float32] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/scalar[dtype=float16] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/scalar[dtype=float16] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/scalar[dtype=float16] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/scalar[dtype=float32] forward" time="0" />
  <testcase classname="mine.py.relu" name="relu/scalar[dtype=float32] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.relu" name="relu/scalar[dtype=float32] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/widths[N=1,dtype=float16] forward" time="0" />
  <testcase classname="mine.py.softmax" name="softmax/widths[N=1,dtype=float16] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/widths[N=1,dtype=float16] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/widths[N=1,dtype=float32] forward" time="0" />
  <testcase classname="mine.py.softmax" name="softmax/widths[N=1,dtype=float32] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/widths[N=1,dtype=float32] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/widths[N=300,dtype=float16] forward" time="0" />
  <testcase classname="mine.py.softmax" name="softmax/widths[N=300,dtype=float16] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/widths[N=300,dtype=float16] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/widths[N=300,dtype=float32] forward" time="0" />
  <testcase classname="mine.py.softmax" name="softmax/widths[N=300,dtype=float32] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/widths[N=300,dtype=float32] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/widths[N=33,dtype=float16] forward" time="0" />
  <testcase classname="mine.py.softmax" name="softmax/widths[N=33,dtype=float16] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/widths[N=33,dtype=float16] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/widths[N=33,dtype=float32] forward" time="0" />
  <testcase classname="mine.py.softmax" name="softmax/widths[N=33,dtype=float32] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/widths[N=33,dtype=float32] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/widths[N=7,dtype=float16] forward" time="0" />
  <testcase classname="mine.py.softmax" name="softmax/widths[N=7,dtype=float16] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/widths[N=7,dtype=float16] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/widths[N=7,dtype=float32] forward" time="0" />
  <testcase classname="mine.py.softmax" name="softmax/widths[N=7,dtype=float32] backward" time="0">
   <skipped message="unsupported: the file has no backward function" />
  </testcase>
  <testcase classname="mine.py.softmax" name="softmax/widths[N=7,dtype=float32] double_backward" time="0">
   <skipped message="unsupported: double backward needs autograd to serve for backward" />
  </testcase>
 </testsuite>
 <testsuite name="pairs" tests="19" failures="6" errors="0" skipped="0" time="0">
  <testcase classname="pairs.@intel64 and mine.py" name="average_pooling_2d forward float32" time="0">
   <failure message="1 of 2 comparisons failed">average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32]</failure>
  </testcase>
  <testcase classname="pairs.@intel64 and mine.py" name="linear forward float32" time="0">
   <failure message="6 of 6 comparisons failed">linear/basic[K=1,dtype=float32]
linear/basic[K=17,dtype=float32]
linear/basic[K=65,dtype=float32]
linear/basic[K=7,dtype=float32]
linear/basic[K=8,dtype=float32]
linear/basic[K=9,dtype=float32]</failure>
  </testcase>
  <testcase classname="pairs.@intel64 and mine.py" name="relu forward float32" time="0" />
  <testcase classname="pairs.@numpy and @intel64" name="average_pooling_2d forward float32" time="0" />
  <testcase classname="pairs.@numpy and @intel64" name="average_pooling_2d backward float32" time="0" />
  <testcase classname="pairs.@numpy and @intel64" name="convolution_2d forward float32" time="0" />
  <testcase classname="pairs.@numpy and @intel64" name="convolution_2d backward float32" time="0" />
  <testcase classname="pairs.@numpy and @intel64" name="linear forward float32" time="0" />
  <testcase classname="pairs.@numpy and @intel64" name="linear backward float32" time="0" />
  <testcase classname="pairs.@numpy and @intel64" name="relu forward float32" time="0" />
  <testcase classname="pairs.@numpy and @intel64" name="relu backward float32" time="0" />
  <testcase classname="pairs.@numpy and mine.py" name="average_pooling_2d forward float16" time="0">
   <failure message="1 of 2 comparisons failed">average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float16]</failure>
  </testcase>
  <testcase classname="pairs.@numpy and mine.py" name="average_pooling_2d forward float32" time="0">
   <failure message="1 of 2 comparisons failed">average_pooling_2d/geometry[ceil_mode=false,count_pad=false,dtype=float32]</failure>
  </testcase>
  <testcase classname="pairs.@numpy and mine.py" name="linear forward float16" time="0">
   <failure message="6 of 6 comparisons failed">linear/basic[K=1,dtype=float16]
linear/basic[K=17,dtype=float16]
linear/basic[K=65,dtype=float16]
linear/basic[K=7,dtype=float16]
linear/basic[K=8,dtype=float16]
linear/basic[K=9,dtype=float16]</failure>
  </testcase>
  <testcase classname="pairs.@numpy and mine.py" name="linear forward float32" time="0">
   <failure message="6 of 6 comparisons failed">linear/basic[K=1,dtype=float32]
linear/basic[K=17,dtype=float32]
linear/basic[K=65,dtype=float32]
linear/basic[K=7,dtype=float32]
linear/basic[K=8,dtype=float32]
linear/basic[K=9,dtype=float32]</failure>
  </testcase>
  <testcase classname="pairs.@numpy and mine.py" name="relu forward float16" time="0" />
  <testcase classname="pairs.@numpy and mine.py" name="relu forward float32" time="0" />
  <testcase classname="pairs.@numpy and mine.py" name="softmax forward float16" time="0" />
  <testcase classname="pairs.@numpy and mine.py" name="softmax forward float32" time="0" />
 </testsuite>
 <testsuite name="transfers" tests="4" failures="0" errors="0" skipped="0" time="0">
  <testcase classname="transfers" name="@intel64 to @intel64" time="0" />
  <testcase classname="transfers" name="@intel64 to @numpy" time="0" />
  <testcase classname="transfers" name="@numpy to @intel64" time="0" />
  <testcase classname="transfers" name="@numpy to @numpy" time="0" />
 </testsuite>
</testsuites>
