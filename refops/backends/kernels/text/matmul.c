// A group computes a square tile of one product. The walk has a place for each matrix of the stack.

KERNEL matmul(BY_VALUE Walk walk, GLOBAL stored* y, GLOBAL const stored* a, GLOBAL const stored* b, i64 rows,
              i64 terms, i64 columns, i64 a_row, i64 a_term, i64 b_term, i64 b_column) {
    SHARED real left[TILE][TILE];
    SHARED real right[TILE][TILE];
    i64 across = (columns + TILE - 1) / TILE, down = (rows + TILE - 1) / TILE;
    Place place = locate(&walk, GROUP_ID / across / down);
    int i = LOCAL_ID / TILE, j = LOCAL_ID % TILE;
    i64 row = GROUP_ID / across % down * TILE + i, column = GROUP_ID % across * TILE + j;
    bool is_output = row < rows && column < columns;
    double total = 0;
    for (i64 first = 0; first < terms; first += TILE) {
        left[i][j] = row < rows && first + j < terms ? load(a[place.at[1] + row * a_row + (first + j) * a_term]) : 0;
        right[i][j] =
            column < columns && first + i < terms ? load(b[place.at[2] + (first + i) * b_term + column * b_column]) : 0;
        BARRIER();
        if (is_output) {
            real part = 0;
            for (int k = 0; k < TILE; k++) part += left[i][k] * right[k][j];
            total += part;
        }
        BARRIER();
    }
    if (is_output) y[place.at[0] + row * columns + column] = rounded(total);
}
