// Emulated f32 on mma.sync and MFMA. Its operands are the bf16 pieces of `pieces.hip`.
//
// A block computes one tile of D, a chunk at a time. A warp holds its fragments of B's three pieces, and takes its
// rows of atoms in turn. It is chosen where wgmma is not.
#pragma once
#include "gemm/emulation/pieces.hip"
#if BLAS_NVIDIA
#include "gemm/atoms/mma.hip"
#else
#include "gemm/amd/fragments.hip"
#endif

namespace blas {
namespace gemm {

// One piece of a chunk in shared memory: a line has four fragments of 16 bytes. The swizzle spreads the same fragment
// of eight neighbouring lines over the banks.
struct PieceLayout {
    static constexpr int K_FRAGMENTS = CHUNK / WIDEST<Bfloat16>, LINE_BYTES = 16 * K_FRAGMENTS;
    static BLAS_DEVICE u32 offset(u32 line, u32 fragment) { return line * LINE_BYTES + 16 * (fragment ^ line / 2 % 4); }
};

// Reads an atom's lines of one piece, as the operands of the STEPS instructions that cover a chunk.
#if BLAS_NVIDIA
struct PieceAtom : MmaAtoms::For<Bfloat16> {
    static constexpr int STEPS = 2;

    static BLAS_DEVICE Pack<Left, STEPS> left_steps(const char* lines, u32 lane)
    {
        return {{load_matrices<4, false>(shared_address(lines + PieceLayout::offset(lane % 16, lane / 16))),
                 load_matrices<4, false>(shared_address(lines + PieceLayout::offset(lane % 16, 2 + lane / 16)))}};
    }

    static BLAS_DEVICE Pack<Right, STEPS> right_steps(const char* lines, u32 lane)
    {
        return bit_cast<Pack<Right, STEPS>>(load_matrices<4, false>(shared_address(lines + PieceLayout::offset(lane % 8, lane / 8))));
    }
};
#else
struct PieceAtom : ChipAtom<Bfloat16> {
    static constexpr int STEPS = 16 / sizeof(Left);

