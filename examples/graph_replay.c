/* Finds a matrix's largest eigenvalue by power iteration. Scalars stay on the device, so nothing
 * waits for the host: one step is captured in a graph, and replayed. */
#include <math.h>

#include "check.h"

enum { ORDER = 256, STEPS = 20 };
enum { ONE, ZERO, NORM, SCALAR_COUNT };

/* x = A A x, and its norm. */
static void step(hipblasHandle_t handle, const double* a, double* x, double* y, double* scalars) {
    CHECK_BLAS(hipblasDgemv(handle, HIPBLAS_OP_N, ORDER, ORDER, scalars + ONE, a, ORDER, x, 1,
                            scalars + ZERO, y, 1));
    CHECK_BLAS(hipblasDgemv(handle, HIPBLAS_OP_N, ORDER, ORDER, scalars + ONE, a, ORDER, y, 1,
                            scalars + ZERO, x, 1));
    CHECK_BLAS(hipblasDnrm2(handle, ORDER, x, 1, scalars + NORM));
}

int main(void) {
    /* A constant matrix plus the identity, whose eigenvalues are 3 and 1. */
    static double a[ORDER][ORDER], x[ORDER] = {1};
    double scalars[SCALAR_COUNT] = {[ONE] = 1, [ZERO] = 0};
    for (int j = 0; j < ORDER; j++) {
        for (int i = 0; i < ORDER; i++) a[j][i] = 2.0 / ORDER + (i == j);
    }
    double* device_a = to_device(a, sizeof a);
    double* device_x = to_device(x, sizeof x);
    double* device_y = to_device(x, sizeof x);
    double* device_scalars = to_device(scalars, sizeof scalars);

    hipStream_t stream;
    hipblasHandle_t handle;
    CHECK_HIP(hipStreamCreate(&stream));
    CHECK_BLAS(hipblasCreate(&handle));
    CHECK_BLAS(hipblasSetStream(handle, stream));
    CHECK_BLAS(hipblasSetPointerMode(handle, HIPBLAS_POINTER_MODE_DEVICE));

    /* The CPU has no graphs. There each step is called directly. */
    hipGraphExec_t replay = NULL;
    if (hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal) == hipSuccess) {
        hipGraph_t graph;
        step(handle, device_a, device_x, device_y, device_scalars);
        CHECK_HIP(hipStreamEndCapture(stream, &graph));
        CHECK_HIP(hipGraphInstantiate(&replay, graph, NULL, NULL, 0));
        CHECK_HIP(hipGraphDestroy(graph));
    }

    static double norms[STEPS];
    for (int i = 0; i < STEPS; i++) {
        if (replay) {
            CHECK_HIP(hipGraphLaunch(replay, stream));
        } else {
            step(handle, device_a, device_x, device_y, device_scalars);
        }
        CHECK_HIP(hipMemcpyAsync(&norms[i], device_scalars + NORM, sizeof norms[i],
                                 hipMemcpyDeviceToHost, stream));
    }
    CHECK_HIP(hipStreamSynchronize(stream));
    double eigenvalue = sqrt(norms[STEPS - 1] / norms[STEPS - 2]);
    printf("largest eigenvalue: %.9f, by %s\n", eigenvalue, replay ? "graph replay" : "direct calls");

    if (replay) CHECK_HIP(hipGraphExecDestroy(replay));
    CHECK_BLAS(hipblasDestroy(handle));
    CHECK_HIP(hipStreamDestroy(stream));
    CHECK_HIP(hipFree(device_a));
    CHECK_HIP(hipFree(device_x));
    CHECK_HIP(hipFree(device_y));
    CHECK_HIP(hipFree(device_scalars));
    return fabs(eigenvalue - 3) < 1e-9 ? 0 : 1;
}
