// A vector holds a strip of the result. Taps in padding are masked, not taken as zero: zero times infinity is NaN.

// The size of the input whose output has `count` elements, and the reverse.
INLINE i64 input_size(Slide rows, Slide columns, i64 count) {
    return count / (rows.out * columns.out) * rows.size * columns.size;
}

INLINE i64 output_size(Slide rows, Slide columns, i64 count) {
    return count / (rows.size * columns.size) * rows.out * columns.out;
}

// As `windows_over`, for a strip's first lane. Lane i takes window `ow + i`, so the range may start below 0.
INLINE Range windows_over_strip(Slide columns, Strip strip) {
    i64 last = strip.length - 1, first_of_last = windows_over(columns, strip.column + last * strip.step).first;
    return (Range){first_of_last - last, windows_over(columns, strip.column).end};
}

CPU_KERNEL cpu_fold(GLOBAL stored* y, GLOBAL const stored* x, i64 count, BY_VALUE Window window) {
    Slide depth = window.depth, rows = window.rows, columns = window.columns;
    i64 size = output_size(rows, columns, count) / depth.size * depth.out * depth.ksize * rows.ksize * columns.ksize;
    FOR_STRIPS(in, count, rows.size, columns.size, columns.stride) {
        i64 channel = in.plane / depth.size, d = in.plane % depth.size;
        Range deep = windows_over(depth, d), down = windows_over(rows, in.row);
        Range across = windows_over_strip(columns, in);
        doubles total = 0;
        for (i64 od = deep.first; od < deep.end; od++) {
            for (i64 oh = down.first; oh < down.end; oh++) {
                for (i64 ow = across.first; ow < across.end; ow++) {
                    i64 kd = tap_on(depth, od, d), kh = tap_on(rows, oh, in.row), kw = tap_on(columns, ow, in.column);
                    if (kd < 0 || kh < 0 || kw < 0) continue;
                    i64 tap = ((channel * depth.ksize + kd) * rows.ksize + kh) * columns.ksize + kw;
                    i64 at = ((tap * depth.out + od) * rows.out + oh) * columns.out + ow;
                    doubles term = read_lanes(x, size, at, 1, in.length);
                    total = within(sequence(ow, 1), columns.out) ? total + term : total;
                }
            }
        }
        write_lanes(y + in.at, in.step, in.length, total);
    }
}

CPU_KERNEL cpu_max_pool(GLOBAL stored* y, GLOBAL i64* indices, GLOBAL const stored* x, i64 count,
                        BY_VALUE Window window) {
    Slide rows = window.rows, columns = window.columns;
    i64 size = input_size(rows, columns, count);
    FOR_STRIPS(out, count, rows.out, columns.out, 1) {
        i64 plane = out.plane * rows.size * columns.size;
        doubles best = MINUS_INFINITY;
        longs winner = -1;
        for (i64 kh = 0; kh < rows.ksize; kh++) {
            i64 h = tap_position(rows, out.row, kh);
            if (!inside(rows, h)) continue;
            for (i64 kw = 0; kw < columns.ksize; kw++) {
                i64 w = tap_position(columns, out.column, kw);
                doubles value = read_lanes(x, size, plane + h * columns.size + w, columns.stride, out.length);
                longs positions = sequence(w, columns.stride);
                longs wins = within(positions, columns.size) && (winner < 0 || (best == best && !(value <= best)));
                best = wins ? value : best, winner = wins ? h * columns.size + positions : winner;
            }
        }
        i64 winners[LANES];
        VECTOR(vstore)(winner, 0, winners);
        for (int i = 0; i < out.length; i++) {
            y[out.at + i] = winners[i] < 0 ? rounded(MINUS_INFINITY) : x[plane + winners[i]];
            indices[out.at + i] = winners[i];
        }
    }
}