    static BLAS_DEVICE Pack<Left, STEPS> left_steps(const char* lines, u32 lane) { return load_pack<STEPS>((const Left*)(lines + PieceLayout::offset(lane % 16, lane / 16))); }
    static BLAS_DEVICE Pack<Right, STEPS> right_steps(const char* lines, u32 lane) { return left_steps(lines, lane); }
};
#endif

// Brings the chunks of LINES lines to shared memory, one piece after the other: by cp.async on NVIDIA, and through
// registers on AMD. Lines past the operand's edge repeat the last, and the epilogue drops their sums.
template <int LINES, int THREADS> struct PieceLoader {
    static constexpr int LINES_APART = THREADS / PieceLayout::K_FRAGMENTS, ROUNDS = LINES / LINES_APART;
    static constexpr int PIECE_BYTES = LINES * PieceLayout::LINE_BYTES, BYTES = PIECES * PIECE_BYTES;
    static_assert(ROUNDS * LINES_APART == LINES, "the threads must cover the tile");

    const char* next[ROUNDS];

    static BLAS_DEVICE u32 line(int round) { return threadIdx.x / PieceLayout::K_FRAGMENTS + round * LINES_APART; }
    static BLAS_DEVICE u32 fragment() { return threadIdx.x % PieceLayout::K_FRAGMENTS; }
    static BLAS_DEVICE u32 offset(int round, int place) { return place * PIECE_BYTES + PieceLayout::offset(line(round), fragment()); }

    BLAS_DEVICE PieceLoader(const Strided<Bfloat16>& matrix, i64 entry, i64 first_line, i64 line_count)
    {
#pragma unroll
        for (int round = 0; round < ROUNDS; ++round)
            next[round] = (const char*)matrix.at(entry, smaller(first_line + line(round), line_count - 1), fragment() * WIDEST<Bfloat16>);
    }

#if BLAS_NVIDIA
    BLAS_DEVICE void copy(char* stage)
    {
#pragma unroll
        for (int round = 0; round < ROUNDS; ++round)
#pragma unroll
            for (int place = 0; place < PIECES; ++place, next[round] += PieceLayout::LINE_BYTES)
                copy_async<16>(shared_address(stage + offset(round, place)), next[round], true);
    }
#else
    Fragment16 held[ROUNDS][PIECES];

    BLAS_DEVICE void load()
    {
#pragma unroll
        for (int round = 0; round < ROUNDS; ++round)
#pragma unroll
            for (int place = 0; place < PIECES; ++place, next[round] += PieceLayout::LINE_BYTES)
                held[round][place] = *(const Fragment16*)in_global_memory(next[round]);
    }

    BLAS_DEVICE void store(char* stage) const
    {
#pragma unroll
        for (int round = 0; round < ROUNDS; ++round)
#pragma unroll
            for (int place = 0; place < PIECES; ++place) *(Fragment16*)(stage + offset(round, place)) = held[round][place];
    }
#endif
};

} // namespace gemm

template <class Config> struct EmulatingTiledGemm : gemm::Block<Config, gemm::PieceAtom> {
    using Atom = gemm::PieceAtom;
    using Block = gemm::Block<Config, Atom>;
    using Arguments = typename Block::Arguments;
    using ChunkSums = Atom::Accumulators[Block::DOWN][Block::ACROSS];
    using LoaderA = gemm::PieceLoader<Config::TILE_M, Config::THREADS>;
    using LoaderB = gemm::PieceLoader<Config::TILE_N, Config::THREADS>;
    static constexpr int PIECES = gemm::PIECES, LINE_BYTES = gemm::PieceLayout::LINE_BYTES, STAGE_BYTES = LoaderA::BYTES + LoaderB::BYTES;
    static_assert(Block::SLICES == 1, "every warp takes the whole chunk");

    static BLAS_DEVICE void run(const Arguments& params) { Block::template compute<EmulatingTiledGemm>(params); }

    BLAS_DEVICE void mainloop(const Arguments& params, const gemm::Work& work)
    {
        LoaderA a(params.a.matrix, work.entry, work.row, params.epilogue.rows);
        LoaderB b(params.b.matrix, work.entry, work.column, params.epilogue.columns);
        char* const stages = dynamic_shared_memory();
        const int chunks = (int)params.k / (PIECES * gemm::CHUNK);
        ChunkSums sums = {};
#if BLAS_NVIDIA
        static_assert(2 * STAGE_BYTES <= Config::SHARED_BYTES, "the plan's shared memory is too small");
        a.copy(stages);
        b.copy(stages + LoaderA::BYTES);
#pragma unroll 1
        for (int chunk = 0; chunk < chunks; ++chunk) {
            // Past this barrier the present stage is full, and the other is free.
            gemm::close_copy_group();
            gemm::await_copy_groups<0>();
            __syncthreads();
            if (chunk + 1 < chunks) {
                char* const other = stages + (chunk + 1) % 2 * STAGE_BYTES;
                a.copy(other);
                b.copy(other + LoaderA::BYTES);
            }
            multiply(stages + chunk % 2 * STAGE_BYTES, sums);
        }
        __syncthreads();
#else
        static_assert(STAGE_BYTES <= Config::SHARED_BYTES, "the plan's shared memory is too small");
        a.load();
        b.load();
#pragma unroll 1
        for (int chunk = 0; chunk < chunks; ++chunk) {
            a.store(stages);
            b.store(stages + LoaderA::BYTES);
            __syncthreads();
            if (chunk + 1 < chunks) a.load(), b.load();
            multiply(stages, sums);
            __syncthreads();
        }
#endif
    }

    BLAS_DEVICE void multiply(const char* stage, ChunkSums& sums)
    {
        constexpr int ACROSS = Block::ACROSS, COUNT = Atom::Accumulators::COUNT;
        const char* const a_lines = stage + Block::warp_m() * LINE_BYTES;
        const char* const b_lines = stage + LoaderA::BYTES + Block::warp_n() * LINE_BYTES;
        Pack<Atom::Right, Atom::STEPS> b[PIECES][ACROSS];
#pragma unroll
        for (int piece = 0; piece < PIECES; ++piece)
#pragma unroll
            for (int across = 0; across < ACROSS; ++across)
                b[piece][across] = Atom::right_steps(b_lines + gemm::place_of_piece(piece) * LoaderB::PIECE_BYTES + across * Block::COLUMN_STRIDE * LINE_BYTES, Block::lane());
#pragma unroll
        for (int down = 0; down < Block::DOWN; ++down) {
            Pack<Atom::Left, Atom::STEPS> a[PIECES];
#pragma unroll
            for (int piece = 0; piece < PIECES; ++piece)
                a[piece] = Atom::left_steps(a_lines + gemm::place_of_piece(piece) * LoaderA::PIECE_BYTES + down * Block::ROW_STRIDE * LINE_BYTES, Block::lane());
            // The units before Hopper's keep one bit less, so the largest product's later half is summed apart.
            Atom::Accumulators later[ACROSS] = {};
#pragma unroll
            for (int product = 0; product < gemm::PIECE_PRODUCTS; ++product)
#pragma unroll
                for (int step = 0; step < Atom::STEPS; ++step) {
                    const bool is_later = product == gemm::PIECE_PRODUCTS - 1 && 2 * step >= Atom::STEPS;
#pragma unroll
                    for (int across = 0; across < ACROSS; ++across)
                        Atom::issue(is_later ? later[across] : sums[down][across], a[gemm::piece_of_a(product)][step], b[gemm::piece_of_b(product)][across][step]);
                }
#pragma unroll
            for (int across = 0; across < ACROSS; ++across)
#pragma unroll
                for (int index = 0; index < COUNT; ++index) {
                    if constexpr (Atom::STEPS > 1) sums[down][across].acc[index] += later[across].acc[index];
                    gemm::add_compensated(this->accumulators.of[down][across].acc[index], sums[down][across].acc[index]);
                }
        }
    }
};

template <class Config> constexpr bool awaits_by_itself<EmulatingTiledGemm<Config>> = true;

} // namespace blas
