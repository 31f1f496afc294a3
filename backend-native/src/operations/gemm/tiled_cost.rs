//! Estimates the cycles of the multistage and unaligned kernels.

use blas_core::view::{Matrix, Structure};

use super::costs::{Costs, memory_cycles, overlapped};
use super::problem::{Problem, is_triangular};
use super::tile_scheduler::Grid;
use super::tiles::Atom;
use super::tiling::Tiling;
use crate::operations::H100_SHARED_BYTES_PER_SM;
use crate::plan::Target;

/// The share of a triangle's longest block that the short ones fail to hide.
const UNEVENNESS: f64 = 0.25;
/// What a block loses on the k-tiles that cross a structured operand's diagonal, which it gathers or masks.
const DIAGONAL_CYCLES: f64 = 3000.0;
const CACHE_LINE_BYTES: i64 = 128;
/// Shared memory that each block takes beyond what it asks for.
pub(super) const RESERVED_BYTES: i64 = 1024 + 128;

pub(super) struct Estimate<'a> {
    problem: &'a Problem,
    target: &'a Target,
    costs: &'a Costs,
    tiling: &'a Tiling,
    /// The blocks that a compute unit runs at once, and the tiles of all entries.
    pub occupancy: i64,
    pub tiles: i64,
    /// The occupancy at which the tile's speed was measured.
    timed_occupancy: i64,
    /// The share of k that a tile covers on average.
    coverage: f64,
    /// A block's cycles for each k on a full compute unit, in arithmetic and in loads from the L2 cache.
    arithmetic: f64,
    loading: f64,
}

impl<'a> Estimate<'a> {
    /// `None` if the tile does not fit the chip.
    pub fn new(
        target: &'a Target,
        problem: &'a Problem,
        tiling: &'a Tiling,
        shared_bytes: i64,
    ) -> Option<Self> {
        let (costs, tile) = (&target.costs, tiling.tile);
        let available = target.shared_bytes_per_cu + 1024;
        let occupancy_in = |bytes: i64| tile.occupancy.min(bytes / (shared_bytes + RESERVED_BYTES));
        let fits = occupancy_in(i64::from(target.chip.shared_memory_per_block) + 1024) > 0;
        let (occupancy, grid) = (occupancy_in(available), Grid::new(problem, &tile));
        let coverage = match (is_triangular(&problem.a), is_triangular(&problem.b)) {
            (true, _) => 0.5 + 0.5 / grid.row_tiles as f64,
            (_, true) => 0.5 + 0.5 / grid.column_tiles as f64,
            _ => 1.0,
        };
        // Copies pass through the L1 cache, which has what shared memory leaves. Short pieces fill it fast.
        let is_cramped = tiling.atom == Atom::Mma
            && problem.element_bytes() != 2
            && occupancy * (shared_bytes + RESERVED_BYTES) > available * 6 / 7;
        let loaded_bytes = |operand: &Matrix, extent: i64| {
            let (piece, stride, cramping) = match operand.column_stride == 1 {
                true => (tile.k, operand.row_stride, if is_cramped { 4.0 } else { 1.0 }),
                false => (extent, operand.column_stride, 1.0),
            };
            let is_ragged = stride * problem.element_bytes() % CACHE_LINE_BYTES != 0;
            let waste = if is_ragged { cramping * costs.tiled_waste / piece as f64 } else { 0.0 };
            operand.rows.min(extent) as f64 * (problem.element_bytes() as f64 + waste)
        };
        let rate = tiling.atom.rate(target, problem.data_type(), tile.speed);
        fits.then(|| Self {
            problem,
            target,
            costs,
            tiling,
            occupancy,
            tiles: grid.tiles().saturating_mul(problem.batch_count),
            timed_occupancy: occupancy_in(H100_SHARED_BYTES_PER_SM).max(1),
            coverage,
            arithmetic: costs.tiled_blocks * (tile.m * tile.n) as f64 / rate,
            loading: (loaded_bytes(&problem.a, tile.m) + loaded_bytes(&problem.b, tile.n))
                / costs.tiled_l2_rate,
        })
    }

    /// Adds the cycles that a block's threads spend on each element of a and of b, where they move them singly.
    pub fn with_element_cycles(self, [a, b]: [f64; 2]) -> Self {
        let tile = self.tiling.tile;
        Self { arithmetic: self.arithmetic + a * tile.m as f64 + b * tile.n as f64, ..self }
    }

