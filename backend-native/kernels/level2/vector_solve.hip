// b = alpha a⁻¹ b for one right-hand side. An upper triangle is a lower one with its indices reversed.
// A block takes a tile of rows, subtracts what the solved unknowns contribute, and substitutes in
// the tile's triangle. Solved unknowns reach it in one of three ways:
// - it solved them itself, taking an item's tiles in turn;
// - through a mailbox, from blocks that drew lower tickets and so are running or done;
// - from an earlier launch. Then only a launch's first tile can be solved; the others are updated.
#pragma once
#include "level2/lines.hip"
#include "level2/substitution.hip"

namespace blas {

template <class Config> struct VectorSolve {
    using T = typename Config::T;
    static constexpr int THREADS = Config::THREADS, TILE = Config::TILE;
    // Threads form a square, so that rows and columns can trade places with the storage order.
    static constexpr int LANES = 16, SHARE = TILE / LANES, WORDS = WordsOf<T>::COUNT;
    static_assert(THREADS == LANES * LANES && TILE * WORDS <= THREADS, "a thread receives one word");

    struct Arguments {
        Lines<T> a;
        Vectors<T> b;
        Factor<T> alpha;
        // Zeros at first: the ticket counter, then a slot for each word of each unknown. Or null.
        u64* mailbox;
        // Blocks take the jobs, an item and a tile each, and go on through `turns` tiles.
        Divisor items;
        i64 job_count, first_tile, turns;
        // The tiles of unknowns to subtract, and the last tile that is then solved.
        i64 first_source, last_solved;
        i64 bandwidth;
        i32 lines_are_columns, is_upper, has_unit_diagonal, is_first_launch;
    };

    struct Shared {
        SharedTriangle<T, TILE> triangle;
        T sums[LANES / 2][TILE + 1];
        // Two, so that one barrier for each tile is enough.
        WordsOf<T> unknowns[2][TILE];
        i64 ticket;
    };

    // One item's system, indexed as a lower triangle.
    struct System {
        const Arguments& arguments;
        const T* a;
        T* b;
        volatile u64* slots;
        int row_lane, column_lane;

        BLAS_DEVICE i64 order() const { return arguments.a.line_count; }
        BLAS_DEVICE i64 stored_index(i64 index) const { return arguments.is_upper ? order() - 1 - index : index; }
        BLAS_DEVICE T& unknown(i64 row) const { return b[stored_index(row) * arguments.b.step]; }

        BLAS_DEVICE i64 offset(i64 index, bool is_line) const
        {
            return is_line ? arguments.a.offset(stored_index(index)) : stored_index(index);
        }

        // The values of row - column, counted within the two tiles, that are stored.
        BLAS_DEVICE Window<int> diagonals(i64 tile, i64 source) const
        {
            const i64 apart = (tile - source - 1) * TILE;
            const Window<int> shifted = Window<int>::of(arguments.has_unit_diagonal - apart, arguments.bandwidth + 1 - apart, 2 * TILE);
            return {shifted.first - TILE, shifted.count};
        }

        BLAS_DEVICE bool has(int rows, Window<int> diagonals, int down, int across) const
        {
            const int row = row_lane + down * LANES;
            return row < rows && diagonals.has(row - column_lane - across * LANES);
        }

        BLAS_DEVICE void load(T (&elements)[SHARE][SHARE], i64 tile, int rows, i64 source) const
        {
            const Window<int> stored = diagonals(tile, source);
            i64 column_offsets[SHARE];
#pragma unroll
            for (int across = 0; across < SHARE; ++across)
                column_offsets[across] = offset(source * TILE + column_lane + across * LANES, arguments.lines_are_columns);
#pragma unroll
            for (int down = 0; down < SHARE; ++down) {
                const T* const row = a + offset(tile * TILE + row_lane + down * LANES, !arguments.lines_are_columns);
#pragma unroll
                for (int across = 0; across < SHARE; ++across)
                    elements[down][across] = read_if(has(rows, stored, down, across), row + column_offsets[across]);
            }
        }
    };

    static BLAS_DEVICE void run(const Arguments& arguments)
    {
        __shared__ Shared shared;
        const T alpha = arguments.alpha.get();
#pragma unroll 1
        for (i64 job = blockIdx.x; job < arguments.job_count; job += gridDim.x) {
            i64 ticket = job;
            if (arguments.mailbox) {
                if (threadIdx.x == 0) shared.ticket = atomicAdd((u32*)arguments.mailbox, 1u);
                __syncthreads();
                ticket = shared.ticket;
            }
            const i64 tile = arguments.items.divide(ticket), item = ticket - tile * arguments.items.value;
            const int fast = threadIdx.x % LANES, slow = threadIdx.x / LANES;
            const System system{arguments,
                                is_zero(alpha) ? nullptr : arguments.a.batch.item(item),
                                arguments.b.at(item, 0),
                                arguments.mailbox ? arguments.mailbox + 1 + item * arguments.a.line_count * WORDS : nullptr,
                                arguments.lines_are_columns ? fast : slow,
                                arguments.lines_are_columns ? slow : fast};
#pragma unroll 1
            for (i64 turn = 0; turn < arguments.turns; ++turn) {
                run_tile(system, shared, arguments.first_tile + tile + turn, alpha);
                __syncthreads();
            }
        }
    }

    static BLAS_DEVICE void run_tile(const System& system, Shared& shared, i64 tile, T alpha)
    {
        constexpr int ROWS = TILE / WAVE;
        const Arguments& arguments = system.arguments;
        const int rows = smaller<i64>(system.order() - tile * TILE, TILE);
        if (is_zero(alpha)) {
            if ((int)threadIdx.x < rows) system.unknown(tile * TILE + threadIdx.x) = {};
            return;
        }
        const bool solves = tile <= arguments.last_solved;
        const i64 first_in_band = larger<i64>(tile * TILE - arguments.bandwidth, 0) / TILE;
        T values[ROWS] = {};
#pragma unroll
        for (int index = 0; index < ROWS; ++index)
            if (wave_index() == 0 && index * WAVE + lane_index() < rows)
                values[index] = system.unknown(tile * TILE + index * WAVE + lane_index());

        if (solves) stage_triangle(system, shared, tile, rows);
        T sums[SHARE] = {};
#pragma unroll 1
        for (i64 source = larger(first_in_band, arguments.first_source); source < smaller(tile, arguments.last_solved); ++source)
            add_source(system, shared, tile, rows, source, sums);
#pragma unroll
        for (int down = 0; down < SHARE; ++down) {
            const T pair = sums[down] + shuffle_xor(sums[down], arguments.lines_are_columns ? LANES : 1);
            if (system.column_lane % 2 == 0) shared.sums[system.column_lane / 2][system.row_lane + down * LANES] = pair;
        }
        __syncthreads();
        if (wave_index() != 0) return;

#pragma unroll
        for (int index = 0; index < ROWS; ++index) {
            if (arguments.is_first_launch && !is_one(alpha)) values[index] = alpha * values[index];
            T totals[4] = {};
#pragma unroll
            for (int lane = 0; lane < LANES / 2; ++lane) totals[lane % 4] += shared.sums[lane][index * WAVE + lane_index()];
            values[index] -= (totals[0] + totals[1]) + (totals[2] + totals[3]);
        }
        if (solves) shared.triangle.solve(values, rows, smaller<i64>(arguments.bandwidth, TILE));
#pragma unroll
        for (int index = 0; index < ROWS; ++index) {
            if (index * WAVE + lane_index() >= rows) continue;
            const i64 row = tile * TILE + index * WAVE + lane_index();
            if (system.slots) send(system.slots + row * WORDS, values[index]);
            system.unknown(row) = values[index];
        }
    }

    static BLAS_DEVICE void stage_triangle(const System& system, Shared& shared, i64 tile, int rows)
    {
        T elements[SHARE][SHARE];
        system.load(elements, tile, rows, tile);
#pragma unroll
        for (int down = 0; down < SHARE; ++down) {
#pragma unroll
            for (int across = 0; across <= down; ++across) {
                const int row = system.row_lane + down * LANES, column = system.column_lane + across * LANES;
                const bool is_unit = row == column && (system.arguments.has_unit_diagonal || row >= rows);
                if (row >= column)
                    shared.triangle.at(row, column) =
                        is_unit ? one<T>() : conjugate_if(system.arguments.a.conjugate, elements[down][across]);
            }
        }
        __syncthreads();
        if (threadIdx.x < TILE) shared.triangle.invert_diagonal(threadIdx.x);
    }

    // The matrix is asked for before the unknowns are awaited, so it is there when they come.
    static BLAS_DEVICE void add_source(const System& system, Shared& shared, i64 tile, int rows, i64 source, T (&sums)[SHARE])
    {
        T elements[SHARE][SHARE];
        system.load(elements, tile, rows, source);
        WordsOf<T>* const unknowns = shared.unknowns[source % 2];
        if (!system.slots) {
            if (threadIdx.x < TILE) unknowns[threadIdx.x] = bit_cast<WordsOf<T>>(system.unknown(source * TILE + threadIdx.x));
        } else if (threadIdx.x < TILE * WORDS) {
            unknowns[threadIdx.x / WORDS].word[threadIdx.x % WORDS] = receive(system.slots + source * (TILE * WORDS) + threadIdx.x);
        }
        __syncthreads();
        const Window<int> stored = system.diagonals(tile, source);
#pragma unroll
        for (int across = 0; across < SHARE; ++across) {
            const T unknown = bit_cast<T>(unknowns[system.column_lane + across * LANES]);
#pragma unroll
            for (int down = 0; down < SHARE; ++down)
                if (system.has(rows, stored, down, across))
                    sums[down] = multiply_add(conjugate_if(system.arguments.a.conjugate, elements[down][across]), unknown, sums[down]);
        }
    }

    // A word travels with its own flag in one 8-byte access, so neither side needs a fence.
    static BLAS_DEVICE void send(volatile u64* slots, T value)
    {
        const auto words = bit_cast<WordsOf<T>>(value);
#pragma unroll
        for (int index = 0; index < WORDS; ++index) slots[index] = 1ull << 32 | (u32)words.word[index];
    }

    static BLAS_DEVICE i32 receive(const volatile u64* slot)
    {
        u64 message;
        do message = *slot;
        while (message == 0);
        return (i32)message;
    }
};

} // namespace blas
