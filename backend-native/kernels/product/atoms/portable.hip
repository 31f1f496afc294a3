// Products by plain multiply-adds, on any chip. 32 threads lie 8 by 4 over an atom; they exchange
// nothing, so the wave's size does not matter.
#pragma once
#include "product/staged.hip"

namespace blas {

struct PortableAtoms {
    template <class T> struct For {
        using Cell = product::Cell<T>;
        using Sum = Accumulator<T>;
        // A lane reads 16 bytes of each operand: this many lines.
        static constexpr int RUN = 16 / sizeof(Cell);
        static constexpr int LANES = 32, ROWS = 8 * RUN, COLUMNS = 4 * RUN, CELLS = 1, PADDING = RUN;
        using Left = Pack<Cell, RUN>;
        using Right = Left;

        struct Sums {
            static constexpr int COUNT = RUN * RUN;
            Sum sum[COUNT];
            BLAS_DEVICE Sum get(int index) const { return sum[index]; }
        };

        // Each four lanes make a square, so that they share what they read in both directions.
        static BLAS_DEVICE int row(int index, u32 lane) { return (lane / 2 % 8) * RUN + index % RUN; }
        static BLAS_DEVICE int column(int index, u32 lane) { return (lane / 16 * 2 + lane % 2) * RUN + index / RUN; }

        static BLAS_DEVICE int left_offset(u32 lane, int) { return row(0, lane) * sizeof(Cell); }
        static BLAS_DEVICE int right_offset(u32 lane, int) { return column(0, lane) * sizeof(Cell); }
        static BLAS_DEVICE Left left(const char* first, int row_bytes, int step) { return load_pack<RUN>((const Cell*)(first + step * row_bytes)); }
        static BLAS_DEVICE Right right(const char* first, int row_bytes, int step) { return left(first, row_bytes, step); }

        template <int DOWN, int ACROSS>
        static BLAS_DEVICE void multiply(Sums (&sums)[DOWN][ACROSS], const Left (&a)[DOWN], const Right (&b)[ACROSS])
        {
#pragma unroll
            for (int depth = 0; depth < product::CELL_DEPTH<T>; ++depth)
#pragma unroll
                for (int column = 0; column < ACROSS * RUN; ++column)
#pragma unroll
                    for (int turn = 0; turn < DOWN * RUN; ++turn) {
                        // Going back and forth, each multiply-add shares an operand with the last.
                        const int row = column % 2 ? DOWN * RUN - 1 - turn : turn;
                        Sum& sum = sums[row / RUN][column / RUN].sum[column % RUN * RUN + row % RUN];
                        sum = multiply_add(widen(a[row / RUN][row % RUN][depth]), widen(b[column / RUN][column % RUN][depth]), sum);
                    }
        }
    };
};

} // namespace blas
