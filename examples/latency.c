/* Times a BLAS library from loading to its first sgemm result, and the host's share of small calls.
 *
 *     latency libhipblas.so.3      run it twice: the first run fills the kernel cache
 *     latency libcublas.so.13
 *
 * The device's own start-up, which is the same for both, is left out. */
#include <dlfcn.h>
#include <string.h>
#include <time.h>

#include "check.h"

enum { FIRST_ORDER = 256, SMALL_ORDER = 32, BURST = 200, BURSTS = 101 };

/* cuBLAS has the same signatures. Its names differ, and its number for "no transpose". */
static struct {
    __typeof__(hipblasCreate)* create;
    __typeof__(hipblasSetPointerMode)* set_pointer_mode;
    __typeof__(hipblasSaxpy)* saxpy;
    __typeof__(hipblasSdot)* sdot;
    __typeof__(hipblasSgemv)* sgemv;
    __typeof__(hipblasSgemm)* sgemm;
    hipblasOperation_t plain;
    hipblasHandle_t handle;
} blas;

static float *a, *b, *c;
static const float one = 1, zero = 0;

static void* find(void* library, const char* pattern, const char* routine) {
    char name[64];
    snprintf(name, sizeof name, pattern, routine);
    void* function = library ? dlsym(library, name) : NULL;
    if (!function) {
        fprintf(stderr, "%s\n", dlerror());
        exit(1);
    }
    return function;
}

static void load(const char* file) {
    int is_cublas = strstr(file, "libcublas") != NULL;
    const char* pattern = is_cublas ? "cublas%s_v2" : "hipblas%s";
    void* library = dlopen(file, RTLD_LAZY);
    blas.create = find(library, pattern, "Create");
    blas.set_pointer_mode = find(library, pattern, "SetPointerMode");
    blas.saxpy = find(library, pattern, "Saxpy");
    blas.sdot = find(library, pattern, "Sdot");
    blas.sgemv = find(library, pattern, "Sgemv");
    blas.sgemm = find(library, pattern, "Sgemm");
    blas.plain = is_cublas ? 0 : HIPBLAS_OP_N;
}

static void must(hipblasStatus_t status) {
    if (status != 0) {
        fprintf(stderr, "a BLAS call failed with status %d\n", status);
        exit(1);
    }
}

static void saxpy(int n) { must(blas.saxpy(blas.handle, n, &one, a, 1, c, 1)); }

static void sdot(int n) { must(blas.sdot(blas.handle, n, a, 1, b, 1, c)); }

static void sgemv(int n) {
    must(blas.sgemv(blas.handle, blas.plain, n, n, &one, a, n, b, 1, &zero, c, 1));
}

static void sgemm(int n) {
    must(blas.sgemm(blas.handle, blas.plain, blas.plain, n, n, n, &one, a, n, b, n, &zero, c, n));
}

static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec + 1e-9 * now.tv_nsec;
}

static int ascending(const void* left, const void* right) {
    double difference = *(const double*)left - *(const double*)right;
    return (difference > 0) - (difference < 0);
}

/* A burst is shorter than the launch queue, so the host never waits for the device within one. */
static void time_calls(const char* name, void (*call)(int)) {
    double times[BURSTS];
    for (int burst = 0; burst < BURSTS; burst++) {
        double start = seconds();
        for (int i = 0; i < BURST; i++) call(SMALL_ORDER);
        times[burst] = (seconds() - start) / BURST;
        CHECK_HIP(hipDeviceSynchronize());
    }
    qsort(times, BURSTS, sizeof times[0], ascending);
    printf("%s of order %d: %.2f us of host time a call\n", name, SMALL_ORDER, 1e6 * times[BURSTS / 2]);
}

int main(int argument_count, char** arguments) {
    if (argument_count != 2) {
        fprintf(stderr, "usage: latency LIBRARY\n");
        return 2;
    }
    static float ones[FIRST_ORDER * FIRST_ORDER];
    for (int i = 0; i < FIRST_ORDER * FIRST_ORDER; i++) ones[i] = 1;
    a = to_device(ones, sizeof ones);
    b = to_device(ones, sizeof ones);
    c = to_device(ones, sizeof ones);

    float corner;
    double start = seconds();
    load(arguments[1]);
    must(blas.create(&blas.handle));
    sgemm(FIRST_ORDER);
    CHECK_HIP(hipMemcpy(&corner, c, sizeof corner, hipMemcpyDeviceToHost));
    printf("loading to first sgemm result: %.2f ms\n", 1e3 * (seconds() - start));

    time_calls("saxpy", saxpy);
    time_calls("sgemv", sgemv);
    time_calls("sgemm", sgemm);
    must(blas.set_pointer_mode(blas.handle, HIPBLAS_POINTER_MODE_DEVICE));
    time_calls("sdot", sdot);
    return corner == FIRST_ORDER ? 0 : 1;
}
