// getrs with small factors and very few right-hand sides: a lane holds one row in registers.
#pragma once
#include "solvers/group.hip"
#include "solvers/reciprocal.hip"

namespace blas {

template <class Config> struct RowLuSolve {
    using T = typename Config::T;
    static constexpr int ROWS = Config::ROWS;

    // As TileLuSolve's, with no info.
    struct Arguments {
        Strided<T> factors, b;
        Batch<i32> pivots, unused;
        i64 order, columns, batch_count, is_transposed;
    };

    static BLAS_DEVICE void run(const Arguments& arguments)
    {
        const Strided<T>&a = arguments.factors, &b = arguments.b;
        const int order = arguments.order, row = threadIdx.x % ROWS, first_lane = lane_index() - row;
        const bool is_transposed = arguments.is_transposed;
        for_each_piece(arguments.batch_count, threadIdx.x / ROWS, Config::THREADS / ROWS, [&](i64 item, bool is_real) {
            const bool has_row = is_real && row < order;
            const T* address = a.at(item, row, 0);
            T* side = b.at(item, row, 0);
            const int pivot = has_row ? pivot_of(arguments.pivots.item(item), row, order) : row;
            const T diagonal = has_row ? address[row * a.column_step] : one<T>();
            T x = has_row ? *side : T{}, values[ROWS];
#pragma unroll
            for (int column = 0; column < ROWS; ++column, address += a.column_step)
                values[column] = has_row && column < order ? conjugate_if(a.conjugate, *address) : T{};
            const auto reciprocal = Reciprocal<T>::of(conjugate_if(a.conjugate, diagonal));

            // The row that this one comes from, before the solve or after a transposed one.
            int source = row;
#pragma unroll 4
            for (int step = 0; step < order; ++step) {
                const int exchanged = is_transposed ? step : order - 1 - step;
                source = after_exchange(source, exchanged, shuffle(pivot, first_lane + exchanged));
            }

#pragma unroll 1
            for (int left = arguments.columns; left > 0; --left, side += b.column_step) {
                const T next = has_row && left > 1 ? side[b.column_step] : T{};
                x = shuffle(x, first_lane + (is_transposed ? row : source));
                x = substitute<true>(x, values, reciprocal, is_transposed, order, row, first_lane);
                x = substitute<false>(x, values, reciprocal, !is_transposed, order, row, first_lane);
                x = shuffle(x, first_lane + (is_transposed ? source : row));
                if (has_row) *side = x;
                x = next;
            }
        });
    }

    template <bool IS_LOWER>
    static BLAS_DEVICE T substitute(T x, const T (&values)[ROWS], const Reciprocal<T>& reciprocal, bool divides,
                                    int order, int row, int first_lane)
    {
#pragma unroll
        for (int step = 0; step < ROWS - 1; ++step) {
            const int column = IS_LOWER ? step : ROWS - 1 - step;
            const T solved = shuffle(divides ? reciprocal.times(x) : x, first_lane + column);
            if (IS_LOWER ? row > column : row < column && column < order) x = multiply_add(-values[column], solved, x);
        }
        return divides ? reciprocal.times(x) : x;
    }
};

} // namespace blas
