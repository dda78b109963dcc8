// LSTM cells on packed arrays, with a thread for each element of the state. A unit's gates lie `inner` apart.
// The backward kernels compute the cell again, since outputs rounded to half precision would spoil the gradients.
// An absent upstream gradient is left out, not taken as zero: zero times an infinite state is NaN.

typedef struct { real a, i, f, o; } Gates;

INLINE i64 first_gate(i64 inner) { return THREAD_ID / inner * 4 * inner + THREAD_ID % inner; }

INLINE Gates read_gates(GLOBAL const stored* x, i64 inner) {
    x += first_gate(inner);
    Gates gates = {load(x[0]), load(x[inner]), load(x[2 * inner]), load(x[3 * inner])};
    return gates;
}

INLINE real cell(Gates x, real c_prev) { return tanh(x.a) * sigmoid(x.i) + c_prev * sigmoid(x.f); }
INLINE real tanh_slope(real x) { return (1 + tanh(x)) * (1 - tanh(x)); }
INLINE real sigmoid_slope(real x) { return sigmoid(x) * sigmoid(-x); }

// The gradients of the state c and of the output gate o.
typedef struct { real c, o; } Upstream;

INLINE Upstream upstream(real c, real o, GLOBAL const stored* gc, GLOBAL const stored* gh, bool has_gc, bool has_gh) {
    Upstream g = {has_gc ? load(gc[THREAD_ID]) : 0, 0};
    if (has_gh) {
        g.c += load(gh[THREAD_ID]) * sigmoid(o) * tanh_slope(c);
        g.o = load(gh[THREAD_ID]) * tanh(c) * sigmoid_slope(o);
    }
    return g;
}

INLINE void write_gradients(GLOBAL stored* gc_prev, GLOBAL stored* gx, i64 inner, Upstream g, Gates x, real c_prev) {
    gc_prev[THREAD_ID] = store(g.c * sigmoid(x.f));
    gx += first_gate(inner);
    gx[0] = store(g.c * sigmoid(x.i) * tanh_slope(x.a));
    gx[inner] = store(g.c * tanh(x.a) * sigmoid_slope(x.i));
    gx[2 * inner] = store(g.c * (c_prev * sigmoid_slope(x.f)));
    gx[3 * inner] = store(g.o);
}

// Only the first `active` elements of the state have gates. The others pass through.
KERNEL lstm(GLOBAL stored* c, GLOBAL stored* h, GLOBAL const stored* c_prev, GLOBAL const stored* x, i64 count,
            i64 active, i64 inner) {
    if (THREAD_ID < active) {
        Gates gates = read_gates(x, inner);
        real state = cell(gates, load(c_prev[THREAD_ID]));
        c[THREAD_ID] = store(state);
        h[THREAD_ID] = store(tanh(state) * sigmoid(gates.o));
    } else if (THREAD_ID < count) {
        c[THREAD_ID] = c_prev[THREAD_ID];
    }
}

KERNEL lstm_backward(GLOBAL stored* gc_prev, GLOBAL stored* gx, GLOBAL const stored* c_prev, GLOBAL const stored* x,
                     GLOBAL const stored* gc, GLOBAL const stored* gh, i64 has_gc, i64 has_gh, i64 count, i64 active,
                     i64 inner) {
    if (THREAD_ID < active) {
        Gates gates = read_gates(x, inner);
        real before = load(c_prev[THREAD_ID]);
        Upstream g = upstream(cell(gates, before), gates.o, gc, gh, has_gc, has_gh);
        write_gradients(gc_prev, gx, inner, g, gates, before);
    } else if (THREAD_ID < count) {
        gc_prev[THREAD_ID] = has_gc ? gc[THREAD_ID] : 0;
    }
}

KERNEL slstm(GLOBAL stored* c, GLOBAL stored* h, GLOBAL const stored* c_prev1, GLOBAL const stored* c_prev2,
             GLOBAL const stored* x1, GLOBAL const stored* x2, i64 count, i64 inner) {
    if (THREAD_ID >= count) return;
    Gates left = read_gates(x1, inner), right = read_gates(x2, inner);
    real state = cell(left, load(c_prev1[THREAD_ID])) + cell(right, load(c_prev2[THREAD_ID]));
    c[THREAD_ID] = store(state);
    h[THREAD_ID] = store(tanh(state) * sigmoid(left.o + right.o));
}

KERNEL slstm_backward(GLOBAL stored* gc_prev1, GLOBAL stored* gc_prev2, GLOBAL stored* gx1, GLOBAL stored* gx2,
                      GLOBAL const stored* c_prev1, GLOBAL const stored* c_prev2, GLOBAL const stored* x1,
                      GLOBAL const stored* x2, GLOBAL const stored* gc, GLOBAL const stored* gh, i64 has_gc,
                      i64 has_gh, i64 count, i64 inner) {
    if (THREAD_ID >= count) return;
    Gates left = read_gates(x1, inner), right = read_gates(x2, inner);
    real before1 = load(c_prev1[THREAD_ID]), before2 = load(c_prev2[THREAD_ID]);
    Upstream g = upstream(cell(left, before1) + cell(right, before2), left.o + right.o, gc, gh, has_gc, has_gh);
    write_gradients(gc_prev1, gx1, inner, g, left, before1);
    write_gradients(gc_prev2, gx2, inner, g, right, before2);
}
