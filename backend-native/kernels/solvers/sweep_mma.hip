// The sweep's subtraction on NVIDIA's f64 matrix instructions, which read a quarter as much shared memory.
#pragma once
#include "product/atoms/mma.hip"
#include "solvers/sweep.hip"

namespace blas {

struct MmaSubtraction {
    // The sums are the right-hand sides, negated.
    template <class Solver> struct For {
        using T = typename Solver::T;
        using Atom = MmaAtoms::For<T>;
        static constexpr int WAVES = Solver::GROUP / WAVE, WAVES_DOWN = smaller(WAVES, Solver::ROWS / Atom::ROWS);
        static constexpr int DOWN = Solver::ROWS / Atom::ROWS / WAVES_DOWN;
        static constexpr int ACROSS = Solver::COLUMNS / Atom::COLUMNS / (WAVES / WAVES_DOWN);

        Solver& solver;
        const int top = (u32)solver.thread / WAVE % WAVES_DOWN * DOWN * Atom::ROWS;
        const int left = (u32)solver.thread / WAVE / WAVES_DOWN * ACROSS * Atom::COLUMNS;
        typename Atom::Sums sums[DOWN][ACROSS];

        template <class Visit> BLAS_DEVICE void for_each_sum(Visit visit)
        {
#pragma unroll
            for (int down = 0; down < DOWN; ++down)
#pragma unroll
                for (int across = 0; across < ACROSS; ++across)
#pragma unroll
                    for (int index = 0; index < Atom::Sums::COUNT; ++index)
                        visit(sums[down][across], index, top + down * Atom::ROWS + Atom::row(index, lane_index()),
                              left + across * Atom::COLUMNS + Atom::column(index, lane_index()));
        }

        template <class Source> BLAS_DEVICE void start_from(Source source)
        {
            for_each_sum([&](typename Atom::Sums& sum, int index, int row, int column) {
                const T value = -source(row, column);
                if constexpr (is_complex<T>) sum.re.sum[index] = value.re, sum.im.sum[index] = value.im;
                else sum.sum[index] = value;
            });
        }

        BLAS_DEVICE void subtract(int rows)
        {
            if (top >= rows) return;
            const char* a = (const char*)(solver.shared.a + top) + Atom::left_offset(lane_index(), Solver::A_PITCH);
            const char* x = (const char*)(solver.shared.x + left) + Atom::right_offset(lane_index(), Solver::X_PITCH);
#pragma unroll
            for (int step = 0; step < Solver::ROWS / Atom::CELLS; ++step) {
                typename Atom::Left lefts[DOWN];
                typename Atom::Right rights[ACROSS];
#pragma unroll
                for (int down = 0; down < DOWN; ++down)
                    lefts[down] = Atom::left(a + down * Atom::ROWS * sizeof(T), Solver::A_PITCH * sizeof(T), step);
#pragma unroll
                for (int across = 0; across < ACROSS; ++across)
                    rights[across] = Atom::right(x + across * Atom::COLUMNS * sizeof(T), Solver::X_PITCH * sizeof(T), step);
                Atom::multiply(sums, lefts, rights);
            }
        }

        BLAS_DEVICE void finish()
        {
            for_each_sum([&](typename Atom::Sums& sum, int index, int row, int column) {
                solver.shared.x[row * Solver::X_PITCH + column] = {-sum.get(index)};
            });
            solver.barrier();
            solver.start_from([&](int row, int column) { return solver.shared_x(row, column); });
        }
    };
};

} // namespace blas
