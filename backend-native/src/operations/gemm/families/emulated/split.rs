//! Launches `kernels/gemm/emulation/split.hip`, which makes a panel's pieces, and `range.hip`, which decides whether
//! they are used.

use blas_core::view::Scalar;
use blas_core::{DataType, Result};
use bytemuck::{Pod, Zeroable};

use super::{PIECES, parts};
use crate::operations::gemm::costs::memory_cycles;
use crate::operations::gemm::problem::{Operand, Problem};
use crate::plan::arguments::{Divisor, Factor, Strided};
use crate::plan::{Kernel, Plan, SCRATCH_ALIGNMENT, Target, divide_up};

const THREADS: i64 = 256;
/// A block takes this many lines at a time, and this many real numbers of each.
const TILE: i64 = 64;
const BLOCKS_PER_UNIT: i64 = 8;
/// With fewer, too few loads are in flight.
const RESIDENT_BLOCKS: u32 = 4;
/// The workspace starts with the emulated product's alpha. These are the offsets of what follows.
const PLAIN_ALPHA: usize = 16;
const MAGNITUDES: usize = 32;
const MAGNITUDES_BYTES: usize = 8;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Side {
    from: Operand,
    to: Strided,
    lines: i64,
    line_tiles: Divisor,
    tiles: i64,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct SplitArguments {
    sides: [Side; 2],
    alpha: Factor,
    k_tiles: Divisor,
    k: i64,
    first: i64,
    depth: i64,
    magnitudes: usize,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct RangeArguments {
    alpha: Factor,
    magnitudes: usize,
    blocks: i32,
    term_bits: u32,
    emulated_alpha: usize,
    plain_alpha: usize,
}

/// The lines of A's and of B's pieces, in all entries.
fn piece_lines(problem: &Problem) -> [i64; 2] {
    [problem.d.rows * parts(problem), problem.d.columns]
        .map(|lines| lines.saturating_mul(problem.batch_count))
}

/// The scratch that both operands' pieces take for a panel.
pub(super) fn piece_bytes(problem: &Problem, depth: i64) -> i64 {
    let [a, b] = piece_lines(problem);
    a.saturating_add(b).saturating_mul(PIECES * depth * DataType::Bf16.bytes() as i64)
}

pub(super) fn reserve_pieces(plan: &mut Plan<'_>, problem: &Problem, depth: i64) -> Result<[usize; 2]> {
    let [a, b] = piece_lines(problem).map(|lines| plan.scratch(DataType::Bf16, PIECES * depth, lines));
    Ok([a?.address, b?.address])
}

/// The cycles of all panels' splits. The first reads the later panels too, for their range.
pub(super) fn cycles(problem: &Problem, target: &Target, depth: i64, panels: i64) -> f64 {
    let read = (problem.d.rows + problem.d.columns) as f64 * problem.batch_count as f64 * (4 * depth) as f64;
    let bytes = (2 * panels - 1) as f64 * read + panels as f64 * piece_bytes(problem, depth) as f64;
    panels as f64 * target.costs.emulation_split_launch
        + target.costs.emulation_split_memory * memory_cycles(problem, target, bytes)
}

fn most_blocks(target: &Target) -> i64 {
    BLOCKS_PER_UNIT * target.compute_units()
}

/// The scratch in which the device notes the operands' range, and leaves its decision.
pub(super) struct Workspace {
    address: usize,
    data_type: DataType,
}

impl Workspace {
    fn bytes(target: &Target) -> usize {
        MAGNITUDES + 2 * most_blocks(target) as usize * MAGNITUDES_BYTES
    }

    /// All that a plan takes beyond [`piece_bytes`].
    pub fn fixed_bytes(target: &Target) -> usize {
        Self::bytes(target) + SCRATCH_ALIGNMENT
    }

    pub fn new(plan: &mut Plan<'_>, problem: &Problem) -> Result<Self> {
        let address = plan.scratch(DataType::I8, Self::bytes(plan.target) as i64, 1)?.address;
        Ok(Self { address, data_type: problem.data_type() })
    }

    pub fn emulated_alpha(&self) -> Scalar {
        Scalar::Device { address: self.address, data_type: DataType::F32 }
    }

    pub fn plain_alpha(&self) -> Scalar {
        Scalar::Device { address: self.address + PLAIN_ALPHA, data_type: self.data_type }
    }

    /// Fills `panel`'s operands from the problem's, from real number `first` of k on. If it `decides`, it reads all of
    /// k and then sets the two alphas.
    pub fn plan_split(
        &self,
        plan: &mut Plan<'_>,
        problem: &Problem,
        panel: &Problem,
        first: i64,
        decides: bool,
    ) {
        let (depth, length) = (panel.k() / PIECES, problem.k() * parts(problem));
        let k_tiles = divide_up(if decides { length } else { depth }, TILE);
        let sides = [(problem.a, panel.a), (problem.b, panel.b)].map(|(from, to)| {
            let line_tiles = divide_up(from.rows, TILE);
            let tiles = k_tiles * line_tiles * problem.batch_count;
            Side {
                from: from.into(),
                to: to.into(),
                lines: from.rows,
                line_tiles: Divisor::new(line_tiles),
                tiles,
            }
        });
        let blocks = sides[0].tiles.max(sides[1].tiles).min(most_blocks(plan.target));
        let (alpha, magnitudes) = (Factor::new(problem.alpha, self.data_type), self.address + MAGNITUDES);
        let kernel = |file, template| Kernel::new(file, template, THREADS).with("T", self.data_type);
        let k_tiles = Divisor::new(k_tiles);
        let arguments = SplitArguments { sides, alpha, k_tiles, k: problem.k(), first, depth, magnitudes };
        let split = kernel("gemm/emulation/split.hip", "SplitIntoPieces").resident(RESIDENT_BLOCKS);
        plan.launch(split, [blocks, 2, 1], &arguments);
        if decides {
            let arguments = RangeArguments {
                alpha,
                magnitudes,
                blocks: blocks as i32,
                term_bits: (length as u64).next_power_of_two().ilog2() + u32::from(problem.mirrored),
                emulated_alpha: self.address,
                plain_alpha: self.address + PLAIN_ALPHA,
            };
            plan.launch(kernel("gemm/emulation/range.hip", "CheckRange"), [1, 1, 1], &arguments);
        }
    }
}
