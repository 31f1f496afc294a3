/* HIP's complex numbers.
 * A stand-in for machines without ROCm: ROCm's own header is used wherever there is one. */
#pragma GCC system_header

#if __has_include_next(<hip/hip_complex.h>)
#if !defined(__HIP_PLATFORM_AMD__) && !defined(__HIP_PLATFORM_NVIDIA__)
#define __HIP_PLATFORM_AMD__
#endif
#include_next <hip/hip_complex.h>
#elif !defined(HIPBLAS_SHIM_HIP_COMPLEX_H)
#define HIPBLAS_SHIM_HIP_COMPLEX_H

#include <math.h>

/* In C++ HIP aligns them to their whole size. The accessors are those of hipBLAS 2's complex types,
 * which are now other names for these. */
#ifdef __cplusplus
#define HIPBLAS_SHIM_COMPLEX_TYPE(Complex, Real)                                               \
    struct alignas(2 * sizeof(Real)) Complex {                                                 \
        Real x, y;                                                                             \
        Complex() = default;                                                                   \
        constexpr Complex(Real real, Real imaginary = 0) : x(real), y(imaginary) {}            \
        Real real() const { return x; }                                                        \
        Real imag() const { return y; }                                                        \
        void real(Real value) { x = value; }                                                   \
        void imag(Real value) { y = value; }                                                   \
    }
#else
#define HIPBLAS_SHIM_COMPLEX_TYPE(Complex, Real) typedef struct Complex { Real x, y; } Complex
#endif

HIPBLAS_SHIM_COMPLEX_TYPE(hipFloatComplex, float);
HIPBLAS_SHIM_COMPLEX_TYPE(hipDoubleComplex, double);
typedef hipFloatComplex hipComplex;

/* make_hipFloatComplex, hipCrealf, hipCimagf, hipConjf, hipCaddf, hipCsubf, hipCmulf, hipCdivf
 * and hipCabsf, and the same without the f for hipDoubleComplex. */
#define HIPBLAS_SHIM_COMPLEX_FUNCTIONS(Complex, Real, f)                                       \
    static __inline__ Complex make_##Complex(Real real, Real imaginary) {                      \
        Complex z;                                                                             \
        z.x = real;                                                                            \
        z.y = imaginary;                                                                       \
        return z;                                                                              \
    }                                                                                          \
    static __inline__ Real hipCreal##f(Complex z) { return z.x; }                              \
    static __inline__ Real hipCimag##f(Complex z) { return z.y; }                              \
    static __inline__ Real hipCabs##f(Complex z) { return hypot##f(z.x, z.y); }                \
    static __inline__ Complex hipConj##f(Complex z) { return make_##Complex(z.x, -z.y); }      \
    static __inline__ Complex hipCadd##f(Complex a, Complex b) {                               \
        return make_##Complex(a.x + b.x, a.y + b.y);                                           \
    }                                                                                          \
    static __inline__ Complex hipCsub##f(Complex a, Complex b) {                               \
        return make_##Complex(a.x - b.x, a.y - b.y);                                           \
    }                                                                                          \
    static __inline__ Complex hipCmul##f(Complex a, Complex b) {                               \
        return make_##Complex(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);                   \
    }                                                                                          \
    static __inline__ Complex hipCdiv##f(Complex a, Complex b) {                               \
        Real size = hipCabs##f(b);                                                             \
        Complex turned = hipCmul##f(a, make_##Complex(b.x / size, -b.y / size));               \
        return make_##Complex(turned.x / size, turned.y / size);                               \
    }

HIPBLAS_SHIM_COMPLEX_FUNCTIONS(hipFloatComplex, float, f)
HIPBLAS_SHIM_COMPLEX_FUNCTIONS(hipDoubleComplex, double, )

#undef HIPBLAS_SHIM_COMPLEX_FUNCTIONS
#undef HIPBLAS_SHIM_COMPLEX_TYPE

#define make_hipComplex make_hipFloatComplex

#endif
