// Copies a matrix with any steps into aligned columns, which it pads with zeros to 32 bytes.
#pragma once
#include "prelude.hip"

namespace blas {

template <class Config> struct Repack {
    using T = typename Config::T;
    static constexpr int THREADS = Config::THREADS, WIDTH = WIDEST<T>, RUN = 2 * WIDTH;

    struct Arguments {
        Strided<T> from, to;
        Factor<Accumulator<T>> alpha;
        i64 rows;
        Divisor runs, columns;
        i64 run_count;
    };

    static BLAS_DEVICE void run(const Arguments& arguments)
    {
        if (is_zero(arguments.alpha.get())) return;
        // Neighbouring threads read neighbouring memory, and each writes a whole sector.
        const bool is_down = arguments.from.row_step == 1;
        const Divisor inner = is_down ? arguments.runs : arguments.columns, outer = is_down ? arguments.columns : arguments.runs;
#pragma unroll 1
        for (i64 index = (i64)blockIdx.x * THREADS + threadIdx.x; index < arguments.run_count; index += (i64)gridDim.x * THREADS) {
            const i64 rest = inner.divide(index), item = outer.divide(rest);
            const i64 fast = index - rest * inner.value, slow = rest - item * outer.value;
            const i64 row = (is_down ? fast : slow) * RUN, column = is_down ? slow : fast;
            const T* const from = arguments.from.at(item, row, column);
            const int count = smaller<i64>(RUN, arguments.rows - row);
            Pack<T, RUN> run{};
            if (is_down && count == RUN && is_aligned(from, 16)) {
                run = bit_cast<Pack<T, RUN>>(Pack<Pack<T, WIDTH>, 2>{{load_pack<WIDTH>(from), load_pack<WIDTH>(from + WIDTH)}});
            } else if (sizeof(T) < 4 && is_down && row > 0 && row + RUN + 4 <= arguments.rows) {
                run = read_shifted(from);
            } else {
#pragma unroll
                for (int part = 0; part < RUN; ++part)
                    if (part < count) run[part] = from[part * arguments.from.row_step];
            }
            const auto halves = bit_cast<Pack<Pack<T, WIDTH>, 2>>(run);
            T* const to = arguments.to.at(item, row, column);
            store_pack(to, halves[0]);
            store_pack(to + WIDTH, halves[1]);
        }
    }

    // Reads whole words, and so up to three bytes before the run and four after it.
    static BLAS_DEVICE Pack<T, RUN> read_shifted(const T* from)
    {
        const int offset = (u64)from % 4;
        const u32* const words = (const u32*)((const char*)from - offset);
        Pack<u32, 8> run;
        u32 low = load_pack<1>(words)[0];
#pragma unroll
        for (int index = 0; index < 8; ++index) {
            const u32 high = load_pack<1>(words + index + 1)[0];
            run[index] = ((u64)high << 32 | low) >> 8 * offset;
            low = high;
        }
        return bit_cast<Pack<T, RUN>>(run);
    }
};

} // namespace blas
