// Vectors of a program's float dtype, and the strips of an image that they cover.
typedef VECTOR(double) doubles;
typedef VECTOR(long) longs;
#if DTYPE == FLOAT64
typedef doubles reals;
#define to_reals(x) (x)
#else
typedef VECTOR(float) reals;
#define to_reals VECTOR(convert_float)
#endif
#define to_doubles VECTOR(convert_double)

// Lane i holds `first + i * step`.
INLINE longs sequence(i64 first, i64 step) {
    const i64 lanes[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return first + VECTOR(vload)(0, lanes) * step;
}

INLINE longs within(longs positions, i64 size) { return positions >= 0 && positions < size; }

// Lane i < length holds x[at + i * step], or 0 where that is outside the `size` elements of x. The caller masks the
// lanes that have run into another row, and ignores those from `length` on: that is quicker than not reading them.
INLINE doubles read_lanes(GLOBAL const stored* x, i64 size, i64 at, i64 step, i64 length) {
    real lanes[LANES];
#if SIZE(DTYPE) > 2
    if (at >= 0 && step <= 2 && at + LANES * step <= size) {
        if (step == 1) return to_doubles(VECTOR(vload)(0, (GLOBAL const real*)x + at));
        UNROLLED (int i = 0; i < LANES; i++) lanes[i] = load(x[at + 2 * i]);  // `.even` would crash oclgrind 21.10
        return to_doubles(VECTOR(vload)(0, lanes));
    }
#endif
    VECTOR(vstore)((reals)0, 0, lanes);
#pragma nounroll
    for (int i = 0; i < LANES && i < length; i++, at += step)
        if (at >= 0 && at < size) lanes[i] = load(x[at]);
    return to_doubles(VECTOR(vload)(0, lanes));
}

// Round the first `length` lanes into elements that lie `step` apart.
INLINE void write_lanes(GLOBAL stored* y, i64 step, i64 length, doubles values) {
#if SIZE(DTYPE) > 2
    if (step == 1 && length >= LANES) {
        VECTOR(vstore)(to_reals(values), 0, (GLOBAL real*)y);
        return;
    }
    real lanes[LANES];
    VECTOR(vstore)(to_reals(values), 0, lanes);
    for (int i = 0; i < LANES && i < length; i++) y[i * step] = store(lanes[i]);
#else
    double lanes[LANES];  // by way of float, they would be rounded twice
    VECTOR(vstore)(values, 0, lanes);
#pragma nounroll
    for (int i = 0; i < LANES && i < length; i++) y[i * step] = rounded(lanes[i]);
#endif
}

// A strip: `length` elements of one row of a packed (planes, height, width) array, from `at` on and `step` apart.
// Where `step` is the stride of the windows, the same taps fall on all of them, from windows that are neighbours.
typedef struct {
    i64 plane, row, column, at, length;
    i64 height, width, step;
    i64 row_start, phase, left;  // `phase` is column % step, and `left` counts the elements from here that have it
} Strip;

INLINE Strip starting_phase(Strip strip) {
    strip.column = strip.phase, strip.at = strip.row_start + strip.phase;
    strip.left = strip.step == 1 ? strip.width : (strip.width - strip.phase + strip.step - 1) / strip.step;
    strip.length = min(strip.left, (i64)LANES);
    return strip;
}

INLINE Strip first_strip(i64 height, i64 width, i64 step) {
    i64 line = (GROUP_ID * GROUP + width - 1) / width;
    return starting_phase((Strip){line / height, line % height, 0, 0, 0, height, width, step, line * width, 0, 0});
}

INLINE Strip next_strip(Strip strip) {
    if (strip.left > LANES) {
        strip.column += LANES * strip.step, strip.at += LANES * strip.step, strip.left -= LANES;
        strip.length = min(strip.left, (i64)LANES);
        return strip;
    }
    if (++strip.phase == min(strip.step, strip.width)) {
        strip.phase = 0, strip.row_start += strip.width;
        if (++strip.row == strip.height) strip.row = 0, strip.plane++;
    }
    return starting_phase(strip);
}

// The strips of the rows that start among the group's GROUP elements, out of `count`.
#define FOR_STRIPS(strip, count, height, width, step) \
    for (Strip strip = first_strip(height, width, step); strip.row_start < min(count, (GROUP_ID + 1) * GROUP); \
         strip = next_strip(strip))
