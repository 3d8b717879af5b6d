// The matrices are in row-major order.
extern "C" void matmul(const float* left, const float* right, float* product, int rows, int inner,
                       int columns) {
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            float sum = 0;
            for (int i = 0; i < inner; ++i)
                sum += left[row * inner + i] * right[i * columns + column];
            product[row * columns + column] = sum;
        }
    }
}
