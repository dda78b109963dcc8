// The dialect that the kernels are written in, as CUDA C++ that needs no header. opencl.h defines the same names.
typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned int u32;
typedef unsigned long long u64;
typedef long long i64;

#define KERNEL extern "C" __global__ void __launch_bounds__(GROUP)
#define INLINE static __device__ __forceinline__
#define GLOBAL
#define SHARED __shared__
#define BY_VALUE const
#define GROUP_ID ((i64)blockIdx.x)
#define LOCAL_ID ((int)threadIdx.x)
#define BARRIER() __syncthreads()

INLINE u32 float_bits(float x) { return __float_as_uint(x); }
INLINE u64 double_bits(double x) { return __double_as_longlong(x); }
INLINE float bits_float(u32 bits) { return __uint_as_float(bits); }
INLINE double bits_double(u64 bits) { return __longlong_as_double(bits); }
INLINE float bits_half(u16 bits) {
    float x;
    asm("cvt.f32.f16 %0, %1;" : "=f"(x) : "h"(bits));
    return x;
}
INLINE u16 half_bits(float x) {
    u16 bits;
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(x));
    return bits;
}
