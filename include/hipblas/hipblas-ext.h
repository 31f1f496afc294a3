/* What hipblas-rs adds to the hipBLAS API. AMD's library has none of this. */
#ifndef HIPBLAS_EXT_H
#define HIPBLAS_EXT_H

#include "hipblas.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Describes the handle's device: "cpu", or such as "cuda: NVIDIA H100 (sm_90)".
 *  The text lasts as long as the handle. */
HIPBLAS_EXPORT hipblasStatus_t hipblasExtGetDevice(hipblasHandle_t handle, const char** description);

/** Chooses the handle's backends as HIPBLAS_BACKEND does: "cublas", or "native,gemm=rocblas".
 *  If that fails, one line on stderr says why and the handle is as it was. */
HIPBLAS_EXPORT hipblasStatus_t hipblasExtSetBackend(hipblasHandle_t handle, const char* choice);

/** Gives the handle's choice of backends. The text lasts until the choice is next set. */
HIPBLAS_EXPORT hipblasStatus_t hipblasExtGetBackend(hipblasHandle_t handle, const char** choice);

/** Names the backend that ran the handle's last call that had work to do: "native", "rocblas" or
 *  "cublas". It is "native" for a call that the chosen library lacks, and before any call. */
HIPBLAS_EXPORT hipblasStatus_t hipblasExtGetLastBackend(hipblasHandle_t handle, const char** name);

#ifdef __cplusplus
}
#endif

#endif
