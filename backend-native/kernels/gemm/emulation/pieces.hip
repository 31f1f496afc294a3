// What the kernels of an emulated f32 gemm agree on.
//
// An f32 is the sum of three bf16 pieces, of which piece 0 is the largest. An operand's pieces form a k-major bf16
// matrix of three times the k. A line of it has, for each chunk of k, the chunk's pieces 2, then 1, then 0.
#pragma once
#include "prelude.hip"

namespace blas {
namespace gemm {

constexpr int PIECES = 3, CHUNK = 32;

BLAS_DEVICE constexpr int place_of_piece(int piece) { return PIECES - 1 - piece; }

// The six products of a piece of A and a piece of B that carry f32's precision: 0 2, 2 0, 1 1, 0 1, 1 0 and 0 0.
// Matrix units truncate their sums, so they sum only a chunk at a time, and take the small products first.
constexpr int PIECE_PRODUCTS = 6;

BLAS_DEVICE constexpr int piece_of_a(int product) { return product == 1 ? 2 : product == 2 || product == 4; }
BLAS_DEVICE constexpr int piece_of_b(int product) { return product == 0 ? 2 : product == 2 || product == 3; }

// Kahan's summation: `part` keeps what the addition rounds away, and the next part's sum starts from that. So the
// error does not grow with k.
BLAS_DEVICE void add_compensated(f32& total, f32& part)
{
    const f32 sum = total + part;
    part -= sum - total;
    total = sum;
}

} // namespace gemm
} // namespace blas
