// The formulas of `lstm` on vectors. A work item first gathers its elements' gates, so that each gate is contiguous.

typedef union { real one[GROUP]; reals many[GROUP / LANES]; } Line;

INLINE reals sigmoids(reals x) {
    reals small = exp(-fabs(x));
    return (x >= 0 ? 1 : small) / (1 + small);
}

INLINE reals tanh_slopes(reals tanh_x) { return (1 + tanh_x) * (1 - tanh_x); }

// How many of the group's elements are among the first `count`.
INLINE int share_of(i64 count) { return clamp(count - GROUP_ID * GROUP, (i64)0, (i64)GROUP); }

// The lanes after the last element are zero.
INLINE void read_line(Line* line, GLOBAL const stored* x, int length) {
    if (length % LANES) line->many[length / LANES] = 0;
    for (int i = 0; i < length; i++) line->one[i] = load(x[GROUP_ID * GROUP + i]);
}

INLINE void write_line(GLOBAL stored* y, const Line* line, int length) {
    for (int i = 0; i < length; i++) y[GROUP_ID * GROUP + i] = store(line->one[i]);
}

INLINE void read_gate_lines(Line* gates, GLOBAL const stored* x, i64 active, i64 inner) {
    if (share_of(active) % LANES)
        for (int k = 0; k < 4; k++) gates[k].many[share_of(active) / LANES] = 0;
    FOR_RUNS(run, GROUP_ID, active, inner)
        for (i64 at = run.first; at < run.end; at++)
            for (int k = 0; k < 4; k++) gates[k].one[at % GROUP] = load(x[at + (3 * run.line + k) * inner]);
}

CPU_KERNEL cpu_lstm(GLOBAL stored* c, GLOBAL stored* h, GLOBAL const stored* c_prev, GLOBAL const stored* x, i64 count,
                    i64 active, i64 inner) {
    Line gates[4], state, output;
    int length = share_of(active);
    read_gate_lines(gates, x, active, inner);
    read_line(&state, c_prev, length);
    for (int v = 0; v * LANES < length; v++) {
        reals a = gates[0].many[v], i = gates[1].many[v], f = gates[2].many[v], o = gates[3].many[v];
        state.many[v] = tanh(a) * sigmoids(i) + state.many[v] * sigmoids(f);
        output.many[v] = tanh(state.many[v]) * sigmoids(o);
    }
    write_line(c, &state, length);
    write_line(h, &output, length);
    for (i64 at = GROUP_ID * GROUP + length; at < GROUP_ID * GROUP + share_of(count); at++) c[at] = c_prev[at];
}

// The gradients replace the gates and `gc` in their lines.
CPU_KERNEL cpu_lstm_backward(GLOBAL stored* gc_prev, GLOBAL stored* gx, GLOBAL const stored* c_prev,
                             GLOBAL const stored* x, GLOBAL const stored* gc, GLOBAL const stored* gh, i64 has_gc,
                             i64 has_gh, i64 count, i64 active, i64 inner) {
    Line gates[4], before, g_state, g_output;
    int length = share_of(active);
    read_gate_lines(gates, x, active, inner);
    read_line(&before, c_prev, length);
    if (has_gc) read_line(&g_state, gc, length);
    if (has_gh) read_line(&g_output, gh, length);
    for (int v = 0; v * LANES < length; v++) {
        reals i = gates[1].many[v], f = gates[2].many[v], o = gates[3].many[v];
        reals tanh_a = tanh(gates[0].many[v]), input = sigmoids(i), forget = sigmoids(f), g = 0, g_o = 0;
        if (has_gc) g = g_state.many[v];
        if (has_gh) {
            reals tanh_c = tanh(tanh_a * input + before.many[v] * forget), output = sigmoids(o);
            g += g_output.many[v] * output * tanh_slopes(tanh_c);
            g_o = g_output.many[v] * tanh_c * (output * sigmoids(-o));
        }
        g_state.many[v] = g * forget;
        gates[0].many[v] = g * input * tanh_slopes(tanh_a);
        gates[1].many[v] = g * tanh_a * (input * sigmoids(-i));
        gates[2].many[v] = g * (before.many[v] * (forget * sigmoids(-f)));
        gates[3].many[v] = g_o;
    }
    write_line(gc_prev, &g_state, length);
    FOR_RUNS(run, GROUP_ID, active, inner)
        for (i64 at = run.first; at < run.end; at++)
            for (int k = 0; k < 4; k++) gx[at + (3 * run.line + k) * inner] = store(gates[k].one[at % GROUP]);
    for (i64 at = GROUP_ID * GROUP + length; at < GROUP_ID * GROUP + share_of(count); at++)
        gc_prev[at] = has_gc ? gc[at] : 0;
}
