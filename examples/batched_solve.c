/* Solves a thousand small systems A x = b at once, by LU with pivoting. It uses nothing but the
 * standard hipBLAS interface, so it also builds with AMD's headers. */
#include <math.h>

#include "check.h"

enum { ORDER = 8, COUNT = 1000 };

static double a[COUNT][ORDER][ORDER], b[COUNT][ORDER];
static int pivots[COUNT][ORDER], singular_at[COUNT];

static double solution(int system, int row) { return system + 0.5 * row; }

int main(void) {
    /* The large entries lie off the diagonal, so the rows must be swapped. */
    for (int system = 0; system < COUNT; system++) {
        for (int column = 0; column < ORDER; column++) {
            for (int row = 0; row < ORDER; row++) {
                double entry = row == (column + 1) % ORDER ? 20 : (row * column + system) % 3 - 1;
                a[system][column][row] = entry;
                b[system][row] += entry * solution(system, column);
            }
        }
    }
    double* device_a = to_device(a, sizeof a);
    double* device_b = to_device(b, sizeof b);
    int* device_pivots = to_device(pivots, sizeof pivots);
    int* device_singular_at = to_device(singular_at, sizeof singular_at);

    hipblasHandle_t handle;
    int bad_argument;
    CHECK_BLAS(hipblasCreate(&handle));
    CHECK_BLAS(hipblasDgetrfStridedBatched(handle, ORDER, device_a, ORDER, ORDER * ORDER,
                                           device_pivots, ORDER, device_singular_at, COUNT));
    CHECK_BLAS(hipblasDgetrsStridedBatched(handle, HIPBLAS_OP_N, ORDER, 1, device_a, ORDER,
                                           ORDER * ORDER, device_pivots, ORDER, device_b, ORDER,
                                           ORDER, &bad_argument, COUNT));
    CHECK_HIP(hipMemcpy(b, device_b, sizeof b, hipMemcpyDeviceToHost));
    CHECK_HIP(hipMemcpy(singular_at, device_singular_at, sizeof singular_at, hipMemcpyDeviceToHost));

    int solved = 0;
    for (int system = 0; system < COUNT; system++) {
        int is_right = singular_at[system] == 0;
        for (int row = 0; row < ORDER; row++) {
            is_right &= fabs(b[system][row] - solution(system, row)) < 1e-9;
        }
        solved += is_right;
    }
    printf("%d of %d systems solved\n", solved, COUNT);

    CHECK_BLAS(hipblasDestroy(handle));
    CHECK_HIP(hipFree(device_a));
    CHECK_HIP(hipFree(device_b));
    CHECK_HIP(hipFree(device_pivots));
    CHECK_HIP(hipFree(device_singular_at));
    return solved == COUNT ? 0 : 1;
}
