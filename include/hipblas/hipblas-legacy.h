/* Names from ABI 2, so that programs written for it compile. Include hipblas.h, not this file.
 *
 * Without HIPBLAS_V2, such a program passes HIPBLAS_R_32F and its kin both as a data type and as
 * GemmEx's compute type, which is now another enum. */
#ifndef HIPBLAS_LEGACY_H
#define HIPBLAS_LEGACY_H

#if defined(__cplusplus) && defined(HIPBLAS_LEGACY_COMPLEX)
/* ABI 2's complex classes, for a program that needs the accessors which ROCm's hipComplex lacks.
 * The routines then take these in place of HIP's types. */
extern "C++" template <class Real> class hipblasLegacyComplex {
    Real x, y;

public:
    hipblasLegacyComplex() = default;
    hipblasLegacyComplex(Real real, Real imaginary = 0) : x(real), y(imaginary) {}
    Real real() const { return x; }
    Real imag() const { return y; }
    void real(Real value) { x = value; }
    void imag(Real value) { y = value; }
};
typedef hipblasLegacyComplex<float> hipblasComplex;
typedef hipblasLegacyComplex<double> hipblasDoubleComplex;
#else
typedef hipComplex hipblasComplex;
typedef hipDoubleComplex hipblasDoubleComplex;
#endif

#if defined(HIPBLAS_V2)
typedef hipDataType hipblasDatatype_t;
#define HIPBLAS_TYPE_CODE(type, legacy_code) type
#elif defined(__cplusplus) && __cplusplus >= 201103L
extern "C++" {
/** A data type that also converts to the compute type of the same name. */
struct hipblasDatatype_t {
    hipDataType type;

    template <class Enum, class Unused = void> struct IfComputeType {};
    template <class Unused> struct IfComputeType<hipblasComputeType_t, Unused> { typedef int Type; };

    hipblasDatatype_t() = default;
    constexpr hipblasDatatype_t(hipDataType value) : type(value) {}
    constexpr operator hipDataType() const { return type; }

    /* A template, so that a switch still has one conversion to choose. */
    template <class Enum, typename IfComputeType<Enum>::Type = 0> constexpr operator Enum() const
    {
        return type == HIP_R_16F                        ? HIPBLAS_COMPUTE_16F
             : type == HIP_R_32F || type == HIP_C_32F ? HIPBLAS_COMPUTE_32F
             : type == HIP_R_64F || type == HIP_C_64F ? HIPBLAS_COMPUTE_64F
             : type == HIP_R_32I                        ? HIPBLAS_COMPUTE_32I
                                                        : static_cast<Enum>(127);
    }
};
}
#define HIPBLAS_TYPE_CODE(type, legacy_code) (static_cast<hipblasDatatype_t>(type))
#elif defined(__cplusplus)
typedef hipDataType hipblasDatatype_t;
#define HIPBLAS_TYPE_CODE(type, legacy_code) type
#else
/* C converts integers to any enum, and the library knows ABI 2's codes by their values. */
typedef int hipblasDatatype_t;
#define HIPBLAS_TYPE_CODE(type, legacy_code) legacy_code
#endif

#define HIPBLAS_R_16F HIPBLAS_TYPE_CODE(HIP_R_16F, 150)
#define HIPBLAS_R_32F HIPBLAS_TYPE_CODE(HIP_R_32F, 151)
#define HIPBLAS_R_64F HIPBLAS_TYPE_CODE(HIP_R_64F, 152)
#define HIPBLAS_C_16F HIPBLAS_TYPE_CODE(HIP_C_16F, 153)
#define HIPBLAS_C_32F HIPBLAS_TYPE_CODE(HIP_C_32F, 154)
#define HIPBLAS_C_64F HIPBLAS_TYPE_CODE(HIP_C_64F, 155)
#define HIPBLAS_R_8I HIPBLAS_TYPE_CODE(HIP_R_8I, 160)
#define HIPBLAS_R_8U HIPBLAS_TYPE_CODE(HIP_R_8U, 161)
#define HIPBLAS_R_32I HIPBLAS_TYPE_CODE(HIP_R_32I, 162)
#define HIPBLAS_R_32U HIPBLAS_TYPE_CODE(HIP_R_32U, 163)
#define HIPBLAS_C_8I HIPBLAS_TYPE_CODE(HIP_C_8I, 164)
#define HIPBLAS_C_8U HIPBLAS_TYPE_CODE(HIP_C_8U, 165)
#define HIPBLAS_C_32I HIPBLAS_TYPE_CODE(HIP_C_32I, 166)
#define HIPBLAS_C_32U HIPBLAS_TYPE_CODE(HIP_C_32U, 167)
#define HIPBLAS_R_16B HIPBLAS_TYPE_CODE(HIP_R_16BF, 168)
#define HIPBLAS_C_16B HIPBLAS_TYPE_CODE(HIP_C_16BF, 169)
#define HIPBLAS_DATATYPE_INVALID HIPBLAS_TYPE_CODE((hipDataType)31, 255)

#ifndef HIPBLAS_V2
#define HIPBLAS_V2
#endif

#endif
