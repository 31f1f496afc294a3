// a += alpha x yᵀ, and its mirror image if MIRRORED, where x runs along the lines. A team of threads
// takes a tile, and each thread loads all its elements before it stores any.
#pragma once
#include "level2/lines.hip"

namespace blas {

template <class Config> struct RankUpdate {
    using T = typename Config::T;
    static constexpr int THREADS = Config::THREADS, PLACES = Config::PLACES, LINES = Config::LINES;
    static constexpr bool MIRRORED = Config::MIRRORED;

    struct Arguments {
        Lines<T> a;
        Vectors<T> x, y;
        Factor<T> alpha;
        Divisor place_tiles, line_tiles;
        i64 team_count, is_hermitian;
        i32 place_bits, line_bits;
    };

    static BLAS_DEVICE void run(const Arguments& arguments)
    {
        const T alpha = arguments.alpha.get();
        if (is_zero(alpha)) return;
        const int place_lanes = 1 << arguments.place_bits, line_lanes = 1 << arguments.line_bits;
        const int team_bits = arguments.place_bits + arguments.line_bits, teams_in_block = THREADS >> team_bits;
#pragma unroll 1
        for (i64 team = (i64)blockIdx.x * teams_in_block + (threadIdx.x >> team_bits); team < arguments.team_count;
             team += (i64)gridDim.x * teams_in_block) {
            const i64 strip = arguments.place_tiles.divide(team), item = arguments.line_tiles.divide(strip);
            const i64 place = (team - strip * arguments.place_tiles.value) * (place_lanes * PLACES)
                + (threadIdx.x & (place_lanes - 1));
            const i64 line = (strip - item * arguments.line_tiles.value) * (line_lanes * LINES)
                + ((threadIdx.x >> arguments.place_bits) & (line_lanes - 1));
            const bool is_outside = place + place_lanes * PLACES <= line - arguments.a.before
                || place >= line + line_lanes * LINES + arguments.a.after;
            if (!is_outside) update(arguments, alpha, item, place, place_lanes, line, line_lanes);
        }
    }

    // Reads COUNT elements, `apart` from each other; those past the end are zero.
    template <int COUNT>
    static BLAS_DEVICE void gather(T (&values)[COUNT], const Vectors<T>& vectors, i64 item, i64 first, int apart, Window inside)
    {
        const T* const address = vectors.at(item, first);
#pragma unroll
        for (int index = 0; index < COUNT; ++index)
            values[index] = conjugate_if(vectors.conjugate, inside.has(index * apart) ? address[index * apart * vectors.step] : T{});
    }

    static BLAS_DEVICE void update(const Arguments& arguments, T alpha, i64 item, i64 place, int place_lanes, i64 line,
                                   int line_lanes)
    {
        const Lines<T>& a = arguments.a;
        const Window places = Window::of(0, a.place_count - place, place_lanes * PLACES);
        const Window lines = Window::of(0, a.line_count - line, line_lanes * LINES);
        // Far from the diagonal, only its side matters.
        constexpr int FAR = 1 << 20;
        const int first_diagonal = larger<i64>(smaller<i64>(line - place, FAR), -FAR);
        const int before = a.before == 0 ? 0 : 2 * FAR, after = a.after == 0 ? 0 : 2 * FAR;

        T elements[LINES][PLACES];
        T* addresses[LINES];
        Window stored[LINES];
        LineWalk<T> walk(a, a.batch.item(item) + place, line, line_lanes);
#pragma unroll
        for (int turn = 0; turn < LINES; ++turn, walk.next()) {
            const int diagonal = first_diagonal + turn * line_lanes, first = larger(diagonal - before, 0);
            const int end = lines.has(turn * line_lanes) ? smaller<int>(diagonal + after + 1, places.count) : 0;
            stored[turn] = {first, (u32)larger(end - first, 0)};
            addresses[turn] = walk.address;
#pragma unroll
            for (int index = 0; index < PLACES; ++index)
                elements[turn][index] = stored[turn].has(index * place_lanes) ? walk.address[index * place_lanes] : T{};
        }
        T x_of_place[PLACES], y_of_line[LINES], y_of_place[PLACES], x_of_line[LINES];
        gather(x_of_place, arguments.x, item, place, place_lanes, places);
        gather(y_of_line, arguments.y, item, line, line_lanes, lines);
        if constexpr (MIRRORED) {
            gather(y_of_place, arguments.y, item, place, place_lanes, places);
            gather(x_of_line, arguments.x, item, line, line_lanes, lines);
        }
#pragma unroll
        for (int turn = 0; turn < LINES; ++turn) {
#pragma unroll
            for (int index = 0; index < PLACES; ++index) {
                T element = multiply_add(x_of_place[index], alpha * y_of_line[turn], elements[turn][index]);
                if constexpr (MIRRORED)
                    element = multiply_add(conjugate_if(arguments.is_hermitian, y_of_place[index]),
                                           conjugate_if(arguments.is_hermitian, alpha * x_of_line[turn]), element);
                const bool is_diagonal = index * place_lanes == first_diagonal + turn * line_lanes;
                if (stored[turn].has(index * place_lanes))
                    store_element(addresses[turn] + index * place_lanes, real_if(arguments.is_hermitian && is_diagonal, element));
            }
        }
    }
};

} // namespace blas
