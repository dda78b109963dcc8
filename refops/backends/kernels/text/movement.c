// Kernels that move or convert elements. The dtype is an argument, so one program serves them all.

KERNEL clear(GLOBAL void* y, i64 count, i64 dtype) {
    if (THREAD_ID < count) put(y, THREAD_ID, dtype, 0);
}

KERNEL copy(BY_VALUE Walk walk, GLOBAL void* y, GLOBAL const void* x, i64 dtype) {
    if (THREAD_ID >= walk.count) return;
    Place place = locate(&walk, THREAD_ID);
    put(y, place.at[0], dtype, fetch(x, place.at[1], dtype));
}

INLINE u64 from_float(u64 bits, int source, int target) {
    if (KIND(target) >= FLOATING && SIZE(source) < 8 && SIZE(target) < 8)
        return from_single(to_single((u32)bits, source), target);
    double x = decode(bits, source);
    if (KIND(target) >= FLOATING) return encode(x, target);
    if (KIND(target) == BOOLEAN) return x != 0;
    if (!(x >= -0x1p63 && x < 0x1p64)) return 0;  // C leaves these undefined
    return x < 0 ? (u64)(i64)x : (u64)x;
}

INLINE u64 from_integer(u64 bits, int source, int target) {
    if (KIND(source) == BOOLEAN || KIND(target) == BOOLEAN) bits = bits != 0;
    bool is_negative = KIND(source) == SIGNED && bits >> (8 * SIZE(source) - 1);
    if (is_negative) bits |= ~(u64)0 << (8 * SIZE(source) - 1);
    if (KIND(target) < FLOATING) return bits;
    u64 magnitude = is_negative ? 0 - bits : bits;
    if (target != FLOAT64 && magnitude >> 53 && magnitude & 0x7ff)
        magnitude = (magnitude >> 11 | 1) << 11;  // round to odd, which a double then holds
    return encode(is_negative ? -(double)magnitude : (double)magnitude, target);
}

KERNEL convert(BY_VALUE Walk walk, GLOBAL void* y, GLOBAL const void* x, i64 source, i64 target) {
    if (THREAD_ID >= walk.count) return;
    Place place = locate(&walk, THREAD_ID);
    u64 bits = fetch(x, place.at[1], source);
    bits = KIND(source) >= FLOATING ? from_float(bits, source, target) : from_integer(bits, source, target);
    put(y, place.at[0], target, bits);
}

KERNEL where(BY_VALUE Walk walk, GLOBAL void* y, GLOBAL const u8* condition, GLOBAL const void* a,
             GLOBAL const void* b, i64 dtype) {
    if (THREAD_ID >= walk.count) return;
    Place place = locate(&walk, THREAD_ID);
    put(y, place.at[0], dtype, condition[place.at[1]] ? fetch(a, place.at[2], dtype) : fetch(b, place.at[3], dtype));
}

// The walk stays at the start of each row of x, whose elements are `step` apart.
KERNEL gather(BY_VALUE Walk walk, GLOBAL void* y, GLOBAL const void* x, GLOBAL const i64* index, i64 step, i64 dtype) {
    if (THREAD_ID >= walk.count) return;
    Place place = locate(&walk, THREAD_ID);
    put(y, place.at[0], dtype, fetch(x, place.at[1] + index[place.at[2]] * step, dtype));
}

// A thread for each window of each channel.
KERNEL unfold(GLOBAL void* y, GLOBAL const void* x, i64 count, BY_VALUE Window window, i64 dtype, i64 padding) {
    if (THREAD_ID >= count) return;
    Slide depth = window.depth, rows = window.rows, columns = window.columns;
    i64 windows = depth.out * rows.out * columns.out, channel = THREAD_ID / windows, number = THREAD_ID % windows;
    i64 od = number / columns.out / rows.out, oh = number / columns.out % rows.out, ow = number % columns.out;
    i64 at = channel * depth.ksize * rows.ksize * columns.ksize * windows + number;
    for (i64 kd = 0; kd < depth.ksize; kd++) {
        for (i64 kh = 0; kh < rows.ksize; kh++) {
            i64 d = tap_position(depth, od, kd), h = tap_position(rows, oh, kh);
            i64 row = ((channel * depth.size + d) * rows.size + h) * columns.size;
            for (i64 kw = 0; kw < columns.ksize; kw++, at += windows) {
                i64 w = tap_position(columns, ow, kw);
                bool is_real = inside(depth, d) && inside(rows, h) && inside(columns, w);
                put(y, at, dtype, is_real ? fetch(x, row + w, dtype) : (u64)padding);
            }
        }
    }
}
