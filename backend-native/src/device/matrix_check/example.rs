//! The operands of a first-use check, and the result that they should give.

use blas_core::DataType::{self, Bf16, F32};
use half::bf16;
use num_complex::Complex64;

use crate::operations::gemm::{PIECES, Trial};

/// The exact results are whole numbers, but gfx11's WMMA gives them slightly off.
const TOLERANCE: f64 = 0.25;
/// A 16-bit output is then rounded, at worst to the 8 bits of bf16.
const NARROW_ROUNDOFF: f64 = 1.0 / 256.0;
/// The bound of emulated f32, which is 10 units of roundoff.
const EMULATED_ROUNDOFF: f64 = 5.0 * f32::EPSILON as f64;

/// A trial's operands as they start, and the D that it should leave.
pub(super) struct Example {
    pub bytes: Vec<u8>,
    /// Where A, B and D start.
    pub offsets: [usize; 3],
    pub expected: Vec<Complex64>,
    /// The absolute and the relative error that are allowed.
    pub tolerance: f64,
    pub roundoff: f64,
}

impl Example {
    pub fn of(trial: &Trial) -> Self {
        let ([m, n, k], operands) = (trial.sizes, trial.operands);
        let mut bytes = Vec::new();
        let mut append = |data_type: DataType, elements: &[Complex64]| {
            let offset = bytes.len();
            elements.iter().for_each(|&value| bytes.extend(&data_type.encode(value)[..data_type.bytes()]));
            offset
        };
        let [a, b] = [(0, m), (1, n)].map(|(operand, extent)| {
            let is_mn_major = operands.are_mn_major[operand as usize];
            let stored = |index| match is_mn_major {
                true => element(operand, index % extent, index / extent, trial),
                false => element(operand, index / k, index % k, trial),
            };
            (0..extent * k).map(stored).collect::<Vec<_>>()
        });
        let term =
            |index: i64, inner| element(0, index % m, inner, trial) * element(1, index / m, inner, trial);
        let product: Vec<_> = (0..m * n).map(|index| (0..k).map(|inner| term(index, inner)).sum()).collect();
        let [a_offset, b_offset] = [&a, &b].map(|operand| append(operands.data_type, operand));
        let (d, expected) =
            if trial.is_solve() { (product, b) } else { (vec![Complex64::ZERO; product.len()], product) };
        let offsets = [a_offset, b_offset, append(operands.output_type, &d)];
        let roundoff = if operands.output_type.bytes() == 2 { NARROW_ROUNDOFF } else { 0.0 };
        Self { bytes, offsets, expected, tolerance: TOLERANCE, roundoff }
    }

    /// Positive numbers that use all of f32's digits, so that any bias in the matrix unit's rounding adds up.
    pub fn of_pieces(trial: &Trial, chunk: usize) -> Self {
        let [m, n, length] = trial.sizes.map(|size| size as usize);
        let k = length / PIECES as usize;
        let number = |index: usize| ((index as f64).powi(2) * std::f64::consts::SQRT_2).fract() as f32;
        let numbers: Vec<f32> = (0..(m + n) * k).map(number).collect();
        let mut bytes = Vec::new();
        for chunk in numbers.chunks(chunk) {
            for piece in (0..PIECES as usize).rev() {
                bytes.extend(chunk.iter().flat_map(|&number| pieces(number)[piece].to_ne_bytes()));
            }
        }
        let line = |index: usize| numbers[index * k..][..k].iter().map(|&number| f64::from(number));
        let product =
            |index| line(index % m).zip(line(m + index / m)).map(|(a, b)| a * b).sum::<f64>().into();
        let offsets = [0, m * length * Bf16.bytes(), bytes.len()];
        bytes.resize(bytes.len() + m * n * F32.bytes(), 0);
        Self {
            bytes,
            offsets,
            expected: (0..m * n).map(product).collect(),
            tolerance: 0.0,
            roundoff: EMULATED_ROUNDOFF,
        }
    }
}

fn pieces(mut rest: f32) -> [bf16; PIECES as usize] {
    std::array::from_fn(|_| {
        let piece = bf16::from_f32(rest);
        rest -= piece.to_f32();
        piece
    })
}

/// An element of A (operand 0) or B (operand 1), at `outer` along m or n and `inner` along k. The
/// values are small whole numbers with no symmetry, so that a transposed fragment changes the result.
fn element(operand: i64, outer: i64, inner: i64, trial: &Trial) -> Complex64 {
    if operand == 0 && trial.operands.is_triangular && outer >= inner {
        return if outer == inner { Complex64::ONE } else { Complex64::ZERO };
    }
    let part = |salt: i64| ((outer * 31 + inner * 17 + salt * 13).pow(2) % 101 % 7 - 3) as f64;
    Complex64::new(part(operand), if trial.operands.data_type.is_complex() { part(operand + 2) } else { 0.0 })
}
