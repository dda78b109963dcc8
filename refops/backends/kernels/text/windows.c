// Kernels over sliding windows, on packed arrays. A thread writes one element, and looks up what contributes to it.

// The tap of a window that lies on a position which it spans, or -1.
INLINE i64 tap_on(Slide slide, i64 window, i64 position) {
    i64 distance = position - tap_position(slide, window, 0);
    return slide.dilate == 1 ? distance : distance % slide.dilate ? -1 : distance / slide.dilate;
}

KERNEL fold(GLOBAL stored* y, GLOBAL const stored* x, i64 count, BY_VALUE Window window) {
    if (THREAD_ID >= count) return;
    Slide depth = window.depth, rows = window.rows, columns = window.columns;
    i64 line = THREAD_ID / columns.size, plane = line / rows.size, channel = plane / depth.size;
    i64 d = plane % depth.size, h = line % rows.size, w = THREAD_ID % columns.size;
    Range deep = windows_over(depth, d), down = windows_over(rows, h), across = windows_over(columns, w);
    double total = 0;
    for (i64 od = deep.first; od < deep.end; od++) {
        for (i64 oh = down.first; oh < down.end; oh++) {
            for (i64 ow = across.first; ow < across.end; ow++) {
                i64 kd = tap_on(depth, od, d), kh = tap_on(rows, oh, h), kw = tap_on(columns, ow, w);
                if (kd < 0 || kh < 0 || kw < 0) continue;
                i64 tap = ((channel * depth.ksize + kd) * rows.ksize + kh) * columns.ksize + kw;
                total += exact(x[((tap * depth.out + od) * rows.out + oh) * columns.out + ow]);
            }
        }
    }
    y[THREAD_ID] = rounded(total);
}

typedef struct { i64 plane, row, column; } Pixel;

INLINE Pixel pixel(i64 number, i64 height, i64 width) {
    Pixel at = {number / width / height, number / width % height, number % width};
    return at;
}

// A window wholly in padding gets the index -1, which is no pixel's.
KERNEL max_pool(GLOBAL stored* y, GLOBAL i64* indices, GLOBAL const stored* x, i64 count, BY_VALUE Window window) {
    if (THREAD_ID >= count) return;
    Slide rows = window.rows, columns = window.columns;
    Pixel out = pixel(THREAD_ID, rows.out, columns.out);
    GLOBAL const stored* plane = x + out.plane * rows.size * columns.size;
    double best = MINUS_INFINITY;
    i64 winner = -1;
    for (i64 kh = 0; kh < rows.ksize; kh++) {
        for (i64 kw = 0; kw < columns.ksize; kw++) {
            i64 h = tap_position(rows, out.row, kh), w = tap_position(columns, out.column, kw);
            if (!inside(rows, h) || !inside(columns, w)) continue;
            double value = exact(plane[h * columns.size + w]);
            if (winner < 0 || beats(value, best)) best = value, winner = h * columns.size + w;
        }
    }
    y[THREAD_ID] = winner < 0 ? rounded(MINUS_INFINITY) : plane[winner];
    indices[THREAD_ID] = winner;
}

KERNEL max_pool_backward(GLOBAL stored* gx, GLOBAL const stored* gy, GLOBAL const i64* indices, i64 count,
                         BY_VALUE Window window) {
    if (THREAD_ID >= count) return;
    Slide rows = window.rows, columns = window.columns;
    Pixel in = pixel(THREAD_ID, rows.size, columns.size);
    Range down = windows_over(rows, in.row), across = windows_over(columns, in.column);
    double total = 0;
    for (i64 oh = down.first; oh < down.end; oh++) {
        for (i64 ow = across.first; ow < across.end; ow++) {
            i64 at = (in.plane * rows.out + oh) * columns.out + ow;
            if (indices[at] == in.row * columns.size + in.column) total += exact(gy[at]);
        }
    }
    gx[THREAD_ID] = rounded(total);
}

// The positions of an undilated window that lie in the input or, `with_pad`, in the input and its padding.
INLINE Range covered(Slide slide, i64 window, bool with_pad) {
    i64 first = tap_position(slide, window, 0);
    Range range;
    range.first = with_pad ? first : max(first, (i64)0);
    range.end = max(range.first, min(first + slide.ksize, with_pad ? slide.size + slide.pad_end : slide.size));
    return range;
}

INLINE double divisor(Slide rows, Slide columns, i64 oh, i64 ow, bool count_pad) {
    Range down = covered(rows, oh, count_pad), across = covered(columns, ow, count_pad);
    return (double)max((down.end - down.first) * (across.end - across.first), (i64)1);
}

KERNEL average_pool(GLOBAL stored* y, GLOBAL const stored* x, i64 count, BY_VALUE Window window, i64 count_pad) {
    if (THREAD_ID >= count) return;
    Slide rows = window.rows, columns = window.columns;
    Pixel out = pixel(THREAD_ID, rows.out, columns.out);
    Range down = covered(rows, out.row, false), across = covered(columns, out.column, false);
    double total = 0;
    for (i64 h = down.first; h < down.end; h++)
        for (i64 w = across.first; w < across.end; w++)
            total += exact(x[(out.plane * rows.size + h) * columns.size + w]);
    y[THREAD_ID] = rounded(total / divisor(rows, columns, out.row, out.column, count_pad));
}

KERNEL average_pool_backward(GLOBAL stored* gx, GLOBAL const stored* gy, i64 count, BY_VALUE Window window,
                             i64 count_pad) {
    if (THREAD_ID >= count) return;
    Slide rows = window.rows, columns = window.columns;
    Pixel in = pixel(THREAD_ID, rows.size, columns.size);
    Range down = windows_over(rows, in.row), across = windows_over(columns, in.column);
    GLOBAL const stored* plane = gy + in.plane * rows.out * columns.out;
    double total = 0;
    for (i64 oh = down.first; oh < down.end; oh++)
        for (i64 ow = across.first; ow < across.end; ow++)
            total += exact(plane[oh * columns.out + ow]) / divisor(rows, columns, oh, ow, count_pad);
    gx[THREAD_ID] = rounded(total);
}
