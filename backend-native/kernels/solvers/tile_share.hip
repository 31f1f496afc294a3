// Moves a tile between global and shared memory, along whichever of its axes is adjacent in the former.
#pragma once
#include "prelude.hip"

namespace blas {

// One thread's elements of the tile, one for each turn. A set of turns is a bit mask.
template <class T, int ROWS, int COLUMNS, int THREADS> struct TileShare {
    static constexpr int TURNS = ROWS * COLUMNS / THREADS;
    static constexpr int COLUMNS_APART = THREADS / ROWS, ROWS_APART = THREADS / COLUMNS;
    static_assert(COLUMNS_APART > 0 && ROWS_APART > 0 && TURNS <= 32, "a thread keeps to one row or column");
    using Values = T[TURNS];

    const Strided<T>& matrix;
    bool keeps_row;
    int row, column;

    BLAS_DEVICE TileShare(const Strided<T>& matrix, u32 thread)
        : matrix(matrix), keeps_row(matrix.row_step == 1 || matrix.row_step == -1),
          row(keeps_row ? thread % ROWS : thread / COLUMNS), column(keeps_row ? thread / ROWS : thread % COLUMNS)
    {
    }

    static BLAS_DEVICE u32 turns_before(int distance, u32 apart)
    {
        return (u32)((1ull << smaller<u32>(divide_up<u32>(larger(distance, 0), apart), TURNS)) - 1);
    }

    BLAS_DEVICE u32 within(int rows, int columns) const
    {
        if (keeps_row) return row < rows ? turns_before(columns - column, COLUMNS_APART) : 0;
        return column < columns ? turns_before(rows - row, ROWS_APART) : 0;
    }

    BLAS_DEVICE u32 below_diagonal() const
    {
        return keeps_row ? turns_before(row - column, COLUMNS_APART) : ~turns_before(column + 1 - row, ROWS_APART);
    }

    template <class Step> BLAS_DEVICE Step advance(Step row_step, Step column_step) const
    {
        return keeps_row ? COLUMNS_APART * column_step : ROWS_APART * row_step;
    }

    // The turns that are left out give zero.
    BLAS_DEVICE void read(Values& values, const T* corner, u32 turns) const
    {
        const T* address = corner + row * matrix.row_step + column * matrix.column_step;
        const i64 step = advance(matrix.row_step, matrix.column_step);
#pragma unroll
        for (int turn = 0; turn < TURNS; ++turn, address += step) values[turn] = turns >> turn & 1 ? *address : T{};
    }

    BLAS_DEVICE void put(const Values& values, Pack<T, 1>* tile, int row_step, int column_step) const
    {
        tile += row * row_step + column * column_step;
        const int step = advance(row_step, column_step);
#pragma unroll
        for (int turn = 0; turn < TURNS; ++turn) tile[turn * step] = {conjugate_if(matrix.conjugate, values[turn])};
    }

    BLAS_DEVICE void write(const Pack<T, 1>* tile, int row_step, int column_step, T* corner, u32 turns) const
    {
        tile += row * row_step + column * column_step;
        const int tile_step = advance(row_step, column_step);
        T* address = corner + row * matrix.row_step + column * matrix.column_step;
        const i64 step = advance(matrix.row_step, matrix.column_step);
#pragma unroll
        for (int turn = 0; turn < TURNS; ++turn, address += step) {
            const Pack<T, 1> value = tile[turn * tile_step];
            if (turns >> turn & 1) *address = value[0];
        }
    }
};

} // namespace blas
