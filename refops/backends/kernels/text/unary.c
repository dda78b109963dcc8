// Functions of one float.

INLINE double binade(double x) {
    if (x == 0 || !isfinite(x)) return 1;
    return fmax(bits_double(double_bits(x) & 0x7ff0000000000000UL), LEAST_NORMAL);
}

INLINE real softplus(real x) {
    real small = exp(-fabs(x));
    return (x < 0 ? 0 : x) + (small < 0x1p-60f ? small : log1p(small));  // log1p may flush what it works out on the way
}

INLINE stored mapped(stored bits, int function) {
    stored sign_bit = (stored)1 << (8 * SIZE(DTYPE) - 1);
    real x = load(bits);
    switch (function) {
        case NEGATIVE: return bits ^ sign_bit;
        case ABSOLUTE: return bits & ~sign_bit;
        case SIGN: return x != x ? bits : (stored)(bits << 1) ? store(1) | (bits & sign_bit) : 0;
        case BINADE: return rounded(binade(exact(bits)));
        case EXP: return store(exp(x));
        case EXPM1: return store(expm1(x));
        case LOG: return store(log(x));
        case SQRT: return store(sqrt(x));
        case TANH: return store(tanh(x));
        case SIGMOID: return store(sigmoid(x));
        case SOFTPLUS: return store(softplus(x));
        default: return store(erfc(x));
    }
}

KERNEL unary(BY_VALUE Walk walk, GLOBAL stored* y, GLOBAL const stored* x, i64 function) {
    if (THREAD_ID >= walk.count) return;
    Place place = locate(&walk, THREAD_ID);
    y[place.at[0]] = mapped(x[place.at[1]], function);
}
