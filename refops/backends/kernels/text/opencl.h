// The dialect that the kernels are written in, as OpenCL C 1.2. cuda.h defines the same names.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

typedef uchar u8;
typedef ushort u16;
typedef uint u32;
typedef ulong u64;
typedef long i64;

#define KERNEL __kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void
#define INLINE static
#define GLOBAL __global
#define SHARED __local
#define BY_VALUE const
#define GROUP_ID ((i64)get_group_id(0))
#define LOCAL_ID ((int)get_local_id(0))
#define BARRIER() barrier(CLK_LOCAL_MEM_FENCE)

INLINE u32 float_bits(float x) { return as_uint(x); }
INLINE u64 double_bits(double x) { return as_ulong(x); }
INLINE float bits_float(u32 bits) { return as_float(bits); }
INLINE double bits_double(u64 bits) { return as_double(bits); }
INLINE float bits_half(u16 bits) { return vload_half(0, (const half*)&bits); }
INLINE u16 half_bits(float x) {
    u16 bits;
    vstore_half_rte(x, 0, (half*)&bits);
    return bits;
}
