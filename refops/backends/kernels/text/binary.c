// Functions of two elements, on floats and int64. The function is an argument, since every kernel costs a compilation.

INLINE stored combined(stored a, stored b, int function) {
    switch (function) {
#if DTYPE != INT64
        case DIVIDE: return store(load(a) / load(b));
        case POWER: return store(pow(load(a), load(b)));
        case MAXIMUM: return beats(exact(b), exact(a)) ? b : a;
#endif
        case ADD: return store(load(a) + load(b));
        case SUBTRACT: return store(load(a) - load(b));
        default: return store(load(a) * load(b));
    }
}

KERNEL binary(BY_VALUE Walk walk, GLOBAL stored* y, GLOBAL const stored* a, GLOBAL const stored* b, i64 function) {
    if (THREAD_ID >= walk.count) return;
    Place place = locate(&walk, THREAD_ID);
    y[place.at[0]] = combined(a[place.at[1]], b[place.at[2]], function);
}

KERNEL compare(BY_VALUE Walk walk, GLOBAL u8* y, GLOBAL const stored* a, GLOBAL const stored* b, i64 function) {
    if (THREAD_ID >= walk.count) return;
    Place place = locate(&walk, THREAD_ID);
    ordered left = exact(a[place.at[1]]), right = exact(b[place.at[2]]);
    y[place.at[0]] = function == LESS ? left < right : function == LESS_EQUAL ? left <= right : left == right;
}
