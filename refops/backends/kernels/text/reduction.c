// Sums and maxima. Their order depends on shapes and strides alone: there are no atomics.

INLINE double accumulate(double total, double term, int function) {
    return function == SUM ? total + term : beats(term, total) ? term : total;
}

// Each place of the walk takes up to `length` of the terms, from the one that its third operand numbers.
// `lanes` neighbouring threads share them. y may have any float dtype, so that partial results lose nothing.
KERNEL reduce(BY_VALUE Walk walk, GLOBAL void* y, GLOBAL const stored* x, BY_VALUE Walk terms, i64 length, i64 lanes,
              i64 function, i64 target) {
    SHARED double totals[GROUP];
    i64 number = THREAD_ID / lanes, lane = THREAD_ID % lanes;
    Place place = locate(&walk, min(number, walk.count - 1));
    i64 end = number < walk.count ? min(place.at[2] + length, terms.count) : 0;
    double total = function == SUM ? 0 : MINUS_INFINITY;
    for (i64 term = place.at[2] + lane; term < end; term += lanes)
        total = accumulate(total, exact(x[place.at[1] + locate(&terms, term).at[0]]), function);
    totals[LOCAL_ID] = total;
    BARRIER();
    if (lane == 0 && number < walk.count) {
        for (int other = 1; other < lanes; other++) total = accumulate(total, totals[LOCAL_ID + other], function);
        put(y, place.at[0], target, encode(total, target));
    }
}

// Each place of the walk starts a line of `length` elements, `step` apart, which `lanes` neighbouring threads share.
KERNEL argmax(BY_VALUE Walk walk, GLOBAL i64* y, GLOBAL const stored* x, i64 length, i64 step, i64 lanes) {
    SHARED double peaks[GROUP];
    SHARED i64 winners[GROUP];
    i64 number = THREAD_ID / lanes, lane = THREAD_ID % lanes;
    Place place = locate(&walk, min(number, walk.count - 1));
    double best = MINUS_INFINITY;
    i64 winner = lane, end = number < walk.count ? length : 0;
    for (i64 position = lane; position < end; position += lanes) {
        double value = exact(x[place.at[1] + position * step]);
        if (beats(value, best)) best = value, winner = position;
    }
    peaks[LOCAL_ID] = best;
    winners[LOCAL_ID] = winner;
    BARRIER();
    if (lane == 0 && number < walk.count) {
        for (int other = LOCAL_ID + 1; other < LOCAL_ID + lanes; other++) {
            bool wins = winners[other] < winner ? !beats(best, peaks[other]) : beats(peaks[other], best);
            if (wins) best = peaks[other], winner = winners[other];
        }
        y[place.at[0]] = winner;
    }
}

// Each place of the walk takes up to `length` of a line's `terms`, from the one that its fourth operand numbers.
// `carries` holds the running sum at the end of each such part.
KERNEL cumsum(BY_VALUE Walk walk, GLOBAL stored* y, GLOBAL const stored* x, GLOBAL const double* carries, i64 terms,
              i64 length, i64 y_step, i64 x_step) {
    if (THREAD_ID >= walk.count) return;
    Place place = locate(&walk, THREAD_ID);
    i64 first = place.at[3], end = min(first + length, terms);
    double total = first ? carries[place.at[2] - 1] : -0.0;
    for (i64 term = first; term < end; term++) {
        total += exact(x[place.at[1] + term * x_step]);
        y[place.at[0] + term * y_step] = rounded(total);
    }
}

// Each place of the walk starts a row, whose `length` values one thread adds in order.
KERNEL scatter_add(BY_VALUE Walk walk, GLOBAL double* totals, GLOBAL const stored* values, GLOBAL const i64* index,
                   i64 length, i64 value_step, i64 index_step) {
    if (THREAD_ID >= walk.count) return;
    Place place = locate(&walk, THREAD_ID);
    for (i64 m = 0; m < length; m++)
        totals[place.at[0] + index[place.at[2] + m * index_step]] += exact(values[place.at[1] + m * value_step]);
}
