// Copies one operand of a tile into shared memory, a stage at a time, where it has a step of 1.
//
// A stage is CELLS rows of LINES cells, whichever way the operand lies in memory. A cell is one
// element; or for types under four bytes, 16 bytes of elements that follow each other in depth.
#pragma once
#include "product/async_copy.hip"
#include "product/problem.hip"

namespace blas {
namespace product {

template <class T> constexpr int CELL_DEPTH = sizeof(T) < 4 ? WIDEST<T> : 1;
template <class T> using Cell = Pack<T, CELL_DEPTH<T>>;

// Calls a member template with the panel's walk. NVRTC has no generic lambdas.
#define BLAS_WITH_WALK(member, ...)                                                                 \
    (IS_NARROW || mode == DOWN_DEPTH         ? member<Walk<DOWN_DEPTH>>(__VA_ARGS__)                \
     : WIDE > 1 && mode == ACROSS_LINES_WIDE ? member<Walk<ACROSS_LINES_WIDE>>(__VA_ARGS__)         \
                                             : member<Walk<ACROSS_LINES>>(__VA_ARGS__))

template <class T, int THREADS, int LINES, int CELLS, int PADDING, bool ASYNC> struct Panel {
    static constexpr int PITCH = LINES + PADDING, DEPTH = CELLS * CELL_DEPTH<T>, CELL_BYTES = sizeof(Cell<T>);
    static constexpr bool IS_NARROW = CELL_DEPTH<T> > 1;
    // The cells of neighbouring lines that one copy can move.
    static constexpr int WIDE = PITCH * CELL_BYTES % 16 == 0 ? 16 / CELL_BYTES : 1;
    // As many threads lie along the depth as the padding keeps in different banks.
    static constexpr int DEEP_THREADS = smaller(CELLS, larger(128 / (PADDING * CELL_BYTES), THREADS / LINES));

    enum Mode { DOWN_DEPTH, ACROSS_LINES, ACROSS_LINES_WIDE };

    // How the threads of a block cover a stage. Neighbours touch neighbouring memory.
    template <Mode MODE> struct Walk {
        static constexpr bool IS_DOWN = MODE == DOWN_DEPTH;
        static constexpr int WIDTH = MODE == ACROSS_LINES_WIDE ? WIDE : 1;
        static constexpr int LINE_THREADS = IS_DOWN ? THREADS / DEEP_THREADS : smaller(LINES / WIDTH, THREADS);
        static constexpr int CELL_THREADS = THREADS / LINE_THREADS, LINE_STRIDE = LINE_THREADS * WIDTH;
        static constexpr int LINE_ROUNDS = divide_up(LINES, LINE_STRIDE), CELL_ROUNDS = divide_up(CELLS, CELL_THREADS);
        // A run is the rounds that lie along the step of 1.
        static constexpr int RUNS = IS_DOWN ? LINE_ROUNDS : CELL_ROUNDS, RUN_ROUNDS = IS_DOWN ? CELL_ROUNDS : LINE_ROUNDS;
        static constexpr int ROUNDS = LINE_ROUNDS * CELL_ROUNDS, HELD = ROUNDS * WIDTH;

        static BLAS_DEVICE int line() { return IS_DOWN ? threadIdx.x / CELL_THREADS : threadIdx.x % LINE_THREADS * WIDTH; }
        static BLAS_DEVICE int cell() { return IS_DOWN ? threadIdx.x % CELL_THREADS : threadIdx.x / LINE_THREADS; }
        static BLAS_DEVICE int line_of(int run, int round) { return (IS_DOWN ? run : round) * LINE_STRIDE; }
        static BLAS_DEVICE int cell_of(int run, int round) { return (IS_DOWN ? round : run) * CELL_THREADS; }
        static BLAS_DEVICE bool has_share()
        {
            return (LINE_STRIDE <= LINES || line() < LINES) && (CELL_THREADS <= CELLS || cell() < CELLS);
        }
    };
    static constexpr int HELD = larger(Walk<DOWN_DEPTH>::HELD, larger(Walk<ACROSS_LINES>::HELD, Walk<ACROSS_LINES_WIDE>::HELD));

    // The thread's first cell: in the operand, in the first stage, and how many lines lie from there on.
    const char* next;
    char* place;
    int own_lines;
    // The bytes between a thread's runs.
    i64 run_distance;
    Mode mode;
    bool can_copy, conjugates, has_all_lines;
    Cell<T> held[ASYNC ? 1 : HELD];

    // What is copied must lie on one side of a structured operand's diagonal.
    BLAS_DEVICE Panel(const Operand<T>& operand, i64 item, i64 line, i64 line_count, i64 depth, char* first_stage)
        : place(first_stage)
    {
        const Structure structure = operand.structure;
        const bool is_reflection = structure.is_reflected() && (depth < line) != (structure.is_lower != 0);
        const i64 line_step = is_reflection ? operand.matrix.column_step : operand.matrix.row_step;
        const i64 depth_step = is_reflection ? operand.matrix.row_step : operand.matrix.column_step;
        conjugates = is_complex<T> && (operand.matrix.conjugate != 0) != (is_reflection && structure.kind == Structure::HERMITIAN);
        own_lines = smaller<i64>(LINES, line_count - line);
        next = (const char*)(operand.matrix.batch.item(item) + line * line_step + depth * depth_step);

        const i64 step = (depth_step == 1 ? line_step : depth_step) * (i64)sizeof(T);
        const u32 address_bits = (u64)next | step;
        can_copy = address_bits % CELL_BYTES == 0 && (depth_step == 1 || (!IS_NARROW && line_step == 1));
        const bool is_wide = WIDE > 1 && address_bits % 16 == 0 && own_lines % WIDE == 0;
        mode = depth_step == 1 ? DOWN_DEPTH : is_wide ? ACROSS_LINES_WIDE : ACROSS_LINES;
        has_all_lines = own_lines == LINES;
        BLAS_WITH_WALK(take_place, step);
        place = kept(place);
    }

    template <class W> BLAS_DEVICE void take_place(i64 step)
    {
        own_lines -= W::line();
        place += (W::cell() * PITCH + W::line()) * CELL_BYTES;
        next += step * (W::IS_DOWN ? W::line() : W::cell()) + (W::IS_DOWN ? W::cell() : W::line()) * CELL_BYTES;
        run_distance = step * (W::IS_DOWN ? W::LINE_STRIDE : smaller(W::CELL_THREADS, CELLS));
    }

    template <class W> BLAS_DEVICE i64 stage_distance() const { return W::IS_DOWN ? CELLS * CELL_BYTES : run_distance * W::RUNS; }

    // Starts to load into the first stage the one after `whole_stages` others. Only `cells` of it exist.
    BLAS_DEVICE void start_last(int whole_stages, int cells) { BLAS_WITH_WALK(copy_last, whole_stages, cells); }
    BLAS_DEVICE void start_next(int stage_offset) { BLAS_WITH_WALK(copy_next, place + stage_offset); }

    template <class W> BLAS_DEVICE void copy_last(int whole_stages, int cells)
    {
        copy_part<W>(place, next + whole_stages * stage_distance<W>(), cells);
    }

    template <class W> BLAS_DEVICE void copy_next(char* to)
    {
        if (ASYNC && W::IS_DOWN && !has_all_lines) copy_part<W>(to, next, CELLS);
        else copy_whole<W>(to);
        next += stage_distance<W>();
    }

    template <class W> BLAS_DEVICE void copy_whole(char* to)
    {
        if (!W::has_share()) return;
        const char* from = next;
#pragma unroll
        for (int run = 0; run < W::RUNS; ++run) {
            if (run > 0) from = stepped(from, run_distance);
#pragma unroll
            for (int round = 0; round < W::RUN_ROUNDS; ++round)
                copy<W>(to, from, run, round, (ASYNC && W::IS_DOWN) || W::line_of(run, round) < own_lines);
        }
    }

    // Lines past the operand's may be left as they are: their sums are never written.
    template <class W> BLAS_DEVICE void copy_part(char* to, const char* from, int cells)
    {
        if (!W::has_share()) return;
        const auto copy_run = [&](int run) {
#pragma unroll
            for (int round = 0; round < W::RUN_ROUNDS; ++round)
                copy<W>(to, from, run, round, W::line_of(run, round) < own_lines && (cells == CELLS || W::cell_of(run, round) < cells - W::cell()));
            from += run_distance;
        };
        if constexpr (ASYNC && W::IS_DOWN) {
#pragma unroll 1
            for (int run = 0; run < W::RUNS && W::line_of(run, 0) < own_lines; ++run) copy_run(run);
        } else {
#pragma unroll
            for (int run = 0; run < W::RUNS; ++run) copy_run(run);
        }
    }

    template <class W> BLAS_DEVICE void copy(char* to, const char* from, int run, int round, bool is_read)
    {
        const int line = W::line_of(run, round), cell = W::cell_of(run, round);
        from += (W::IS_DOWN ? cell : line) * CELL_BYTES;
        if constexpr (ASYNC) {
            copy_async<W::WIDTH * CELL_BYTES>(shared_address(to) + (cell * PITCH + line) * CELL_BYTES, from, is_read);
        } else {
            Pack<Cell<T>, W::WIDTH> pack{};
            if (is_read) pack = load_pack<W::WIDTH>((const Cell<T>*)from);
#pragma unroll
            for (int part = 0; part < W::WIDTH; ++part) held[(run * W::RUN_ROUNDS + round) * W::WIDTH + part] = pack[part];
        }
    }

    // Completes this thread's share of a stage, once its asynchronous copies have landed.
    BLAS_DEVICE void finish(int stage_offset)
    {
        if (!ASYNC || conjugates) BLAS_WITH_WALK(deposit, (Cell<T>*)(place + stage_offset));
    }

    template <class W> BLAS_DEVICE void deposit(Cell<T>* first)
    {
        if (!W::has_share()) return;
#pragma unroll
        for (int round = 0; round < W::ROUNDS; ++round) {
            Cell<T>* const to = first + W::cell_of(round / W::RUN_ROUNDS, round % W::RUN_ROUNDS) * PITCH
                + W::line_of(round / W::RUN_ROUNDS, round % W::RUN_ROUNDS);
            Pack<Cell<T>, W::WIDTH> pack;
            if constexpr (ASYNC) pack = load_pack<W::WIDTH>(to);
#pragma unroll
            for (int part = 0; part < W::WIDTH; ++part) {
                if constexpr (!ASYNC) pack[part] = held[round * W::WIDTH + part];
                if constexpr (is_complex<T>) pack[part][0] = conjugate_if(conjugates, pack[part][0]);
            }
            store_pack(to, pack);
        }
    }
};

} // namespace product
} // namespace blas
