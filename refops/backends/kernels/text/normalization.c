// Normalizations of packed (batch, channels, area) arrays. They compute in double, where the square of a float32 can
// neither overflow nor vanish, so float64 data is left to the generic bodies.

typedef struct { i64 batch, channels, area, parts; } Planes;
typedef struct { double plain, weighted; } Sums;
typedef struct { double mean, scale; } Statistics;  // scale is 1 / sqrt(var + eps)

// Deviations are first taken from an element, so that a large offset does not cancel in the variance.
INLINE double origin(GLOBAL const stored* x, Planes planes, i64 channel) {
    double first = exact(x[channel * planes.area]);
    return first - first == 0 ? first : 0;
}

INLINE Sums channel_total(GLOBAL const Sums* partial, Planes planes, i64 channel) {
    Sums total = {0, 0};
    for (i64 part = channel * planes.parts; part < (channel + 1) * planes.parts; part++)
        total.plain += partial[part].plain, total.weighted += partial[part].weighted;
    return total;
}

// A group sums w and w * deviation over one part of one channel. w is the deviation itself or, `backward`, gy.
KERNEL channel_sums(GLOBAL Sums* partial, GLOBAL const stored* x, GLOBAL const stored* gy,
                    GLOBAL const Statistics* statistics, BY_VALUE Planes planes, i64 backward) {
    SHARED double plain[GROUP], weighted[GROUP];
    i64 channel = GROUP_ID / planes.parts, terms = planes.batch * planes.area;
    double center = backward ? statistics[channel].mean : origin(x, planes, channel), sum = 0, products = 0;
    for (i64 term = GROUP_ID % planes.parts * GROUP + LOCAL_ID; term < terms; term += planes.parts * GROUP) {
        i64 at = term + (term / planes.area * (planes.channels - 1) + channel) * planes.area;
        double deviation = exact(x[at]) - center, w = backward ? exact(gy[at]) : deviation;
        sum += w, products += w * deviation;
    }
    plain[LOCAL_ID] = sum, weighted[LOCAL_ID] = products;
    BARRIER();
    if (LOCAL_ID == 0) {
        for (int other = 1; other < GROUP; other++) sum += plain[other], products += weighted[other];
        partial[GROUP_ID].plain = sum, partial[GROUP_ID].weighted = products;
    }
}

KERNEL batch_statistics(GLOBAL Statistics* statistics, GLOBAL stored* mean, GLOBAL stored* var,
                        GLOBAL const Sums* partial, GLOBAL const stored* x, BY_VALUE Planes planes, i64 eps_bits) {
    i64 channel = THREAD_ID, terms = planes.batch * planes.area;
    if (channel >= planes.channels) return;
    Sums total = channel_total(partial, planes, channel);
    double offset = total.plain / terms, variance = fabs(total.weighted / terms - offset * offset);
    statistics[channel].mean = origin(x, planes, channel) + offset;
    statistics[channel].scale = 1 / sqrt(variance + bits_double(eps_bits));
    mean[channel] = rounded(statistics[channel].mean);
    var[channel] = rounded(variance);
}

KERNEL batch_norm(GLOBAL stored* y, GLOBAL const stored* x, GLOBAL const Statistics* statistics,
                  GLOBAL const void* gamma, i64 gamma_dtype, GLOBAL const void* beta, i64 beta_dtype,
                  BY_VALUE Planes planes) {
    if (THREAD_ID >= planes.batch * planes.channels * planes.area) return;
    i64 channel = THREAD_ID / planes.area % planes.channels;
    double standard = (exact(x[THREAD_ID]) - statistics[channel].mean) * statistics[channel].scale;
    double gain = decode(fetch(gamma, channel, gamma_dtype), gamma_dtype);
    y[THREAD_ID] = rounded(standard * gain + decode(fetch(beta, channel, beta_dtype), beta_dtype));
}

