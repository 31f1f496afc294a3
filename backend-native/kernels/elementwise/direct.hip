// geam and dgmm where every operand is read in the output's order. The whole batch is one run of
// packs, so that short columns and tiny matrices fill a block as well as long ones do.
#pragma once
#include "elementwise/sum.hip"

namespace blas {

template <class Config> struct Direct {
    using T = typename Config::T;
    static constexpr bool ALIGNED = Config::ALIGNED;
    static constexpr int COUNT = ALIGNED ? WIDEST<T> : 1;
    static constexpr int THREADS = Config::THREADS, UNROLL = Config::UNROLL;
    using Values = Pack<T, COUNT>;

    struct Arguments {
        // For dgmm, b is x with a step of zero along the rows or the columns.
        Strided<T> a, b, c;
        Factor<T> alpha, beta;
        Divisor packs_in_column, columns;
        i64 rows, pack_count;
    };

    static BLAS_DEVICE Values load_some(const T* address, i64 step, int count)
    {
        Values values = {};
#pragma unroll
        for (int index = 0; index < COUNT; ++index)
            if (index < count) values[index] = address[index * step];
        return values;
    }

    static BLAS_DEVICE Values load_adjacent(const T* address, int count)
    {
        return count == COUNT ? load<COUNT, ALIGNED>(address) : load_some(address, 1, count);
    }

    static BLAS_DEVICE void store_adjacent(T* address, int count, const Values& values)
    {
        if (count == COUNT) return store<ALIGNED>(address, values);
#pragma unroll
        for (int index = 0; index < COUNT; ++index)
            if (index < count) address[index] = values[index];
    }

    static BLAS_DEVICE void run(const Arguments& arguments)
    {
        const WeightedSum<T> sum{arguments.alpha.get(), arguments.beta.get(), arguments.a.conjugate != 0,
                                 arguments.b.conjugate != 0};
#pragma unroll 1
        for (i64 first = (i64)blockIdx.x * (THREADS * UNROLL) + threadIdx.x; first < arguments.pack_count;
             first += (i64)gridDim.x * (THREADS * UNROLL)) {
            Values as[UNROLL] = {}, bs[UNROLL] = {};
            T* outputs[UNROLL] = {};
            int counts[UNROLL] = {};
#pragma unroll
            for (int turn = 0; turn < UNROLL; ++turn) {
                const i64 pack = first + turn * THREADS;
                if (pack >= arguments.pack_count) continue;
                const i64 line = arguments.packs_in_column.divide(pack);
                const i64 row = (pack - line * arguments.packs_in_column.value) * COUNT;
                const i64 item = arguments.columns.divide(line);
                const i64 column = line - item * arguments.columns.value;
                const int count = counts[turn] = COUNT == 1 ? 1 : smaller<i64>(arguments.rows - row, COUNT);
                outputs[turn] = arguments.c.at(item, row, column);
                if (sum.reads_a()) as[turn] = load_adjacent(arguments.a.at(item, row, column), count);
                if (!sum.reads_b()) continue;
                const T* const b = arguments.b.at(item, row, column);
                const bool is_adjacent = !Config::IS_PRODUCT || (arguments.b.row_step == 1 && is_aligned(b, 16));
                bs[turn] = is_adjacent ? load_adjacent(b, count) : load_some(b, arguments.b.row_step, count);
            }
#pragma unroll
            for (int turn = 0; turn < UNROLL; ++turn) {
                if (counts[turn] == 0) continue;
#pragma unroll
                for (int index = 0; index < COUNT; ++index) {
                    T& a = as[turn][index];
                    a = Config::IS_PRODUCT ? a * bs[turn][index] : sum(a, bs[turn][index]);
                }
                store_adjacent(outputs[turn], counts[turn], as[turn]);
            }
        }
    }
};

} // namespace blas
