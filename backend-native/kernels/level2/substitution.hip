// Forward substitution in one lower triangle in shared memory, by one wave.
#pragma once
#include "prelude.hip"

namespace blas {

template <class T, int ORDER> struct SharedTriangle {
    static constexpr int ROWS = ORDER / WAVE;

    // Packed by columns. The spare elements let a lane read past a column's ends and drop the value.
    T elements[ORDER * (ORDER + 1) / 2 + ORDER];
    // A reciprocal in two terms divides as well as a division does, in two instructions.
    struct Reciprocal { T high, low; } reciprocals[ORDER];

    BLAS_DEVICE T& at(int row, int column) { return elements[row + (column * (2 * ORDER - 1 - column) >> 1)]; }

    BLAS_DEVICE void invert_diagonal(int row)
    {
        const T diagonal = at(row, row), high = one<T>() / diagonal;
        reciprocals[row] = {high, high * multiply_add(-diagonal, high, one<T>())};
    }

    // Turns right-hand sides into solutions; values[i] belongs to row i WAVE + lane.
    BLAS_DEVICE void solve(T (&values)[ROWS], int rows, int bandwidth)
    {
        T solved[ROWS];
        solve_by_reciprocals(values, solved, rows);
        bool is_doubtful = false;
#pragma unroll
        for (int index = 0; index < ROWS; ++index)
            is_doubtful |= index * WAVE + lane_index() < rows && !is_zero(solved[index] - solved[index]);
        // A reciprocal can overflow where the quotient does not, and zeros outside a band spread NaN.
        if (ballot(is_doubtful)) return solve_by_division(values, rows, bandwidth);
#pragma unroll
        for (int index = 0; index < ROWS; ++index) values[index] = solved[index];
    }

private:
    // Every lane works out every unknown. It fetches a row's remainder one step early and applies
    // that step itself, so that the shuffle overlaps the arithmetic.
    BLAS_DEVICE void solve_by_reciprocals(const T (&values)[ROWS], T (&solved)[ROWS], int rows)
    {
        constexpr int UNROLL = 8;
        const int lane = lane_index();
        T remainders[ROWS];
#pragma unroll
        for (int index = 0; index < ROWS; ++index) solved[index] = remainders[index] = values[index];
#pragma unroll
        for (int index = 0; index < ROWS; ++index) {
            T remainder = shuffle(remainders[index], 0);
#pragma unroll 1
            for (int base = 0; base < smaller(WAVE, rows - index * WAVE); base += UNROLL) {
                const T* column = &at(index * WAVE, index * WAVE + base);
#pragma unroll
                for (int turn = 0; turn < UNROLL; ++turn) {
                    const int owner = base + turn, row = index * WAVE + owner;
                    const T next = shuffle(remainders[index], (owner + 1) % WAVE);
                    const Reciprocal reciprocal = reciprocals[row];
                    const T unknown = multiply_add(remainder, reciprocal.high, remainder * reciprocal.low);
                    remainder = multiply_add(-column[owner + 1], unknown, next);
                    if (lane == owner) solved[index] = unknown;
#pragma unroll
                    for (int later = index; later < ROWS; ++later)
                        remainders[later] = multiply_add(-column[(later - index) * WAVE + lane], unknown, remainders[later]);
                    column += ORDER - 1 - row;
                }
            }
        }
    }

    BLAS_DEVICE void solve_by_division(T (&values)[ROWS], int rows, int bandwidth)
    {
#pragma unroll
        for (int index = 0; index < ROWS; ++index) {
#pragma unroll 1
            for (int column = index * WAVE; column < smaller(rows, (index + 1) * WAVE); ++column) {
                const T remainder = shuffle(values[index], column % WAVE), diagonal = at(column, column);
                const T unknown = is_one(diagonal) ? remainder : remainder / diagonal;
#pragma unroll
                for (int later = index; later < ROWS; ++later) {
                    const int row = later * WAVE + lane_index();
                    if (row == column) values[later] = unknown;
                    if (row > column && row - column <= bandwidth)
                        values[later] = multiply_add(-at(row, column), unknown, values[later]);
                }
            }
        }
    }
};

} // namespace blas
