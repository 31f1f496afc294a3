// Division by a diagonal element, prepared once so that each use is three dependent multiplications.
#pragma once
#include "prelude.hip"

namespace blas {

// The reciprocal is held in two parts, so a quotient that the type can represent comes out exactly.
// The parts have one sign, so infinities stay infinite; `scale` keeps them within range.
template <class T> struct Reciprocal {
    using R = Real<T>;
    T high, low;
    R scale;

    static BLAS_DEVICE Reciprocal of(T divisor)
    {
        constexpr bool IS_SINGLE = is_same<R, float>;
        constexpr R LARGE = IS_SINGLE ? 0x1p80 : 0x1p900, SHIFT = IS_SINGLE ? 0x1p48 : 0x1p128;
        constexpr R JUST_UNDER_ONE = IS_SINGLE ? 1 - 0x1p-16 : 1 - 0x1p-32;
        const R size = magnitude(divisor);
        const R scale = size > LARGE ? 1 / SHIFT : size < 1 / LARGE ? SHIFT : 1;
        divisor = scale * divisor;
        const T whole = one<T>() / divisor, high = JUST_UNDER_ONE * whole;
        const T low = multiply_add(-high, divisor, one<T>()) * whole;
        // Zero and infinity leave no remainder.
        return {high, low == low ? low : T{}, scale};
    }

    BLAS_DEVICE T times(T dividend) const
    {
        dividend = scale * dividend;
        return multiply_add(dividend, high, dividend * low);
    }
};

} // namespace blas
