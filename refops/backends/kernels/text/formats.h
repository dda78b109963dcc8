// Elements are unsigned integers in memory, so that moving one cannot change it. A dtype is its kind plus its size.
// CuPy flushes subnormal floats in every instruction, so the conversions here treat those as integers too.
#define KIND(dtype) ((dtype) & ~15)
#define SIZE(dtype) ((dtype) & 15)
#define MINUS_INFINITY bits_double(0xfff0000000000000UL)

INLINE u64 fetch(GLOBAL const void* array, i64 at, int dtype) {
    if (SIZE(dtype) == 4) return ((GLOBAL const u32*)array)[at];
    if (SIZE(dtype) == 2) return ((GLOBAL const u16*)array)[at];
    if (SIZE(dtype) == 8) return ((GLOBAL const u64*)array)[at];
    return ((GLOBAL const u8*)array)[at];
}

INLINE void put(GLOBAL void* array, i64 at, int dtype, u64 bits) {
    if (SIZE(dtype) == 4) ((GLOBAL u32*)array)[at] = (u32)bits;
    else if (SIZE(dtype) == 2) ((GLOBAL u16*)array)[at] = (u16)bits;
    else if (SIZE(dtype) == 8) ((GLOBAL u64*)array)[at] = bits;
    else ((GLOBAL u8*)array)[at] = (u8)bits;
}

// float16, bfloat16 or float32 to the bits of a float32, and back to nearest even.
INLINE u32 to_single(u32 bits, int dtype) {
    return dtype == FLOAT16 ? float_bits(bits_half((u16)bits)) : dtype == BFLOAT16 ? bits << 16 : bits;
}

INLINE u32 from_single(u32 bits, int dtype) {
    if (dtype == FLOAT16) return half_bits(bits_float(bits));
    if (dtype != BFLOAT16) return bits;
    bool is_nan = (bits & 0x7fffffff) > 0x7f800000;
    return is_nan ? bits >> 16 | 0x40 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

// The exact value of any float.
INLINE double decode(u64 bits, int dtype) {
    if (dtype == FLOAT64) return bits_double(bits);
    u32 single = to_single((u32)bits, dtype);
    if (single & 0x7f800000) return (double)bits_float(single);
    return (double)(single & 0x7fffff) * (single >> 31 ? -0x1p-149 : 0x1p-149);
}

// The nearest float of a dtype.
INLINE u64 encode(double x, int dtype) {
    if (dtype == FLOAT64) return double_bits(x);
    u32 sign = (u32)(double_bits(x) >> 63) << 31;
    u32 single = fabs(x) < 0x1p-126 ? sign | (u32)rint(fabs(x) * 0x1p149) : float_bits((float)x);
    if (dtype == FLOAT32) return single;
    // Round to odd on the way to half precision: two roundings to nearest could land on a false tie.
    double nearest = fabs(decode(single, FLOAT32));
    if (nearest > fabs(x)) single = (single - 1) | 1;
    else if (nearest < fabs(x)) single |= 1;
    return from_single(single, dtype);
}
