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

#ifdef __cplusplus
}
#endif

#endif
