/* bfloat16, the top half of a float, as a storage type with conversions in C++.
 * A stand-in for machines without ROCm: ROCm's own header is used wherever there is one. */
#pragma GCC system_header

#if __has_include_next(<hip/hip_bfloat16.h>)
#if !defined(__HIP_PLATFORM_AMD__) && !defined(__HIP_PLATFORM_NVIDIA__)
#define __HIP_PLATFORM_AMD__
#endif
#include_next <hip/hip_bfloat16.h>
#elif !defined(HIPBLAS_SHIM_HIP_BFLOAT16_H)
#define HIPBLAS_SHIM_HIP_BFLOAT16_H

#include <stdint.h>
#include <string.h>

typedef struct hip_bfloat16 {
    uint16_t data;
#ifdef __cplusplus
    hip_bfloat16() = default;

    /* Rounds to nearest, ties to even. A NaN stays one. */
    explicit hip_bfloat16(float value) {
        uint32_t bits;
        memcpy(&bits, &value, sizeof bits);
        bool is_nan = (bits & 0x7fffffff) > 0x7f800000;
        data = (uint16_t)((is_nan ? bits | 0x400000 : bits + 0x7fff + (bits >> 16 & 1)) >> 16);
    }

    operator float() const {
        uint32_t bits = (uint32_t)data << 16;
        float value;
        memcpy(&value, &bits, sizeof value);
        return value;
    }
#endif
} hip_bfloat16;

#endif