    /// The tiles that the chip works on at once.
    pub fn slots(&self) -> i64 {
        self.target.compute_units() * self.occupancy
    }

    /// The tiles that a split would help: those beyond the last full wave, or all if their lengths differ.
    pub fn straggling_tiles(&self) -> i64 {
        if self.coverage < 1.0 { self.tiles } else { self.tiles % self.slots() }
    }

    /// No split is quicker than memory and the arithmetic alone, perfectly shared.
    pub fn least_cycles(&self) -> f64 {
        let k = self.coverage * self.problem.k() as f64;
        let arithmetic = self.tiles as f64 * k * self.arithmetic / self.target.compute_units() as f64;
        self.costs.tiled_launch + overlapped([arithmetic, self.memory()])
    }

    fn memory(&self) -> f64 {
        self.costs.tiled_memory * memory_cycles(self.problem, self.target, self.problem.least_bytes())
    }

    /// The cycles in which a compute unit takes `together` blocks from start to end.
    fn wave(&self, together: f64, k: f64) -> f64 {
        let (Self { problem, costs, .. }, tile, occupancy) =
            (self, &self.tiling.tile, self.timed_occupancy as f64);
        let idle_blocks = costs.tiled_idle_threads / tile.threads as f64;
        let arithmetic = self.arithmetic * (together + idle_blocks) * occupancy / (occupancy + idle_blocks);
        let waiting = (costs.tiled_k_tile + costs.tiled_latency / (tile.stages - 1) as f64) / tile.k as f64;
        let results = problem.d.rows.min(tile.m) * problem.d.columns.min(tile.n) * problem.acc_bytes();
        let epilogue = costs.tiled_write * tile.slices(self.tiling.atom) as f64
            + if problem.may_read_c() { costs.tiled_read_c } else { 0.0 };
        k * (1.0 + f64::from(problem.mirrored)) * overlapped([arithmetic, together * self.loading, waiting])
            + costs.tiled_block
            + results as f64 * epilogue * together.sqrt()
    }

    /// The cycles that the chip takes over equal blocks.
    fn waves(&self, blocks: i64, k: i64) -> f64 {
        let (full, rest) = (blocks / self.slots(), blocks % self.slots());
        let last = (rest as f64 / self.target.compute_units() as f64).ceil();
        let full = if full > 0 { full as f64 * self.wave(self.occupancy as f64, k as f64) } else { 0.0 };
        full + if rest > 0 { self.wave(last, k as f64) } else { 0.0 }
    }

    /// The same for a triangle's blocks, where short ones fill the gaps that long ones leave.
    fn uneven_waves(&self) -> f64 {
        let (k, longest) = (self.problem.k() as f64 * self.coverage, self.tiling.split_k as f64);
        let parts = if self.tiling.splits > 1 { k / longest + 0.5 } else { 1.0 };
        let share = self.tiles as f64 * parts / self.target.compute_units() as f64;
        let together = share.clamp(1.0, self.occupancy as f64);
        let average = share / together * self.wave(together, k / parts);
        average.max(self.wave(1.0, longest)) + UNEVENNESS * self.wave(together, longest)
    }

    pub fn cycles(&self) -> f64 {
        let Self { problem, target, costs, tiling, .. } = *self;
        let split_tiles = tiling.in_kernel_tiles.unwrap_or(self.tiles);
        let blocks = match self.coverage < 1.0 {
            true => self.uneven_waves(),
            false => {
                self.waves(self.tiles - split_tiles, problem.k())
                    + self.waves(split_tiles * tiling.splits, tiling.split_k)
            }
        };
        let reduction = tiling.in_kernel_tiles.map_or(0.0, |tiles| {
            let per_byte =
                costs.tiled_gather + costs.tiled_leave * tiles as f64 / target.compute_units() as f64;
            tiling.splits as f64
                * (costs.tiled_part + (tiling.accumulators() * problem.acc_bytes()) as f64 * per_byte)
        });
        let has_diagonal =
            [problem.a, problem.b].iter().any(|operand| operand.structure != Structure::General);
        let start = costs.tiled_launch + DIAGONAL_CYCLES * f64::from(has_diagonal);
        start + overlapped([blocks, self.memory()]) + reduction
    }
}
