// Splits a panel of k of both operands of an f32 gemm into bf16 pieces, and finds their range for `range.hip`.
//
// The grid's y is the operand. Four neighbouring threads take 32 numbers of one line, and a wave takes neighbouring
// lines, so that whole sectors of memory are read in either layout. It runs before each panel of an emulated gemm.
//
// A complex gemm becomes a real one with twice the m and k, whose result is the complex one as it lies in memory.
// A line of B stays re, im, re, im. A line of alpha A becomes two: re, -im, ... and im, re, ...
#pragma once
#include "gemm/emulation/pieces.hip"
#include "gemm/emulation/range.hip"
#include "gemm/problem.hip"

namespace blas {

template <class Config> struct SplitIntoPieces {
    using T = typename Config::T;
    // A thread takes ROUNDS runs of RUN real numbers, and a block LINES lines of TILE_K of them.
    static constexpr int RUN = WIDEST<Bfloat16>, ROUNDS = 2, LINES = Config::THREADS / 4, TILE_K = 4 * RUN * ROUNDS;
    static constexpr int PARTS = sizeof(T) / sizeof(f32);
    using Run = Pack<f32, RUN>;

    struct Side {
        gemm::Operand<T> from;
        Strided<Bfloat16> to;
        i64 lines;
        Divisor line_tiles;
        i64 tiles;
    };

    // `k` counts elements, and the other lengths real numbers. Tiles start at `first`, and those that lie past the
    // panel's `depth` only add to the range.
    struct Arguments {
        Side sides[2];
        Factor<T> alpha;
        Divisor k_tiles;
        i64 k, first, depth;
        gemm::Magnitudes* magnitudes;
    };

    static BLAS_DEVICE T element(const gemm::Operand<T>& operand, const T* origin, i64 line, i64 k)
    {
        const gemm::Structure structure = operand.structure;
        const bool is_stored = structure.stores(line, k);
        if (structure.is_triangular() && !is_stored) return T{};
        if (structure.kind == gemm::Structure::UNIT_TRIANGULAR && line == k) return one<T>();
        const T value = origin[(is_stored ? line : k) * operand.matrix.row_stride + (is_stored ? k : line) * operand.matrix.column_stride];
        const bool is_hermitian = structure.kind == gemm::Structure::HERMITIAN;
        if (is_hermitian && line == k) return convert<T>(real_part(value));
        return conjugate_if((operand.matrix.conjugate != 0) != (is_hermitian && !is_stored), value);
    }

    // Zeros follow the operand's end.
    static BLAS_DEVICE Run load_run(const gemm::Operand<T>& operand, i64 entry, i64 line, i64 first, i64 end)
    {
        const T* const origin = operand.matrix.batch.entry(entry);
        Pack<T, RUN / PARTS> run = {};
        if (operand.structure.kind == gemm::Structure::GENERAL && first + RUN / PARTS <= end) {
            const T* const from = origin + line * operand.matrix.row_stride + first * operand.matrix.column_stride;
            if (operand.matrix.column_stride == 1 && (u64)from % 16 == 0) {
                using Wide = Pack<T, WIDEST<T>>;
                run = bit_cast<decltype(run)>(Pack<Wide, 2>{{load_pack<WIDEST<T>>(from), load_pack<WIDEST<T>>(from + WIDEST<T>)}});
            } else {
#pragma unroll
                for (int index = 0; index < RUN / PARTS; ++index) run[index] = from[index * operand.matrix.column_stride];
            }
#pragma unroll
            for (int index = 0; index < RUN / PARTS; ++index) run[index] = conjugate_if(operand.matrix.conjugate, run[index]);
        } else {
#pragma unroll
            for (int index = 0; index < RUN / PARTS; ++index)
                if (first + index < end) run[index] = element(operand, origin, line, first + index);
        }
        return bit_cast<Run>(run);
    }

    // The subtractions are exact, so the pieces add up to the number.
    static BLAS_DEVICE void store_pieces(Run rest, Bfloat16* to)
    {
#pragma unroll
        for (int piece = 0; piece < gemm::PIECES; ++piece) {
            Pack<Bfloat16, RUN> pack;
#pragma unroll
            for (int index = 0; index < RUN; ++index) {
                pack[index] = to_bfloat16(rest[index]);
                rest[index] -= to_float(pack[index]);
            }
            store_pack(to + gemm::place_of_piece(piece) * gemm::CHUNK, pack);
        }
    }

    static BLAS_DEVICE void store_run(const Arguments& arguments, const Run& run, T alpha, i64 entry, i64 line, i64 k)
    {
        const Strided<Bfloat16>& to = arguments.sides[blockIdx.y].to;
        const i64 place = k + (k & -gemm::CHUNK) * (gemm::PIECES - 1);
        if constexpr (is_complex<T>) {
            if (blockIdx.y == 0) {
                Pack<T, RUN / PARTS> lines[2];
#pragma unroll
                for (int index = 0; index < RUN / PARTS; ++index) {
                    const T scaled = alpha * T{run[2 * index], run[2 * index + 1]};
                    lines[0][index] = {scaled.re, -scaled.im};
                    lines[1][index] = {scaled.im, scaled.re};
                }
#pragma unroll
                for (int part = 0; part < PARTS; ++part) store_pieces(bit_cast<Run>(lines[part]), to.at(entry, PARTS * line + part, place));
                return;
            }
        }
        store_pieces(run, to.at(entry, line, place));
    }

    static BLAS_DEVICE void run(const Arguments& arguments)
    {
        const Side& side = arguments.sides[blockIdx.y];
        const T alpha = arguments.alpha.get();
        gemm::Magnitudes magnitudes;
        // With a zero alpha the operands need not exist.
#pragma unroll 1
        for (i64 tile = blockIdx.x; tile < side.tiles && !is_zero(alpha); tile += gridDim.x) {
            const i64 band = arguments.k_tiles.divide(tile), entry = side.line_tiles.divide(band);
            const i64 line = (band - entry * side.line_tiles.value) * LINES + threadIdx.x / 4;
            const i64 k = (tile - band * arguments.k_tiles.value) * TILE_K + threadIdx.x % 4 * RUN;
            if (line >= side.lines) continue;
            Run runs[ROUNDS];
#pragma unroll
            for (int round = 0; round < ROUNDS; ++round)
                runs[round] = load_run(side.from, entry, line, (arguments.first + k + round * 4 * RUN) / PARTS, arguments.k);
#pragma unroll
            for (int round = 0; round < ROUNDS; ++round) {
#pragma unroll
                for (int index = 0; index < RUN; ++index) magnitudes.add(runs[round][index]);
                if (k + round * 4 * RUN < arguments.depth) store_run(arguments, runs[round], alpha, entry, line, k + round * 4 * RUN);
            }
        }
        magnitudes = magnitudes.over_block<Config::THREADS>();
        if (threadIdx.x == 0) arguments.magnitudes[blockIdx.y * gridDim.x + blockIdx.x] = magnitudes;
    }
};

} // namespace blas
