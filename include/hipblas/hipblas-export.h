/* How the library's functions are declared. */
#ifndef HIPBLAS_EXPORT_H
#define HIPBLAS_EXPORT_H

#ifndef HIPBLAS_EXPORT
#define HIPBLAS_EXPORT __attribute__((visibility("default")))
#endif

#ifndef HIPBLAS_CLANG_STATIC
#define HIPBLAS_CLANG_STATIC
#endif

/* Declares a second name for a function. */
#define HIPBLAS_ALIAS(function, alias) extern HIPBLAS_EXPORT __typeof__(function) alias

#endif
