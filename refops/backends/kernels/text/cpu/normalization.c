// A run lies in one plane, so its channel and that channel's statistics are looked up once.

// Sum i takes the terms that thread i takes in `channel_sums`.
CPU_KERNEL cpu_channel_sums(GLOBAL Sums* partial, GLOBAL const stored* x, GLOBAL const stored* gy,
                            GLOBAL const Statistics* statistics, BY_VALUE Planes planes, i64 backward) {
    double plain[GROUP], weighted[GROUP];
    for (int i = 0; i < GROUP; i++) plain[i] = weighted[i] = 0;
    i64 channel = GROUP_ID / planes.parts, terms = planes.batch * planes.area;
    double center = backward ? statistics[channel].mean : origin(x, planes, channel);
    for (i64 group = GROUP_ID % planes.parts; group * GROUP < terms; group += planes.parts) {
        FOR_RUNS(run, group, terms, planes.area) {
            i64 start = group * GROUP + (run.line * (planes.channels - 1) + channel) * planes.area;
            for (i64 i = run.first - group * GROUP; i < run.end - group * GROUP; i++) {
                double deviation = load(x[start + i]) - center, w = backward ? load(gy[start + i]) : deviation;
                plain[i] += w, weighted[i] += w * deviation;
            }
        }
    }
    Sums total = {plain[0], weighted[0]};
    for (int i = 1; i < GROUP; i++) total.plain += plain[i], total.weighted += weighted[i];
    partial[GROUP_ID] = total;
}

CPU_KERNEL cpu_batch_norm(GLOBAL stored* y, GLOBAL const stored* x, GLOBAL const Statistics* statistics,
                          GLOBAL const void* gamma, i64 gamma_dtype, GLOBAL const void* beta, i64 beta_dtype,
                          BY_VALUE Planes planes) {
    i64 count = planes.batch * planes.channels * planes.area;
    FOR_RUNS(run, GROUP_ID, count, planes.area) {
        i64 channel = run.line % planes.channels;
        Statistics own = statistics[channel];
        double gain = decode(fetch(gamma, channel, gamma_dtype), gamma_dtype);
        double offset = decode(fetch(beta, channel, beta_dtype), beta_dtype);
        for (i64 at = run.first; at < run.end; at += LANES) {
            doubles standard = (read_lanes(x, count, at, 1, run.end - at) - own.mean) * own.scale;
            write_lanes(y + at, 1, run.end - at, standard * gain + offset);
        }
    }
}

CPU_KERNEL cpu_batch_norm_backward(GLOBAL stored* gx, GLOBAL const stored* x, GLOBAL const stored* gy,
                                   GLOBAL const Statistics* statistics, GLOBAL const Sums* means,
                                   GLOBAL const void* gamma, i64 gamma_dtype, BY_VALUE Planes planes) {
    i64 count = planes.batch * planes.channels * planes.area;
    FOR_RUNS(run, GROUP_ID, count, planes.area) {
        i64 channel = run.line % planes.channels;
        Statistics own = statistics[channel];
        Sums mean = means[channel];
        double gain = decode(fetch(gamma, channel, gamma_dtype), gamma_dtype);
        for (i64 at = run.first; at < run.end; at += LANES) {
            doubles standard = (read_lanes(x, count, at, 1, run.end - at) - own.mean) * own.scale;
            doubles rest = read_lanes(gy, count, at, 1, run.end - at) - mean.plain - standard * mean.weighted;
            write_lanes(gx + at, 1, run.end - at, gain * own.scale * rest);
        }
    }
}

// Nearly all of the time goes to `pow`, so it gets whole vectors however small the planes are.
CPU_KERNEL cpu_response_norm(GLOBAL stored* y, GLOBAL double* gains, GLOBAL const stored* x,
                             BY_VALUE Response response) {
    double exponent = -bits_double(response.beta_bits), lanes[LANES];
    for (i64 at = GROUP_ID * GROUP; at < min(response.count, (GROUP_ID + 1) * GROUP); at += LANES) {
        int length = min(response.count - at, (i64)LANES);
        bool all_normal = true;
#pragma nounroll
        for (int i = 0; i < LANES; i++) {
            lanes[i] = i < length ? energy(x, response, at + i) : 1;
            all_normal &= lanes[i] >= DBL_MIN && lanes[i] <= DBL_MAX;
        }
        if (all_normal) {
            VECTOR(vstore)(pow(VECTOR(vload)(0, lanes), (doubles)exponent), 0, lanes);
        } else {  // PoCL 3.1's vector `pow` is then wrong, even in the other lanes
#pragma nounroll
            for (int i = 0; i < length; i++) lanes[i] = pow(lanes[i], exponent);
        }
        for (int i = 0; i < length; i++) gains[at + i] = lanes[i];
        write_lanes(y + at, 1, length, read_lanes(x, response.count, at, 1, length) * VECTOR(vload)(0, lanes));
    }
}
