/* Times calls whose backend does nothing. The best of many short rounds leaves out other processes. */

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 2000, CALLS = 500, OP_N = 111, R_16F = 2, COMPUTE_32F = 2, GEMM_DEFAULT = 160 };

typedef int (*Function)(void *, ...);

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e9 + now.tv_nsec;
}

#define TIME(name, ...)                                            \
    do {                                                           \
        Function function = (Function)dlsym(library, #name);       \
        double best = 1e18;                                        \
        for (int round = 0; round < ROUNDS; round++) {             \
            double start = nanoseconds();                          \
            for (int call = 0; call < CALLS; call++)               \
                if (function(handle, __VA_ARGS__)) exit(1);        \
            double each = (nanoseconds() - start) / CALLS;         \
            if (each < best) best = each;                          \
        }                                                          \
        printf("%-30s %6.1f ns\n", #name, best);                   \
    } while (0)

int main(int count, char **arguments) {
    void *library = count == 2 ? dlopen(arguments[1], RTLD_NOW) : NULL, *handle;
    if (!library || ((Function)dlsym(library, "hipblasCreate"))(&handle)) return 1;
    float factor = 2, a[64], b[64], c[64];
    TIME(hipblasSaxpy, 8, &factor, a, 1, b, 1);
    TIME(hipblasSgemv, OP_N, 8, 8, &factor, a, 8, b, 1, &factor, c, 1);
    TIME(hipblasSgemm, OP_N, OP_N, 8, 8, 8, &factor, a, 8, b, 8, &factor, c, 8);
    TIME(hipblasGemmStridedBatchedEx, OP_N, OP_N, 4, 4, 4, &factor, a, R_16F, 4, 16L, b, R_16F, 4, 16L, &factor,
         c, R_16F, 4, 16L, 2, COMPUTE_32F, GEMM_DEFAULT);
    return 0;
}
