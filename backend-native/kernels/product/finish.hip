// Adds the sums of a split depth in a fixed order, and writes the results. With no splits it scales c.
#pragma once
#include "product/output.hip"

namespace blas {

template <class Config> struct FinishProduct {
    using T = typename Config::T;
    using Sum = Accumulator<T>;
    static constexpr int THREADS = Config::THREADS;

    struct Arguments {
        product::Output<Sum> output;
        // For each item, `splits` matrices with columns `pitch` apart.
        const Sum* parts;
        i64 pitch, splits;
        Divisor rows, columns;
        i64 element_count;
        // A block takes 2^element_bits elements, and shares the splits among the threads left over.
        i64 element_bits;
    };

    static BLAS_DEVICE void run(const Arguments& arguments)
    {
        __shared__ Sum of_thread[THREADS];
        const auto& output = arguments.output;
        const product::Factors<Sum> factors(output);
        if (factors.changes_nothing) return;
        const int bits = arguments.element_bits, elements = 1 << bits, teams = THREADS >> bits;
        const int team = threadIdx.x >> bits;
        for (i64 first = (i64)blockIdx.x << bits; first < arguments.element_count; first += (i64)gridDim.x << bits) {
            const i64 element = first + (threadIdx.x & (elements - 1));
            const i64 line = arguments.rows.divide(element), row = element - line * output.rows;
            const i64 item = arguments.columns.divide(line), column = line - item * output.columns;
            const bool is_written = element < arguments.element_count && output.structure.stores(row, column);
            Sum sum{};
            if (is_written && factors.has_product) {
                const i64 step = output.columns * arguments.pitch;
                sum = add_parts(arguments.parts + item * arguments.splits * step + column * arguments.pitch + row,
                                step, team, teams, arguments.splits);
            }
            if (teams > 1) {
                __syncthreads();
                of_thread[threadIdx.x] = sum;
                __syncthreads();
                if (team == 0) sum = add_parts(of_thread + threadIdx.x, elements, 0, 1, teams);
            }
            if (!is_written || team != 0) continue;
            if (sizeof(T) == 2 && output.is_narrow) write<T>(output, factors, sum, item, row, column);
            else write<Sum>(output, factors, sum, item, row, column);
        }
    }

    static BLAS_DEVICE Sum add_parts(const Sum* parts, i64 step, int first, int stride, int end)
    {
        constexpr int AHEAD = 8;
        Sum sum{};
#pragma unroll 1
        for (; first < end; first += AHEAD * stride) {
            Sum ahead[AHEAD] = {};
#pragma unroll
            for (int index = 0; index < AHEAD; ++index)
                if (first + index * stride < end) ahead[index] = parts[(first + index * stride) * step];
#pragma unroll
            for (int index = 0; index < AHEAD; ++index) sum = product::add(sum, ahead[index]);
        }
        return sum;
    }

    template <class Stored>
    static BLAS_DEVICE void write(const product::Output<Sum>& output, const product::Factors<Sum>& factors, Sum sum,
                                  i64 item, i64 row, i64 column)
    {
        const Sum old = factors.reads_c() ? widen(*product::place_in<Stored>(output.c, item, row, column)) : Sum{};
        *product::place_in<Stored>(output.d, item, row, column) = convert<Stored>(factors.apply(output, sum, old, row == column));
    }
};

} // namespace blas
