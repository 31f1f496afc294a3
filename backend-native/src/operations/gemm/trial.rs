//! What a plan hands to the first-use check, for a kernel whose instructions have run on no card of ours.

use std::hash::{Hash, Hasher};
use std::mem::discriminant;

use blas_core::operation::Gemm;
use blas_core::view::{Buffer, Matrix, Scalar, Structure, Triangle};
use blas_core::{DataType, Diagonal, Result};

use super::families::emulated::tiled::Tiled;
use super::families::emulated::{CHUNK, PIECES};
use super::families::{Config, Family};
use super::problem::Problem;
use super::tiles::{Atom, Tile};
use super::tiling::Tiling;
use crate::operations::solvers::trsm::Leaf;
use crate::plan::{Plan, ScratchSpace, Target};

/// `[m, n, k]` spans more than two 16 × 16 MMA atoms each way, and ends in a partial atom and k-tile.
const GEMM_SIZES: [i64; 3] = [40, 56, 176];
/// A batch entry must fit the LDS in every type, so its k is given in bytes.
const ENTRY_SIZES: [i64; 2] = [40, 24];
const ENTRY_K_BYTES: i64 = 176;
/// Enough chunks of an emulated gemm to show how the matrix unit rounds.
const EMULATED_CHUNKS: i64 = 4;

/// A small product D = A B for one kernel, which computes D or, if it is a trsm, turns D back into B. The selector has
/// no say, so it cannot hand the work to another kernel.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub(crate) operands: Operands,
    /// m, n and k.
    pub(crate) sizes: [i64; 3],
    subject: Subject,
}

#[derive(Clone, Copy, Debug)]
enum Subject {
    /// A family's kernel, and its tile if it has several for the same operands.
    Gemm(Config, Option<(Atom, Tile)>),
    Trsm(Leaf),
    /// The kernel that multiplies an emulated gemm's pieces.
    Emulation(Tiled),
}

/// What a kernel is compiled for, beside its tile. The trial keeps it, and so needs no kernel of its own.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) struct Operands {
    pub data_type: DataType,
    pub output_type: DataType,
    pub are_mn_major: [bool; 2],
    /// The trial's A is then an upper trapezoid, with ones on its diagonal.
    pub is_triangular: bool,
}

impl From<&Problem> for Operands {
    fn from(problem: &Problem) -> Self {
        Self {
            data_type: problem.data_type(),
            output_type: problem.d.data_type(),
            are_mn_major: [problem.a, problem.b].map(|operand| operand.column_stride != 1),
            is_triangular: problem.has_triangular_operand(),
        }
    }
}

impl Trial {
    /// `None` if the tiling's atom needs no check.
    pub(super) fn of<C: Into<Config>>(
        tiling: &Tiling,
        problem: &Problem,
        config: fn(Tiling) -> C,
    ) -> Option<Self> {
        let Tiling { atom, tile, .. } = *tiling;
        atom.is_unproven().then(|| {
            let config = config(Tiling::new(atom, tile, GEMM_SIZES[2], 1)).into();
            Self {
                operands: problem.into(),
                sizes: GEMM_SIZES,
                subject: Subject::Gemm(config, Some((atom, tile))),
            }
        })
    }

    /// `config` is given the entry's m and n. One kernel reads both layouts, so the trial has one of each.
    pub(super) fn of_small_batched<C: Into<Config>>(
        problem: &Problem,
        config: impl FnOnce([i64; 2]) -> C,
    ) -> Self {
        Self {
            operands: Operands { are_mn_major: [true, false], ..problem.into() },
            sizes: [ENTRY_SIZES[0], ENTRY_SIZES[1], ENTRY_K_BYTES / problem.element_bytes()],
            subject: Subject::Gemm(config(ENTRY_SIZES).into(), None),
        }
    }

    pub(crate) fn of_trsm(leaf: Leaf, data_type: DataType, [m, n]: [i64; 2]) -> Self {
        let operands =
            Operands { data_type, output_type: data_type, are_mn_major: [true, false], is_triangular: true };
        Self { operands, sizes: [m, n, m], subject: Subject::Trsm(leaf) }
    }

    pub(super) fn of_emulation(tiled: Tiled) -> Self {
        let (data_type, output_type) = (DataType::Bf16, DataType::F32);
        Self {
            operands: Operands { data_type, output_type, are_mn_major: [false; 2], is_triangular: false },
            sizes: [GEMM_SIZES[0], GEMM_SIZES[1], EMULATED_CHUNKS * PIECES * CHUNK],
            subject: Subject::Emulation(tiled),
        }
    }

    /// If the operands hold the pieces of f32 numbers, the length of a chunk.
    pub(crate) fn emulated_chunk(&self) -> Option<usize> {
        matches!(self.subject, Subject::Emulation(_)).then_some(CHUNK as usize)
    }

    pub(crate) fn is_solve(&self) -> bool {
        matches!(self.subject, Subject::Trsm(_))
    }

    /// Plans the trial on a dense A, B and D at these addresses.
    pub fn plan<'a>(&self, addresses: [usize; 3], target: &'a Target) -> Result<Plan<'a>> {
        let ([m, n, k], Operands { data_type, output_type, are_mn_major, is_triangular }) =
            (self.sizes, self.operands);
        let dense = |index: usize, data_type, rows, columns| {
            Matrix::dense(Buffer::strided(addresses[index], 0, data_type), rows, columns, rows)
        };
        let [a, b] = [(0, m), (1, n)].map(|(index, extent)| match are_mn_major[index] {
            true => dense(index, data_type, extent, k),
            false => dense(index, data_type, k, extent).transposed(),
        });
        let a = if is_triangular {
            a.with_structure(Structure::Triangular(Triangle::Upper, Diagonal::NonUnit))
        } else {
            a
        };
        let (d, mut plan) = (dense(2, output_type, m, n), Plan::empty(target, ScratchSpace::NONE));
        let product = Problem::from(&Gemm::new(Scalar::ONE, a, b.transposed(), Scalar::ZERO, d, 1));
        match self.subject {
            Subject::Gemm(config, _) => config.launch(&mut plan, &product)?,
            Subject::Emulation(tiled) => tiled.launch(&mut plan, &product)?,
            Subject::Trsm(leaf) => leaf.plan(&mut plan, a, d),
        }
        Ok(plan)
    }
}

impl PartialEq for Trial {
    fn eq(&self, other: &Self) -> bool {
        self.operands == other.operands
            && match (&self.subject, &other.subject) {
                (Subject::Gemm(a, a_tile), Subject::Gemm(b, b_tile)) => {
                    discriminant(a) == discriminant(b) && a_tile == b_tile
                }
                (Subject::Trsm(a), Subject::Trsm(b)) => a == b,
                (Subject::Emulation(a), Subject::Emulation(b)) => a == b,
                _ => false,
            }
    }
}

impl Hash for Trial {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.operands.hash(state);
    }
}
