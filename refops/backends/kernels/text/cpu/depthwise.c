// A vector holds a strip of the result, as in windows.c.

CPU_KERNEL cpu_depthwise(GLOBAL stored* y, GLOBAL const stored* x, GLOBAL const double* filters,
                         GLOBAL const double* biases, i64 count, i64 channels, BY_VALUE Window window) {
    Slide rows = window.rows, columns = window.columns;
    i64 size = input_size(rows, columns, count);
    FOR_STRIPS(out, count, rows.out, columns.out, 1) {
        GLOBAL const double* filter = filters + out.plane % channels * rows.ksize * columns.ksize;
        doubles total = biases[out.plane % channels];
        for (i64 kh = 0; kh < rows.ksize; kh++) {
            i64 h = tap_position(rows, out.row, kh), row = (out.plane * rows.size + h) * columns.size;
            if (!inside(rows, h)) continue;
            for (i64 kw = 0; kw < columns.ksize; kw++) {
                i64 w = tap_position(columns, out.column, kw);
                doubles value = read_lanes(x, size, row + w, columns.stride, out.length);
                longs is_real = within(sequence(w, columns.stride), columns.size);
                total = is_real ? total + filter[kh * columns.ksize + kw] * value : total;
            }
        }
        write_lanes(y + out.at, 1, out.length, total);
    }
}

CPU_KERNEL cpu_depthwise_backward(GLOBAL stored* gx, GLOBAL const stored* gy, GLOBAL const double* filters, i64 count,
                                  i64 channels, BY_VALUE Window window) {
    Slide rows = window.rows, columns = window.columns;
    i64 size = output_size(rows, columns, count);
    FOR_STRIPS(in, count, rows.size, columns.size, columns.stride) {
        GLOBAL const double* filter = filters + in.plane % channels * rows.ksize * columns.ksize;
        Range down = windows_over(rows, in.row), across = windows_over_strip(columns, in);
        doubles total = 0;
        for (i64 oh = down.first; oh < down.end; oh++) {
            for (i64 ow = across.first; ow < across.end; ow++) {
                i64 kh = tap_on(rows, oh, in.row), kw = tap_on(columns, ow, in.column);
                if (kh < 0 || kw < 0) continue;
                doubles g = read_lanes(gy, size, (in.plane * rows.out + oh) * columns.out + ow, 1, in.length);
                total = within(sequence(ow, 1), columns.out) ? total + filter[kh * columns.ksize + kw] * g : total;
            }
        }
        write_lanes(gx + in.at, in.step, in.length, total);
    }
}

CPU_KERNEL cpu_depthwise_shares(GLOBAL double* shares, GLOBAL const stored* x, GLOBAL const stored* gy, i64 count,
                                BY_VALUE Window window) {
    Slide rows = window.rows, columns = window.columns;
    i64 taps = rows.ksize * columns.ksize, planes = count / ((taps + 1) * columns.out);
    i64 x_size = planes * rows.size * columns.size, gy_size = planes * rows.out * columns.out;
    FOR_STRIPS(strip, count, taps + 1, columns.out, 1) {
        i64 kh = strip.row / columns.ksize, w = tap_position(columns, strip.column, strip.row % columns.ksize);
        doubles total = 0;
        for (i64 oh = 0; oh < rows.out; oh++) {
            i64 h = tap_position(rows, oh, kh), at = (strip.plane * rows.size + h) * columns.size + w;
            i64 gy_row = (strip.plane * rows.out + oh) * columns.out;
            doubles g = read_lanes(gy, gy_size, gy_row + strip.column, 1, strip.length);
            if (strip.row == taps) total += g;
            else if (inside(rows, h)) total += g * read_lanes(x, x_size, at, columns.stride, strip.length);
        }
        if (strip.row < taps) total = within(sequence(w, columns.stride), columns.size) ? total : 0;
        double lanes[LANES];
        VECTOR(vstore)(total, 0, lanes);
        for (int i = 0; i < strip.length; i++) shares[strip.at + i] = lanes[i];
    }
}
