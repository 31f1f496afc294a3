// The Hopper gemm's main loop for emulated f32. Its operands are the bf16 pieces of `pieces.hip`. A stage holds two
// pieces, so three stages in a row hold a pair of chunks of A and of B.
//
// A consumer warpgroup multiplies a chunk into accumulators of its own, and adds those to a subtotal. Meanwhile the
// other consumer keeps the matrix unit busy. It is chosen on sm_90 for a general D.
#pragma once
#include "gemm/emulation/pieces.hip"
#include "gemm/hopper/kernel.hip"
#include "gemm/hopper/wgmma.hip"

namespace blas {

template <class Config> struct EmulatingWgmmaLoop {
    using S = hopper::Shape<Config>;
    using Params = hopper::Params<Bfloat16, f32>;
    using Accumulators = typename S::Accumulators;
    using Descriptor = hopper::MatrixDescriptor<false>;
    static constexpr int STEPS = gemm::CHUNK / 16, STAGES_OF_PAIR = 3;
    // A compensated addition for every chunk would cost 6% of the speed.
    static constexpr u32 PAIRS_OF_SUBTOTAL = 4;
    static constexpr bool TAKES_MN_MAJOR_A = false, TAKES_MN_MAJOR_B = false;
    static_assert(S::TILE_K == 2 * gemm::CHUNK, "a stage holds two pieces");
    static_assert(S::M_BLOCKS == 1 && !S::PING_PONG && !S::SPLITS_IN_CLUSTER && !S::STREAM_K, "a consumer takes whole chunks of 64 rows");

    // A chunk lies in two stages, of which it shares one with the other of its pair.
    template <bool IS_SECOND> struct Chunk {
        // The last product that reads the earlier stage: it holds pieces 2 and 1 of a first chunk, and 2 of a second.
        static constexpr int LAST_OF_EARLIER = IS_SECOND ? 1 : 4;
        hopper::PipelineState earlier, later;

        BLAS_DEVICE u64 operand(Descriptor first_stage, int piece, int step) const
        {
            const int place = IS_SECOND + gemm::place_of_piece(piece);
            return first_stage.advanced((place < 2 ? earlier : later).offset).of_step(place % 2 * STEPS + step);
        }

        BLAS_DEVICE void add_product(Accumulators& subtotal, Accumulators& sums, Descriptor a, Descriptor b, const hopper::StageReleaser& releaser) const
        {
            hopper::pin(sums);
            hopper::wgmma_fence();
#pragma unroll
            for (int product = 0; product < gemm::PIECE_PRODUCTS; ++product) {
#pragma unroll
                for (int step = 0; step < STEPS; ++step)
                    hopper::Wgmma<S::TILE_N>::template run<Bfloat16, false, false>(sums[0], operand(a, gemm::piece_of_a(product), step),
                                                                                   operand(b, gemm::piece_of_b(product), step), product + step > 0);
                if (product == LAST_OF_EARLIER) hopper::wgmma_commit();
            }
            hopper::wgmma_commit();
            hopper::wgmma_wait<1>();
            releaser.release(earlier.stage);
            hopper::wgmma_wait<0>();
            if (IS_SECOND) releaser.release(later.stage);
            hopper::pin(sums);
#pragma unroll
            for (int index = 0; index < S::BLOCK_COUNT; ++index) subtotal[0][index] += sums[0][index];
        }
    };

    // Multiplies `count` k-tiles, which are whole pairs, and adds to `total` if `accumulates`.
    template <bool, bool, class Taken>
    static BLAS_DEVICE void run(const Params& params, Accumulators& total, hopper::PipelineState& state, const hopper::StageReleaser& releaser,
                                u32 first_row, u32 count, bool accumulates, Taken)
    {
        const hopper::Mbarrier full = hopper::Shared::pinned_full();
        const u32 first_stage = full.address + hopper::HEADER_BYTES;
        const Descriptor a(first_stage + first_row * hopper::ROW_BYTES), b(first_stage + params.b_offset);
        const auto next_stage = [&] {
            const hopper::PipelineState filled = state;
            full[state.stage].wait(state.parity);
            state.advance(params);
            return filled;
        };
        Accumulators sums = {}, subtotal = {};
#pragma unroll
        for (f32& sum : total[0]) sum = accumulates ? sum : 0;
#pragma unroll 1
        for (u32 done = 0; done < count;) {
            const u32 end = smaller(count, done + PAIRS_OF_SUBTOTAL * STAGES_OF_PAIR);
#pragma unroll 1
            for (; done < end; done += STAGES_OF_PAIR) {
                const hopper::PipelineState first = next_stage(), shared = next_stage();
                Chunk<false>{first, shared}.add_product(subtotal, sums, a, b, releaser);
                Chunk<true>{shared, next_stage()}.add_product(subtotal, sums, a, b, releaser);
            }
#pragma unroll
            for (int index = 0; index < S::BLOCK_COUNT; ++index) gemm::add_compensated(total[0][index], subtotal[0][index]);
        }
    }
};

template <class Config> using EmulatingWgmmaGemm = HopperGemm<Config, EmulatingWgmmaLoop<Config>>;

} // namespace blas
