// A sum of squares that neither overflows nor underflows, in one pass (after Blue, 1978): very
// large and very small values are scaled by powers of two and summed apart.
#pragma once
#include "prelude/number.hip"

namespace blas {

template <class R> struct SumOfSquares {
    // Each class's squares stay normal, with room for over 2^35 terms.
    static constexpr bool IS_SINGLE = is_same<R, float>;
    static constexpr R LARGE = IS_SINGLE ? 0x1p40 : 0x1p400;
    static constexpr R SHRINK = IS_SINGLE ? 0x1p-88 : 0x1p-600;
    static constexpr R GROW = IS_SINGLE ? 0x1p86 : 0x1p600;

    R small, middle, large;

    template <class T> BLAS_DEVICE void add(T value)
    {
        if constexpr (is_complex<T>) {
            add(value.re);
            add(value.im);
        } else if (absolute(value) > LARGE) {
            large = multiply_add(value * SHRINK, value * SHRINK, large);
        } else if (absolute(value) < 1 / LARGE) {
            small = multiply_add(value * GROW, value * GROW, small);
        } else {
            middle = multiply_add(value, value, middle);
        }
    }

    BLAS_DEVICE SumOfSquares operator+(SumOfSquares other) const
    {
        return {small + other.small, middle + other.middle, large + other.large};
    }

    // A NaN is in `middle`, and reaches the result from there.
    BLAS_DEVICE R root() const
    {
        if (large > 0) return square_root(large + middle * SHRINK * SHRINK) * (1 / SHRINK);
        if (middle != 0) return square_root(middle + small * (1 / GROW) * (1 / GROW));
        return square_root(small) * (1 / GROW);
    }
};

} // namespace blas
