// a += alpha x yᵀ, and its mirror image if MIRRORED, where x runs along the lines. A team of threads
// takes a tile, and each thread loads all its elements before it stores any.
#pragma once
#include "level2/lines.hip"

namespace blas {

template <class Config> struct RankUpdate {
    using T = typename Config::T;
    using Index = typename Config::Index;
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
        const int team_bits = arguments.place_bits + arguments.line_bits;
        const Index team = block_number<Index>() * (THREADS >> team_bits) + (threadIdx.x >> team_bits);
        const Index strip = quotient(team, arguments.place_tiles), item = quotient(strip, arguments.line_tiles);
        const Index place = (team - strip * (Index)arguments.place_tiles.value) * (place_lanes * PLACES)
            + (threadIdx.x & (place_lanes - 1));
        const Index line = (strip - item * (Index)arguments.line_tiles.value) * (line_lanes * LINES)
            + ((threadIdx.x >> arguments.place_bits) & (line_lanes - 1));
        const bool is_outside = place + place_lanes * PLACES <= line - (Index)arguments.a.before
            || place >= line + line_lanes * LINES + (Index)arguments.a.after;
        if (team < (Index)arguments.team_count && !is_outside) update(arguments, alpha, item, place, place_lanes, line, line_lanes);
    }

    // Reads COUNT elements, `apart` from each other; those from `end` on are zero.
    template <int COUNT>
    static BLAS_DEVICE void gather(T (&values)[COUNT], const Vectors<T>& vectors, Index item, Index first, int apart, Index end)
    {
        const T* const origin = vectors.batch.item(item);
#pragma unroll
        for (int index = 0; index < COUNT; ++index) {
            const Index position = first + index * apart;
            values[index] = conjugate_if(vectors.conjugate, read_if(position < end, origin + (i64)position * (Index)vectors.step));
        }
    }

    static BLAS_DEVICE void update(const Arguments& arguments, T alpha, Index item, Index place, int place_lanes, Index line,
                                   int line_lanes)
    {
        const Lines<T>& a = arguments.a;
        const Index places = a.place_count, lines = a.line_count;
        T elements[LINES][PLACES];
        T* addresses[LINES];
        Window<Index> stored[LINES];
        LineWalk<T> walk(a, a.batch.item(item) + place, line, line_lanes);
#pragma unroll
        for (int turn = 0; turn < LINES; ++turn, walk.next()) {
            const Index diagonal = line + turn * line_lanes;
            stored[turn] = Window<Index>::of(diagonal - (Index)a.before, diagonal + (Index)a.after + 1, diagonal < lines ? places : 0);
            stored[turn].first -= place;
            addresses[turn] = walk.address;
#pragma unroll
            for (int index = 0; index < PLACES; ++index)
                elements[turn][index] = read_if(stored[turn].has(index * place_lanes), walk.address + index * place_lanes);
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
                const bool is_diagonal = place + index * place_lanes == line + turn * line_lanes;
                if (stored[turn].has(index * place_lanes))
                    store_element(addresses[turn] + index * place_lanes, real_if(arguments.is_hermitian && is_diagonal, element));
            }
        }
    }
};

} // namespace blas
