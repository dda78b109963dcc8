// A work item computes a block of one product. It copies DEPTH terms of the block's columns of b into a dense panel,
// and multiplies that in tiles whose sums fit in the vector registers.
#define DEPTH (8 * TILE)
#define TILE_ROWS 6
#define TILE_VECTORS (DTYPE == FLOAT64 ? 1 : 2)  // 12 registers, of the 16 that AVX2 has
#define VECTORS (BLOCK_COLUMNS / LANES)

typedef union { real one[DEPTH][BLOCK_COLUMNS]; reals many[DEPTH][VECTORS]; } Panel;

// Columns past the last are zero. What is computed from them is never written.
INLINE void pack(Panel* panel, GLOBAL const stored* b, int terms, int columns, i64 b_term, i64 b_column) {
    if (columns == BLOCK_COLUMNS && b_column == 1) {
        for (int k = 0; k < terms; k++)
            for (int j = 0; j < BLOCK_COLUMNS; j++) panel->one[k][j] = load(b[k * b_term + j]);
        return;
    }
    if (columns < BLOCK_COLUMNS)
        for (int k = 0; k < terms; k++)
            for (int v = 0; v < VECTORS; v++) panel->many[k][v] = 0;
    for (int j = 0; j < columns; j++)
        for (int k = 0; k < terms; k++) panel->one[k][j] = load(b[k * b_term + j * b_column]);
}

// Add to the tile that starts at vector `first` of `totals`. Rows past the last repeat it, and are never written.
INLINE void multiply_tile(doubles (*totals)[VECTORS], const Panel* panel, int first, GLOBAL const stored* a, int rows,
                          int terms, i64 a_row, i64 a_term) {
    for (int start = 0; start < terms; start += TILE) {
        reals parts[TILE_ROWS][TILE_VECTORS];
        UNROLLED (int i = 0; i < TILE_ROWS; i++)
            UNROLLED (int v = 0; v < TILE_VECTORS; v++) parts[i][v] = 0;
        for (int k = start; k < min(start + TILE, terms); k++) {
            UNROLLED (int i = 0; i < TILE_ROWS; i++) {
                real left = load(a[min(i, rows - 1) * a_row + k * a_term]);
                UNROLLED (int v = 0; v < TILE_VECTORS; v++) parts[i][v] += left * panel->many[k][first + v];
            }
        }
        UNROLLED (int i = 0; i < TILE_ROWS; i++)
            UNROLLED (int v = 0; v < TILE_VECTORS; v++) totals[i][first + v] += to_doubles(parts[i][v]);
    }
}

CPU_KERNEL cpu_matmul(BY_VALUE Walk walk, GLOBAL stored* y, GLOBAL const stored* a, GLOBAL const stored* b, i64 rows,
                      i64 terms, i64 columns, i64 a_row, i64 a_term, i64 b_term, i64 b_column) {
    Panel panel;
    doubles totals[BLOCK_ROWS + TILE_ROWS][VECTORS];
    i64 across = (columns + BLOCK_COLUMNS - 1) / BLOCK_COLUMNS, down = (rows + BLOCK_ROWS - 1) / BLOCK_ROWS;
    Place place = locate(&walk, GROUP_ID / across / down);
    i64 row = GROUP_ID / across % down * BLOCK_ROWS, column = GROUP_ID % across * BLOCK_COLUMNS;
    int height = min(rows - row, (i64)BLOCK_ROWS), width = min(columns - column, (i64)BLOCK_COLUMNS);
    y += place.at[0] + row * columns + column, a += place.at[1] + row * a_row, b += place.at[2] + column * b_column;
    for (int i = 0; i < height + TILE_ROWS; i++)
        for (int v = 0; v < VECTORS; v++) totals[i][v] = 0;
    for (i64 first = 0; first < terms; first += DEPTH) {
        int depth = min(terms - first, (i64)DEPTH);
        pack(&panel, b + first * b_term, depth, width, b_term, b_column);
        for (int i = 0; i < height; i += TILE_ROWS)
            for (int v = 0; v * LANES < width; v += TILE_VECTORS)
                multiply_tile(totals + i, &panel, v, a + i * a_row + first * a_term, height - i, depth, a_row, a_term);
    }
    for (int i = 0; i < height; i++)
        for (int j = 0; j < width; j += LANES) write_lanes(y + i * columns + j, 1, width - j, totals[i][j / LANES]);
}
