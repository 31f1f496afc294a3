/* Ends an example with a message when a HIP or hipBLAS call fails. */
#include <hip/hip_runtime_api.h>
#include <hipblas/hipblas.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(call, Status, describe)                                              \
    do {                                                                           \
        Status status = (call);                                                    \
        if (status != 0) {                                                         \
            fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, describe(status));  \
            exit(1);                                                               \
        }                                                                          \
    } while (0)

#define CHECK_HIP(call) CHECK(call, hipError_t, hipGetErrorString)
#define CHECK_BLAS(call) CHECK(call, hipblasStatus_t, hipblasStatusToString)

/* A new copy of host data, in device memory. */
static inline void* to_device(const void* data, size_t bytes) {
    void* copy;
    CHECK_HIP(hipMalloc(&copy, bytes));
    CHECK_HIP(hipMemcpy(copy, data, bytes, hipMemcpyHostToDevice));
    return copy;
}