// The parameters' gradients, and the means of gy and of gy * standard, which every element's gradient needs.
KERNEL batch_norm_parameters(GLOBAL Sums* means, GLOBAL void* ggamma, i64 gamma_dtype, GLOBAL void* gbeta,
                             i64 beta_dtype, GLOBAL const Sums* partial, GLOBAL const Statistics* statistics,
                             BY_VALUE Planes planes) {
    i64 channel = THREAD_ID, terms = planes.batch * planes.area;
    if (channel >= planes.channels) return;
    Sums total = channel_total(partial, planes, channel);
    total.weighted *= statistics[channel].scale;
    put(ggamma, channel, gamma_dtype, encode(total.weighted, gamma_dtype));
    put(gbeta, channel, beta_dtype, encode(total.plain, beta_dtype));
    means[channel].plain = total.plain / terms, means[channel].weighted = total.weighted / terms;
}

KERNEL batch_norm_backward(GLOBAL stored* gx, GLOBAL const stored* x, GLOBAL const stored* gy,
                           GLOBAL const Statistics* statistics, GLOBAL const Sums* means, GLOBAL const void* gamma,
                           i64 gamma_dtype, BY_VALUE Planes planes) {
    if (THREAD_ID >= planes.batch * planes.channels * planes.area) return;
    i64 channel = THREAD_ID / planes.area % planes.channels;
    double scale = statistics[channel].scale, standard = (exact(x[THREAD_ID]) - statistics[channel].mean) * scale;
    double rest = exact(gy[THREAD_ID]) - means[channel].plain - standard * means[channel].weighted;
    gx[THREAD_ID] = rounded(decode(fetch(gamma, channel, gamma_dtype), gamma_dtype) * scale * rest);
}

// Local response normalization: y = x * energy ** -beta, with energy = k + alpha * (the neighbours' squares).
typedef struct { i64 count, channels, area, reach, k_bits, alpha_bits, beta_bits; } Response;

// The offsets of an element's neighbours, which lie `area` apart.
INLINE Range neighbours(Response response, i64 at) {
    i64 channel = at / response.area % response.channels;
    Range range;
    range.first = at - min(response.reach, channel) * response.area;
    range.end = at + min(response.reach + 1, response.channels - channel) * response.area;
    return range;
}

INLINE double energy(GLOBAL const stored* x, Response response, i64 at) {
    Range range = neighbours(response, at);
    double squares = 0;
    for (i64 other = range.first; other < range.end; other += response.area)
        squares += exact(x[other]) * exact(x[other]);
    return bits_double(response.k_bits) + bits_double(response.alpha_bits) * squares;
}

KERNEL response_norm(GLOBAL stored* y, GLOBAL double* gains, GLOBAL const stored* x, BY_VALUE Response response) {
    if (THREAD_ID >= response.count) return;
    gains[THREAD_ID] = pow(energy(x, response, THREAD_ID), -bits_double(response.beta_bits));
    y[THREAD_ID] = rounded(exact(x[THREAD_ID]) * gains[THREAD_ID]);
}

// The gradient of each element's sum of squares.
KERNEL response_shares(GLOBAL double* shares, GLOBAL const stored* x, GLOBAL const stored* gy,
                       GLOBAL const double* gains, BY_VALUE Response response) {
    if (THREAD_ID >= response.count) return;
    double slope = -bits_double(response.beta_bits) * gains[THREAD_ID] / energy(x, response, THREAD_ID);
    shares[THREAD_ID] = exact(gy[THREAD_ID]) * exact(x[THREAD_ID]) * slope * bits_double(response.alpha_bits);
}

KERNEL response_norm_backward(GLOBAL stored* gx, GLOBAL const stored* x, GLOBAL const stored* gy,
                              GLOBAL const double* gains, GLOBAL const double* shares, BY_VALUE Response response) {
    if (THREAD_ID >= response.count) return;
    Range range = neighbours(response, THREAD_ID);
    double total = 0;
    for (i64 other = range.first; other < range.end; other += response.area) total += shares[other];
    gx[THREAD_ID] = rounded(exact(gy[THREAD_ID]) * gains[THREAD_ID] + 2 * exact(x[THREAD_ID]) * total);
}
