// A matrix as it lies in memory: lines of adjacent places. Dense, banded and packed storage, either
// triangle and either transpose differ only in these numbers. They mirror src/operations/level2/lines.rs.
#pragma once
#include "prelude.hip"

namespace blas {

template <class T> struct Lines {
    Batch<T> batch;
    i64 line_count, place_count;
    // The distance between lines starts near `step` and grows by `curve`, which packing makes ±1.
    i64 step, curve;
    // Line j holds the places from j - before to j + after.
    i64 before, after;
    i64 conjugate;

    // Where a line's place zero would be.
    BLAS_DEVICE i64 offset(i64 line) const { return line * step + curve * (line * (line + 1) >> 1); }
};

// Visits lines that are a fixed number apart, by additions alone.
template <class T> struct LineWalk {
    T* address;
    i64 advance, growth;

    BLAS_DEVICE LineWalk(const Lines<T>& lines, T* origin, i64 line, int apart)
        : address(origin + lines.offset(line)),
          advance(apart * lines.step + lines.curve * (apart * line + apart * (apart + 1) / 2)),
          growth((int)lines.curve * apart * apart)
    {
    }

    BLAS_DEVICE void next()
    {
        address += advance;
        advance += growth;
    }
};

// The part of first..end that lies in 0..limit. Inner loops test against it in 32 bits.
struct Window {
    int first;
    u32 count;

    static BLAS_DEVICE Window of(i64 first, i64 end, int limit)
    {
        const int from = smaller<i64>(larger<i64>(first, 0), limit);
        const int to = smaller<i64>(larger<i64>(end, from), limit);
        return {from, (u32)(to - from)};
    }

    BLAS_DEVICE bool has(int index) const { return (u32)(index - first) < count; }
};

template <class T> struct Vectors {
    Batch<T> batch;
    i64 step, conjugate;

    BLAS_DEVICE T* at(i64 item, i64 index) const { return batch.item(item) + index * step; }
};

template <class T> BLAS_DEVICE T real_if(bool condition, T value)
{
    if constexpr (is_complex<T>) value.im = condition ? 0 : value.im;
    return value;
}

// Stores a complex number in one piece where its address allows: parts would each fill half a sector.
template <class T> BLAS_DEVICE void store_element(T* address, T value)
{
    if (is_complex<T> && is_aligned(address, sizeof(T))) store_pack(address, Pack<T, 1>{{value}});
    else *address = value;
}

} // namespace blas
