// Convolution with one filter for each channel, on packed arrays. The few filter taps and biases come as double.

KERNEL depthwise(GLOBAL stored* y, GLOBAL const stored* x, GLOBAL const double* filters, GLOBAL const double* biases,
                 i64 count, i64 channels, BY_VALUE Window window) {
    if (THREAD_ID >= count) return;
    Slide rows = window.rows, columns = window.columns;
    Pixel out = pixel(THREAD_ID, rows.out, columns.out);
    GLOBAL const double* filter = filters + out.plane % channels * rows.ksize * columns.ksize;
    GLOBAL const stored* plane = x + out.plane * rows.size * columns.size;
    double total = biases[out.plane % channels];
    for (i64 kh = 0; kh < rows.ksize; kh++) {
        for (i64 kw = 0; kw < columns.ksize; kw++) {
            i64 h = tap_position(rows, out.row, kh), w = tap_position(columns, out.column, kw);
            if (inside(rows, h) && inside(columns, w))
                total += filter[kh * columns.ksize + kw] * exact(plane[h * columns.size + w]);
        }
    }
    y[THREAD_ID] = rounded(total);
}

KERNEL depthwise_backward(GLOBAL stored* gx, GLOBAL const stored* gy, GLOBAL const double* filters, i64 count,
                          i64 channels, BY_VALUE Window window) {
    if (THREAD_ID >= count) return;
    Slide rows = window.rows, columns = window.columns;
    Pixel in = pixel(THREAD_ID, rows.size, columns.size);
    Range down = windows_over(rows, in.row), across = windows_over(columns, in.column);
    GLOBAL const double* filter = filters + in.plane % channels * rows.ksize * columns.ksize;
    GLOBAL const stored* plane = gy + in.plane * rows.out * columns.out;
    double total = 0;
    for (i64 oh = down.first; oh < down.end; oh++) {
        for (i64 ow = across.first; ow < across.end; ow++) {
            i64 kh = tap_on(rows, oh, in.row), kw = tap_on(columns, ow, in.column);
            if (kh >= 0 && kw >= 0) total += filter[kh * columns.ksize + kw] * exact(plane[oh * columns.out + ow]);
        }
    }
    gx[THREAD_ID] = rounded(total);
}

// One column of one plane's share in the gradient of each tap, and after the last tap in that of the bias.
KERNEL depthwise_shares(GLOBAL double* shares, GLOBAL const stored* x, GLOBAL const stored* gy, i64 count,
                        BY_VALUE Window window) {
    if (THREAD_ID >= count) return;
    Slide rows = window.rows, columns = window.columns;
    i64 taps = rows.ksize * columns.ksize;
    Pixel at = pixel(THREAD_ID, taps + 1, columns.out);
    i64 kh = at.row / columns.ksize, w = tap_position(columns, at.column, at.row % columns.ksize);
    double total = 0;
    for (i64 oh = 0; oh < rows.out; oh++) {
        i64 h = tap_position(rows, oh, kh);
        double g = exact(gy[(at.plane * rows.out + oh) * columns.out + at.column]);
        if (at.row == taps) total += g;
        else if (inside(rows, h) && inside(columns, w))
            total += g * exact(x[(at.plane * rows.size + h) * columns.size + w]);
    }
    shares[THREAD_ID] = total;
}
