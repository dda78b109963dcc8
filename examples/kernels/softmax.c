#include <math.h>
#include <stddef.h>

/* Softmax over each row, finding the maximum and the sum in one pass. */
void softmax(const float *x, float *y, size_t rows, size_t width) {
    for (size_t row = 0; row < rows; row++, x += width, y += width) {
        float top = -INFINITY, sum = 0;
        for (size_t i = 0; i < width; i++) {
            if (x[i] > top) {
                sum *= expf(top - x[i]);
                top = x[i];
            }
            if (x[i] != -INFINITY) sum += expf(x[i] - top);
        }
        for (size_t i = 0; i < width; i++) y[i] = expf(x[i] - top) / sum;
    }
}
