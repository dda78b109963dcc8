// One tap of one row of windows. The tap of window 0 lies at x[from], and those of `real_part` are not in padding.
INLINE void unfold_row(GLOBAL void* y, i64 at, GLOBAL const void* x, i64 from, Range real_part, Slide columns,
                       int dtype, u64 padding) {
    for (i64 ow = 0; ow < real_part.first; ow++) put(y, at + ow, dtype, padding);
    for (i64 ow = real_part.first; ow < real_part.end; ow++)
        put(y, at + ow, dtype, fetch(x, from + ow * columns.stride, dtype));
    for (i64 ow = real_part.end; ow < columns.out; ow++) put(y, at + ow, dtype, padding);
}

// The windows whose tap lies in the input.
INLINE Range windows_inside(Slide slide, i64 tap) {
    i64 first = tap_position(slide, 0, tap);
    i64 before = max(slide.stride - 1 - first, (i64)0) / slide.stride;
    i64 up_to_end = max(slide.stride - 1 - first + slide.size, (i64)0) / slide.stride;
    return (Range){min(before, slide.out), min(up_to_end, slide.out)};
}

// A work item takes the planes of windows that start among its GROUP windows.
CPU_KERNEL cpu_unfold(GLOBAL void* y, GLOBAL const void* x, i64 count, BY_VALUE Window window, i64 dtype, i64 padding) {
    Slide depth = window.depth, rows = window.rows, columns = window.columns;
    i64 area = rows.out * columns.out, taps = depth.ksize * rows.ksize * columns.ksize;
    for (i64 plane = (GROUP_ID * GROUP + area - 1) / area; plane * area < min(count, (GROUP_ID + 1) * GROUP); plane++) {
        i64 channel = plane / depth.out, od = plane % depth.out;
        for (i64 tap = 0; tap < taps; tap++) {
            i64 kd = tap / columns.ksize / rows.ksize, kh = tap / columns.ksize % rows.ksize, kw = tap % columns.ksize;
            i64 d = tap_position(depth, od, kd), at = ((channel * taps + tap) * depth.out + od) * area;
            Range across = windows_inside(columns, kw), none = {0, 0};
            for (i64 oh = 0; oh < rows.out; oh++, at += columns.out) {
                i64 h = tap_position(rows, oh, kh);
                i64 from = ((channel * depth.size + d) * rows.size + h) * columns.size + tap_position(columns, 0, kw);
                Range real_part = inside(depth, d) && inside(rows, h) ? across : none;
                // With a constant dtype, the compiler makes vector loops.
                if (dtype == FLOAT32) unfold_row(y, at, x, from, real_part, columns, FLOAT32, padding);
                else unfold_row(y, at, x, from, real_part, columns, dtype, padding);
            }
        }
    }
}
