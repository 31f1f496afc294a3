// How a product reaches its kernels, and how it is cut into tiles. The structs mirror
// src/operations/product/problem.rs.
#pragma once
#include "prelude.hip"

namespace blas {
namespace product {

struct Structure {
    enum Kind : i32 { GENERAL, SYMMETRIC, HERMITIAN, TRIANGULAR, UNIT_TRIANGULAR };
    Kind kind;
    i32 is_lower;

    BLAS_DEVICE bool is_triangular() const { return kind >= TRIANGULAR; }
    BLAS_DEVICE bool is_reflected() const { return kind == SYMMETRIC || kind == HERMITIAN; }
    template <class Index> BLAS_DEVICE bool stores(Index row, Index column) const
    {
        return kind == GENERAL || (is_lower ? row >= column : row <= column);
    }
};

// a, or the transpose of b. Its rows are called lines, and its columns run along the depth, k.
template <class T> struct Operand {
    Strided<T> matrix;
    Structure structure;
};

// d = alpha sums + beta c. The matrices hold Sum, or if `is_narrow` the operands' type.
template <class Sum> struct Output {
    Strided<Sum> c, d;
    Factor<Sum> alpha, beta;
    i64 rows, columns;
    Structure structure;
    i32 is_narrow, is_in_place, conjugates_alpha;
    // The sums of one split of the depth, stored as they are.
    i32 is_partial;
};

// What one block computes.
struct Work {
    i64 item, output_item, row, column, depth_begin, depth_end;
};

template <class T> struct Problem {
    Operand<T> a, b;
    Output<Accumulator<T>> output;
    i64 depth, split_depth;
    Divisor tiles, splits;
    // Tiles are taken down the columns of a band of rows, so that neighbours share what is in cache.
    Divisor band_tiles, band_rows, last_band_rows;
    i64 row_tiles, column_tiles, first_work, work_end;
    i64 is_mirrored;

    // Gives false for a tile that lies outside the output's triangle.
    template <int ROWS, int COLUMNS> BLAS_DEVICE bool locate(i64 index, Work& work) const
    {
        work.output_item = tiles.divide(index);
        work.item = splits.divide(work.output_item);
        const i64 tile = index - work.output_item * tiles.value;
        const i64 band = band_tiles.divide(tile), in_band = tile - band * band_tiles.value;
        const bool is_last = (band + 1) * band_rows.value > row_tiles;
        i64 column = is_last ? last_band_rows.divide(in_band) : band_rows.divide(in_band);
        i64 row = band * band_rows.value + in_band - column * (is_last ? last_band_rows.value : band_rows.value);
        // The longest lines of a triangle go first, which leaves the short ones to fill the gaps.
        if (a.structure.is_triangular() && a.structure.is_lower) row = row_tiles - 1 - row;
        if (b.structure.is_triangular() && b.structure.is_lower) column = column_tiles - 1 - column;
        work.row = row * ROWS;
        work.column = column * COLUMNS;
        work.depth_begin = (work.output_item - work.item * splits.value) * split_depth;
        work.depth_end = smaller(depth, work.depth_begin + split_depth);
        skip_zeros(a.structure, work.row, ROWS, work);
        skip_zeros(b.structure, work.column, COLUMNS, work);
        return output.structure.stores(work.row + ROWS - 1, work.column)
            || output.structure.stores(work.row, work.column + COLUMNS - 1);
    }

    static BLAS_DEVICE void skip_zeros(Structure structure, i64 line, int lines, Work& work)
    {
        if (!structure.is_triangular()) return;
        if (structure.is_lower) work.depth_end = smaller(work.depth_end, line + lines);
        else work.depth_begin = larger(work.depth_begin, line);
    }
};

} // namespace product
} // namespace blas
