//! Launches `kernels/gemm/emulation/tiled.hip`, which multiplies pieces on mma.sync or MFMA.

use std::fmt;

use blas_core::view::Matrix;
use blas_core::{DataType, Result};

use super::{CHUNK, PIECES, PRODUCTS_PER_PIECE};
use crate::operations::gemm::families::multistage;
use crate::operations::gemm::problem::Problem;
use crate::operations::gemm::tile_scheduler::launch_over_tiles;
use crate::operations::gemm::tiled_cost::Estimate;
use crate::operations::gemm::tiles::{Atom, Tile};
use crate::operations::gemm::tiling::Tiling;
use crate::plan::{Kernel, Plan, Target};

const TILE_K: i64 = PIECES * CHUNK;
const MMA: &[Tile] = &[
    Tile::new([128, 64, TILE_K], 2, [128, 2, 2], 2, 770),
    Tile::new([64, 64, TILE_K], 2, [128, 2, 2], 3, 800),
];
// These speeds have not been measured. They are under those of the bf16 tiles, since each chunk ends in additions.
const MFMA: &[Tile] = &[
    Tile::new([128, 128, TILE_K], 2, [512, 2, 4], 1, 55),
    Tile::new([64, 64, TILE_K], 2, [256, 2, 2], 2, 40),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::operations::gemm) struct Tiled {
    atom: Atom,
    tile: Tile,
}

impl Tiled {
    /// The tiles that fit the chip. RDNA gets none: its WMMA is too slow to gain, and on gfx11 too inexact.
    pub(super) fn all(pieces: &Problem, target: &Target) -> Vec<Self> {
        let atom = Atom::of(target, pieces);
        let tiles = match atom {
            Atom::Mma => MMA,
            Atom::Mfma => MFMA,
            _ => &[],
        };
        let all = tiles.iter().map(|&tile| Self { atom, tile });
        all.filter(|tiled| tiled.cycles(pieces, target).is_finite()).collect()
    }

    /// The bytes of shared memory that a block takes, and the passes in which its accumulators leave through it.
    fn shared_memory(&self) -> (i64, i64) {
        let Self { atom, tile } = self;
        // On AMD the second stage is the registers.
        let (stages, atom_columns) = if *atom == Atom::Mma { (tile.stages, 8) } else { (1, 16) };
        let bytes = stages * (tile.m + tile.n) * tile.k * DataType::Bf16.bytes() as i64;
        multistage::with_room_for_accumulators(bytes, *atom, atom_columns, tile, DataType::Bf16)
    }

    /// It is costed as a bf16 gemm with as many products.
    pub(super) fn cycles(&self, pieces: &Problem, target: &Target) -> f64 {
        let k = (pieces.k() as f64 * PRODUCTS_PER_PIECE) as i64;
        let [a, b] = [pieces.a, pieces.b].map(|operand| Matrix { columns: k, ..operand });
        let (problem, tiling) = (Problem { a, b, ..*pieces }, Tiling::new(self.atom, self.tile, k, 1));
        Estimate::new(target, &problem, &tiling, self.shared_memory().0)
            .map_or(f64::INFINITY, |estimate| estimate.cycles())
    }

    pub fn launch(&self, plan: &mut Plan<'_>, pieces: &Problem) -> Result<()> {
        let (Self { atom, tile }, memory) = (*self, self.shared_memory());
        let kernel = Kernel::new("gemm/emulation/tiled.hip", "EmulatingTiledGemm", tile.threads)
            .with("T", DataType::Bf16);
        let kernel = multistage::with_block(kernel, plan.target, &tile, memory);
        let tiling = Tiling::new(atom, tile, pieces.k(), 1);
        launch_over_tiles(plan, kernel, pieces, &tiling, memory.0, tile.occupancy.max(2))
    }
}

impl fmt::Display for Tiled {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{} t{}", self.tile.m, self.tile.n, self.tile.threads)
    }
}
