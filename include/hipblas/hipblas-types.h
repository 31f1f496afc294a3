/* hipBLAS's own types. Include hipblas.h, not this file. */
#ifndef HIPBLAS_TYPES_H
#define HIPBLAS_TYPES_H

#include <stdint.h>

typedef void* hipblasHandle_t;
typedef int8_t hipblasInt8;
/** A distance between the items of a batch, in elements. */
typedef int64_t hipblasStride;

/** An IEEE binary16 number. */
#if defined(__cplusplus) && defined(HIPBLAS_USE_HIP_HALF)
#include <hip/hip_fp16.h>
typedef __half hipblasHalf;
#else
typedef uint16_t hipblasHalf;
#endif

/** The upper half of an IEEE binary32 number. */
#if defined(__cplusplus) && defined(HIPBLAS_USE_HIP_BFLOAT16)
#include <hip/hip_bfloat16.h>
typedef hip_bfloat16 hipblasBfloat16;
#else
typedef struct hipblasBfloat16 {
    uint16_t data;

#if defined(__cplusplus) && defined(HIPBLAS_BFLOAT16_CLASS)
    hipblasBfloat16() = default;

    /** Rounds to nearest, ties to even. */
    hipblasBfloat16(float value)
    {
        uint32_t bits;
        __builtin_memcpy(&bits, &value, sizeof bits);
        data = static_cast<uint16_t>(value != value ? bits >> 16 | 0x40 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16);
    }

    operator float() const
    {
        const uint32_t bits = static_cast<uint32_t>(data) << 16;
        float value;
        __builtin_memcpy(&value, &bits, sizeof value);
        return value;
    }
#endif
} hipblasBfloat16;
#endif

/** Where alpha, beta, rotations and the results of reductions live. */
typedef enum { HIPBLAS_POINTER_MODE_HOST = 0, HIPBLAS_POINTER_MODE_DEVICE = 1 } hipblasPointerMode_t;

#ifndef HIPBLAS_FILL_MODE_DECLARED
#define HIPBLAS_FILL_MODE_DECLARED
/** Which triangle is stored. No routine takes FULL. */
typedef enum {
    HIPBLAS_FILL_MODE_UPPER = 121,
    HIPBLAS_FILL_MODE_LOWER = 122,
    HIPBLAS_FILL_MODE_FULL = 123
} hipblasFillMode_t;
#endif

#ifndef HIPBLAS_DIAG_TYPE_DECLARED
#define HIPBLAS_DIAG_TYPE_DECLARED
/** Whether a triangular matrix's diagonal is read, or taken as ones. */
typedef enum { HIPBLAS_DIAG_NON_UNIT = 131, HIPBLAS_DIAG_UNIT = 132 } hipblasDiagType_t;
#endif

#ifndef HIPBLAS_SIDE_MODE_DECLARED
#define HIPBLAS_SIDE_MODE_DECLARED
/** On which side of a product the special matrix stands. No routine takes BOTH. */
typedef enum { HIPBLAS_SIDE_LEFT = 141, HIPBLAS_SIDE_RIGHT = 142, HIPBLAS_SIDE_BOTH = 143 } hipblasSideMode_t;
#endif

/** Only the first two can be set. */
typedef enum {
    HIPBLAS_DEFAULT_MATH = 0,
    HIPBLAS_XF32_XDL_MATH = 1,
    HIPBLAS_PEDANTIC_MATH = 2,
    HIPBLAS_TF32_TENSOR_OP_MATH = 3,
    HIPBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 4,
    HIPBLAS_TENSOR_OP_MATH = 5
} hipblasMath_t;

/** For the vendor backends. The native one sums in a fixed order in either mode. */
typedef enum { HIPBLAS_ATOMICS_NOT_ALLOWED = 0, HIPBLAS_ATOMICS_ALLOWED = 1 } hipblasAtomicsMode_t;

typedef enum { HIPBLAS_GEMM_DEFAULT = 160 } hipblasGemmAlgo_t;

/** Hints for rocBLAS. A call takes one of them, not a union. */
typedef enum {
    HIPBLAS_GEMM_FLAGS_NONE = 0,
    HIPBLAS_GEMM_FLAGS_USE_CU_EFFICIENCY = 2,
    HIPBLAS_GEMM_FLAGS_FP16_ALT_IMPL = 4,
    HIPBLAS_GEMM_FLAGS_CHECK_SOLUTION_INDEX = 8,
    HIPBLAS_GEMM_FLAGS_FP16_ALT_IMPL_RNZ = 16
} hipblasGemmFlags_t;

typedef enum {
    HIPBLAS_MAJOR_VERSION = 0,
    HIPBLAS_MINOR_VERSION = 1,
    HIPBLAS_PATCH_LEVEL = 2
} hipblasLibraryProperty_t;

#endif
