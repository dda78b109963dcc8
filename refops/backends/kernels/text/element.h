// The dtype that a program is compiled for. It is `stored` in memory, computed as `real`, and summed as double.
#if SIZE(DTYPE) == 2
typedef u16 stored;
#elif SIZE(DTYPE) == 4
typedef u32 stored;
#else
typedef u64 stored;
#endif

#if DTYPE == INT64
typedef u64 real;  // overflow wraps
typedef i64 ordered;
INLINE real load(stored x) { return x; }
INLINE stored store(real x) { return x; }
INLINE ordered exact(stored x) { return (i64)x; }
#else
#if DTYPE == FLOAT64
typedef double real;
#define LEAST_NORMAL 0x1p-1022
INLINE real load(stored x) { return bits_double(x); }
INLINE stored store(real x) { return double_bits(x); }
#else
typedef float real;
#define LEAST_NORMAL 0x1p-126
INLINE real load(stored x) { return bits_float(to_single(x, DTYPE)); }
INLINE stored store(real x) { return (stored)from_single(float_bits(x), DTYPE); }
#endif
typedef double ordered;
INLINE ordered exact(stored x) { return decode(x, DTYPE); }
INLINE stored rounded(double x) { return (stored)encode(x, DTYPE); }

// Whether `x` replaces an earlier maximum. NaN is greater than everything but NaN.
INLINE bool beats(double x, double best) { return best == best && !(x <= best); }

INLINE real sigmoid(real x) {
    real small = exp(-fabs(x));
    return (x >= 0 ? 1 : small) / (1 + small);
}
#endif
