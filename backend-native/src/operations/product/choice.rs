//! Picks a tile and a split of the depth, by estimating the clock cycles that each would take.

use blas_core::view::Structure;

use super::problem::{Product, is_triangular};
use super::{Engine, Tile, finish, hopper, staged, thin, tiles};
use crate::plan::{Plan, Target, divide_up};

/// Bytes that a unit moves in a cycle: from the L2 cache, and its share of device memory's rate.
const CACHE_RATE: f64 = 40.0;
const MEMORY_RATE: f64 = 12.5;
/// Cycles for a load to arrive, for a block to start and drain, and for a further launch.
const LOAD_LATENCY: f64 = 1000.0;
const BLOCK_LATENCY: f64 = 2500.0;
const LAUNCH_LATENCY: f64 = 3500.0;
/// Cycles that a block takes over a stage, however small that is.
const STAGE_LATENCY: f64 = 300.0;
/// Shared memory that each block of a unit takes beyond what it asks for.
const RESERVED_BYTES: i64 = 1024;

#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub engine: Engine,
    pub tile: Tile,
    pub splits: i64,
    pub split_depth: i64,
}

impl Choice {
    /// Splits are whole stages, so there may be fewer than asked for.
    pub fn new(engine: Engine, tile: Tile, depth: i64, splits: i64) -> Self {
        let split_depth = divide_up(divide_up(depth, splits), tile.depth) * tile.depth;
        Self { engine, tile, splits: divide_up(depth, split_depth), split_depth }
    }
}

/// The quickest choice that `is_allowed`, which must admit the engine's first tile, unsplit.
pub(super) fn choose(
    plan: &Plan<'_>,
    product: &Product,
    engine: Engine,
    is_allowed: impl Fn(&Choice) -> bool,
) -> Choice {
    let (target, depth) = (plan.target, product.depth());
    let with_splits = |tile, splits| Choice::new(engine, tile, depth, splits);
    let most_splits = (plan.scratch_left() as i64 / finish::bytes_per_split(product)).max(1);
    if engine == Engine::Thin {
        return thin::choose(target.units(), product, most_splits);
    }
    if let Some(forced) = target.product_tile.filter(|forced| forced.engine == engine) {
        let choice = with_splits(forced.tile, forced.splits.min(most_splits));
        if is_allowed(&choice) {
            return choice;
        }
    }
    let tiles = tiles::of(target, engine, product.data_type());
    let mut best = (f64::INFINITY, with_splits(tiles[0], 1));
    for &tile in tiles {
        let Some(estimate) = Estimate::new(target, product, engine, tile) else { continue };
        let (units, blocks) = (target.units(), estimate.blocks.ceil() as i64);
        let most_splits =
            most_splits.min(depth / (2 * tile.depth)).min(8 * units * estimate.resident / blocks);
        let filling = [1, 2, estimate.resident].map(|per_unit| units * per_unit / blocks);
        for splits in [1, 2, 3, 4].into_iter().chain(filling.into_iter().filter(|&splits| splits > 4)) {
            if splits > 1 && most_splits < 2 {
                break;
            }
            let choice = with_splits(tile, splits.min(most_splits).max(1));
            let cycles = estimate.cycles(&choice);
            if cycles < best.0 && is_allowed(&choice) {
                best = (cycles, choice);
            }
        }
    }
    best.1
}

/// What the time of one tile shape depends on, apart from the split.
#[derive(Clone, Copy)]
struct Estimate<'a> {
    product: &'a Product,
    units: f64,
    resident: i64,
    /// Blocks with work to do, for each split.
    blocks: f64,
    /// The share of the depth that a block covers on average.
    coverage: f64,
}

impl<'a> Estimate<'a> {
    /// `None` if the tile does not fit the chip.
    fn new(target: &Target, product: &'a Product, engine: Engine, tile: Tile) -> Option<Self> {
        let shared_bytes = match engine {
            Engine::Wgmma => hopper::shared_bytes(&tile, product),
            _ => staged::shared_memory(engine, &tile, product.data_type()).0,
        };
        let resident = tile.resident.min(
            (i64::from(target.chip.shared_memory_per_block) + RESERVED_BYTES)
                / (shared_bytes + RESERVED_BYTES),
        );
        let row_tiles = (divide_up(product.d.rows, tile.rows * tile.cluster) * tile.cluster) as f64;
        let column_tiles = divide_up(product.d.columns, tile.columns) as f64;
        let mut tiles = row_tiles * column_tiles;
        if product.d.structure != Structure::General {
            tiles = (tiles + row_tiles.max(column_tiles)) / 2.0;
        }
        let coverage = match (is_triangular(&product.a), is_triangular(&product.b)) {
            (true, _) => 0.5 + 0.5 / row_tiles,
            (_, true) => 0.5 + 0.5 / column_tiles,
            _ => 1.0 + f64::from(product.mirrored),
        };
        let (units, blocks) = (target.units() as f64, tiles * product.batch_count as f64);
        (resident > 0).then_some(Self { product, units, resident, blocks, coverage })
    }

    fn cycles(&self, choice: &Choice) -> f64 {
        let (Self { product, units, coverage, .. }, tile) = (*self, choice.tile);
        let [m, n, k, items] =
            [product.d.rows, product.d.columns, product.depth(), product.batch_count].map(|size| size as f64);
        let (element_bytes, sum_bytes) = (product.element_bytes() as f64, product.sum_bytes() as f64);
        let (rows, columns) = (m.min(tile.rows as f64), n.min(tile.columns as f64));

        // The busiest unit's blocks, and the depth that they cover. Short blocks fill a triangle's gaps.
        let share = self.blocks * choice.splits as f64 / units;
        let (blocks, depth) = (share.ceil(), choice.split_depth as f64);
        let covered =
            depth * if coverage < 1.0 { (share * coverage + 0.1).max(1.0) } else { blocks * coverage };
        let together = blocks.min(self.resident as f64);
        // wgmma's loader runs ahead into the next tile. A staged block hides its ends behind another's.
        let (filled, exposure, friction) = match choice.engine {
            Engine::Wgmma => (1.0, 0.7, 0.03),
            _ => ((together / self.resident as f64).powf(0.1), if together > 1.0 { 1.1 } else { 1.5 }, 0.1),
        };

        let arithmetic = covered * (tile.rows * tile.columns) as f64 / (tile.speed as f64 * filled);
        let loading = covered * (rows + columns / tile.cluster as f64) * element_bytes / CACHE_RATE;
        let waiting = covered / together / tile.depth as f64
            * (LOAD_LATENCY / (tile.stages - 1) as f64).max(STAGE_LATENCY);
        let memory = items * ((m + n) * k * element_bytes + m * n * product.d.data_type().bytes() as f64)
            / (units * MEMORY_RATE);
        let ends = blocks / together * (BLOCK_LATENCY + rows * columns * sum_bytes / CACHE_RATE) * exposure;
        let finishing = match choice.splits {
            1 => 0.0,
            splits => {
                LAUNCH_LATENCY + 1.5 * splits as f64 * items * m * n * sum_bytes / (units * MEMORY_RATE)
            }
        };
        // The limits overlap, but not perfectly.
        let limits = [arithmetic, loading, waiting, memory];
        let longest = limits.into_iter().fold(0.0, f64::max);
        longest + friction * (limits.iter().sum::<f64>() - longest) + ends + finishing
    }
}