// As `read_lanes`, with a step of 1 and every lane wanted.
INLINE longs read_indices(GLOBAL const i64* indices, i64 size, i64 at) {
    if (at >= 0 && at + LANES <= size) return VECTOR(vload)(0, indices + at);
    i64 lanes[LANES];
#pragma nounroll
    for (int i = 0; i < LANES; i++, at++) lanes[i] = at >= 0 && at < size ? indices[at] : 0;
    return VECTOR(vload)(0, lanes);
}

CPU_KERNEL cpu_max_pool_backward(GLOBAL stored* gx, GLOBAL const stored* gy, GLOBAL const i64* indices, i64 count,
                                 BY_VALUE Window window) {
    Slide rows = window.rows, columns = window.columns;
    i64 size = output_size(rows, columns, count);
    FOR_STRIPS(in, count, rows.size, columns.size, columns.stride) {
        longs pixels = sequence(in.row * columns.size + in.column, in.step);
        Range down = windows_over(rows, in.row), across = windows_over_strip(columns, in);
        doubles total = 0;
        for (i64 oh = down.first; oh < down.end; oh++) {
            for (i64 ow = across.first; ow < across.end; ow++) {
                i64 at = (in.plane * rows.out + oh) * columns.out + ow;
                longs won = within(sequence(ow, 1), columns.out) && read_indices(indices, size, at) == pixels;
                total = won ? total + read_lanes(gy, size, at, 1, in.length) : total;
            }
        }
        write_lanes(gx + in.at, in.step, in.length, total);
    }
}

// The `divisor` of each window from `ow` on.
INLINE doubles divisors(Slide rows, Slide columns, i64 oh, i64 ow, bool count_pad) {
    Range down = covered(rows, oh, count_pad);
    doubles first = to_doubles(sequence(0, columns.stride)) + (double)tap_position(columns, ow, 0);
    doubles end = first + (double)columns.ksize, last_end = (double)(columns.size + (count_pad ? columns.pad_end : 0));
    if (!count_pad) first = first < 0 ? 0 : first;
    doubles taps = ((end < last_end ? end : last_end) - first) * (double)(down.end - down.first);
    return taps < 1 ? 1 : taps;
}

CPU_KERNEL cpu_average_pool(GLOBAL stored* y, GLOBAL const stored* x, i64 count, BY_VALUE Window window,
                            i64 count_pad) {
    Slide rows = window.rows, columns = window.columns;
    i64 size = input_size(rows, columns, count);
    FOR_STRIPS(out, count, rows.out, columns.out, 1) {
        Range down = covered(rows, out.row, false);
        doubles total = 0;
        for (i64 h = down.first; h < down.end; h++) {
            i64 row = (out.plane * rows.size + h) * columns.size;
            for (i64 kw = 0; kw < columns.ksize; kw++) {
                i64 w = tap_position(columns, out.column, kw);
                doubles term = read_lanes(x, size, row + w, columns.stride, out.length);
                total = within(sequence(w, columns.stride), columns.size) ? total + term : total;
            }
        }
        write_lanes(y + out.at, 1, out.length, total / divisors(rows, columns, out.row, out.column, count_pad));
    }
}

CPU_KERNEL cpu_average_pool_backward(GLOBAL stored* gx, GLOBAL const stored* gy, i64 count, BY_VALUE Window window,
                                     i64 count_pad) {
    Slide rows = window.rows, columns = window.columns;
    i64 size = output_size(rows, columns, count);
    FOR_STRIPS(in, count, rows.size, columns.size, columns.stride) {
        Range down = windows_over(rows, in.row), across = windows_over_strip(columns, in);
        doubles total = 0;
        for (i64 oh = down.first; oh < down.end; oh++) {
            for (i64 ow = across.first; ow < across.end; ow++) {
                doubles g = read_lanes(gy, size, (in.plane * rows.out + oh) * columns.out + ow, 1, in.length);
                doubles share = g / divisors(rows, columns, oh, ow, count_pad);
                total = within(sequence(ow, 1), columns.out) ? total + share : total;
            }
        }
        write_lanes(gx + in.at, in.step, in.length, total);
    }
}
