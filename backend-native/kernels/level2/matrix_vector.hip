// y = alpha a x + beta y. A team of threads takes a tile of outputs, or one part of their sums. Its
// lanes form a grid of outputs by terms, in which neighbours always read neighbouring places.
#pragma once
#include "level2/lines.hip"

namespace blas {

template <class Config> struct MatrixVector {
    using T = typename Config::T;
    // Each thread has OUTPUTS sums, and loads TERMS elements for each of them at a time.
    static constexpr int THREADS = Config::THREADS, OUTPUTS = Config::OUTPUTS, TERMS = Config::TERMS;
    // A sum runs along a line if ALONG, else across lines. If MIRRORED, it turns at the diagonal.
    static constexpr bool ALONG = Config::ALONG, MIRRORED = Config::MIRRORED;
    static_assert(!MIRRORED || (!ALONG && OUTPUTS == 1), "a mirrored sum starts across lines");
    // The most terms that are indexed in 32 bits.
    static constexpr int SPAN = 1 << 30;

    struct Arguments {
        Lines<T> a;
        Vectors<T> x, y;
        Factor<T> alpha, beta;
        // An item's tiles are shared by `teams` teams, which take `turns` tiles each.
        Divisor teams;
        i64 turns, team_count;
        // Output i has the terms from i - terms_before to i + terms_after.
        i64 outputs, terms, terms_before, terms_after;
        // Each row of the grid takes this many terms.
        i64 part_length;
        i32 output_bits, term_bits;
        // The bare sums go to y, each part's after the last's.
        i32 writes_parts;
        // x is taken as ones.
        i32 sums_parts;
        i32 has_unit_diagonal, is_hermitian;
        // y is x, so a team takes its tiles in the order that leaves unread elements alone.
        i32 is_in_place, starts_at_end;
    };

    struct Lane {
        int output_lanes, term_lanes, output, term;
        // How far apart in the block two neighbouring term lanes are.
        int term_distance;

        BLAS_DEVICE Lane(int output_bits, int term_bits)
            : output_lanes(1 << output_bits), term_lanes(1 << term_bits),
              output((threadIdx.x >> (ALONG ? term_bits : 0)) & (output_lanes - 1)),
              term((threadIdx.x >> (ALONG ? 0 : output_bits)) & (term_lanes - 1)),
              term_distance(ALONG ? 1 : output_lanes)
        {
        }
    };

    static BLAS_DEVICE void run(const Arguments& arguments)
    {
        const T alpha = arguments.alpha.get(), beta = arguments.beta.get();
        if (is_zero(alpha) && (arguments.writes_parts || is_one(beta))) return;
        const Lane lane(arguments.output_bits, arguments.term_bits);
        const int team_bits = arguments.output_bits + arguments.term_bits, teams_in_block = THREADS >> team_bits;
#pragma unroll 1
        for (i64 first = (i64)blockIdx.x * teams_in_block; first < arguments.team_count;
             first += (i64)gridDim.x * teams_in_block) {
            const i64 team = first + (threadIdx.x >> team_bits);
            const i64 item = arguments.teams.divide(team);
#pragma unroll 1
            for (i64 turn = 0; turn < arguments.turns; ++turn) {
                const i64 tile = team - item * arguments.teams.value
                    + (arguments.starts_at_end ? arguments.turns - 1 - turn : turn);
                run_tile(arguments, lane, team < arguments.team_count, item, tile, alpha, beta);
            }
        }
    }

    static BLAS_DEVICE void run_tile(const Arguments& arguments, const Lane& lane, bool has_item, i64 item, i64 tile,
                                     T alpha, T beta)
    {
        const i64 tile_start = tile * (lane.output_lanes * OUTPUTS), output = tile_start + lane.output;
        const int outputs_left = has_item ? smaller<i64>(arguments.outputs - output, SPAN) : 0;
        const bool writes = lane.term == 0 && outputs_left > 0;
        const i64 y_apart = lane.output_lanes * arguments.y.step;
        T* const y = writes ? arguments.y.at(item, output) + blockIdx.y * arguments.outputs : nullptr;
        T old[OUTPUTS] = {}, sums[OUTPUTS] = {};
#pragma unroll
        for (int index = 0; index < OUTPUTS; ++index)
            if (writes && !is_zero(beta) && index * lane.output_lanes < outputs_left) old[index] = y[index * y_apart];

        if (outputs_left > 0 && !is_zero(alpha)) {
            const i64 start = larger<i64>(tile_start - arguments.terms_before, 0) + blockIdx.y * arguments.part_length;
            const i64 end = smaller(smaller(arguments.terms, start + arguments.part_length),
                                    tile_start + lane.output_lanes * OUTPUTS + arguments.terms_after);
#pragma unroll 1
            for (i64 first = start + lane.term; first < end; first += SPAN)
                add_terms(arguments, lane, item, output, outputs_left, first, smaller<i64>(end - first, SPAN), sums);
            if (arguments.has_unit_diagonal && writes && blockIdx.y == 0) {
#pragma unroll
                for (int index = 0; index < OUTPUTS; ++index)
                    if (index * lane.output_lanes < outputs_left)
                        sums[index] += read_x(arguments, arguments.x.at(item, output + index * lane.output_lanes));
            }
        }
        combine_lanes(lane, sums);
        if (arguments.is_in_place) __syncthreads();
#pragma unroll
        for (int index = 0; index < OUTPUTS; ++index) {
            if (!writes || index * lane.output_lanes >= outputs_left) continue;
            T result = conjugate_if(arguments.a.conjugate, sums[index]);
            if (!arguments.writes_parts && !is_one(alpha)) result = alpha * result;
            if (!is_zero(beta)) result = is_one(beta) ? result + old[index] : multiply_add(beta, old[index], result);
            store_element(y + index * y_apart, result);
        }
    }

    // Conjugating x and the sum is conjugating the matrix.
    static BLAS_DEVICE T read_x(const Arguments& arguments, const T* address)
    {
        return conjugate_if(arguments.x.conjugate != arguments.a.conjugate, *address);
    }

    // Adds this lane's share of the `length` terms from `first` on.
    static BLAS_DEVICE void add_terms(const Arguments& arguments, const Lane& lane, i64 item, i64 output,
                                      int outputs_left, i64 first, int length, T (&sums)[OUTPUTS])
    {
        T* const origin = arguments.a.batch.item(item);
        Window stored[OUTPUTS];
        const T* own_line[OUTPUTS];
#pragma unroll
        for (int index = 0; index < OUTPUTS; ++index) {
            const int ahead = index * lane.output_lanes;
            const i64 diagonal = output + ahead - first;
            stored[index] = Window::of(diagonal - arguments.terms_before, diagonal + arguments.terms_after + 1,
                                       ahead < outputs_left ? length : 0);
            own_line[index] = origin + arguments.a.offset(output + ahead) + first;
        }
        const int diagonal = larger<i64>(smaller<i64>(output - first, SPAN), -1);
        const bool is_lower = arguments.a.before == 0;
        const auto is_mirrored = [&](int term) { return MIRRORED && (is_lower ? term > diagonal : term < diagonal); };
        LineWalk<T> across(arguments.a, origin + output, first, lane.term_lanes);
        const T* x = arguments.x.at(item, first);
        const i64 x_apart = lane.term_lanes * arguments.x.step;

#pragma unroll 1
        for (int base = 0; base < length; base += TERMS * lane.term_lanes) {
            T elements[TERMS][OUTPUTS], factors[TERMS];
#pragma unroll
            for (int turn = 0; turn < TERMS; ++turn, across.next(), x += x_apart) {
                const int term = base + turn * lane.term_lanes;
#pragma unroll
                for (int index = 0; index < OUTPUTS; ++index) {
                    const T* const address =
                        ALONG || is_mirrored(term) ? own_line[index] + term : across.address + index * lane.output_lanes;
                    elements[turn][index] = stored[index].has(term) ? *address : T{};
                }
                factors[turn] = term < length && !arguments.sums_parts ? *x : one<T>();
            }
#pragma unroll
            for (int turn = 0; turn < TERMS; ++turn) {
                const int term = base + turn * lane.term_lanes;
                const T factor = read_x(arguments, &factors[turn]);
#pragma unroll
                for (int index = 0; index < OUTPUTS; ++index) {
                    T element = elements[turn][index];
                    if (MIRRORED && arguments.is_hermitian)
                        element = real_if(term == diagonal, conjugate_if(is_mirrored(term), element));
                    // An element that is not stored must not pass on a NaN in x.
                    if (stored[index].has(term)) sums[index] = multiply_add(element, factor, sums[index]);
                }
            }
        }
    }

    // Leaves each output's total with its first term lane.
    static BLAS_DEVICE void combine_lanes(const Lane& lane, T (&sums)[OUTPUTS])
    {
        const int reach = lane.term_distance * lane.term_lanes;
        int distance = lane.term_distance;
        for (; distance < smaller(reach, WAVE); distance *= 2) {
#pragma unroll
            for (int index = 0; index < OUTPUTS; ++index) sums[index] += shuffle_xor(sums[index], distance);
        }
        if (distance == reach) return;
        __shared__ T of_thread[OUTPUTS][THREADS];
#pragma unroll
        for (int index = 0; index < OUTPUTS; ++index) of_thread[index][threadIdx.x] = sums[index];
        __syncthreads();
        if (lane.term == 0) {
#pragma unroll 4
            for (int other = distance; other < reach; other += distance) {
#pragma unroll
                for (int index = 0; index < OUTPUTS; ++index) sums[index] += of_thread[index][threadIdx.x + other];
            }
        }
        __syncthreads();
    }
};

} // namespace blas
