//! Estimates the cycles of a Hopper gemm. A k-tile takes as long as the slowest of the matrix unit, shared memory,
//! the loads from the L2 cache and their latency. The epilogue and any reduction come on top.

use blas_core::view::Matrix;

use super::super::Family;
use super::super::emulated::PRODUCTS_PER_PIECE;
use super::launch::has_tma_output;
use super::tiles::{MainLoop, Tile};
use super::{Hopper, Layout, ROW_BYTES, resident_clusters};
use crate::operations::gemm::costs::{Costs, cached_share, memory_cycles, overlapped};
use crate::operations::gemm::persistent_scheduler::{Schedule, Split};
use crate::operations::gemm::problem::Problem;
use crate::operations::gemm::tile_scheduler::BAND_ROWS;
use crate::plan::{Target, divide_up};

/// The multiply-adds that a multiprocessor does in a cycle, at best.
pub(super) fn rate(main_loop: MainLoop, problem: &Problem, target: &Target) -> f64 {
    match main_loop {
        MainLoop::Wgmma => target.rates.matrix(problem.data_type()) / target.costs.wgmma_rate,
        MainLoop::Dmma => target.rates.f64_matrix_for(problem.data_type()) / target.costs.dmma_rate,
        MainLoop::Emulating => {
            rate(MainLoop::Wgmma, problem, target) / (PRODUCTS_PER_PIECE * target.costs.emulation_wgmma_rate)
        }
    }
}

/// A quick bound on the cycles of a tile and a split, whatever the cluster and the stages.
pub(super) struct Bound<'a> {
    target: &'a Target,
    /// A k-tile's cycles for each accumulator, and those of the whole problem's bytes.
    mma: f64,
    memory: f64,
    output_bytes: i64,
    acc_bytes: i64,
}

impl<'a> Bound<'a> {
    pub fn new(main_loop: MainLoop, problem: &Problem, target: &'a Target) -> Self {
        Self {
            target,
            mma: (ROW_BYTES / problem.element_bytes()) as f64 / rate(main_loop, problem, target),
            memory: target.costs.hopper_memory * memory_cycles(problem, target, problem.least_bytes()),
            output_bytes: problem.d.data_type().bytes() as i64,
            acc_bytes: problem.acc_bytes(),
        }
    }

    pub fn cycles(&self, tile: &Tile, split: Split, [m, n]: [i64; 2], tiles: i64, k_tiles: i64) -> f64 {
        let (costs, sms) = (&self.target.costs, self.target.compute_units());
        let splits = if let Split::InCluster(splits) | Split::Reduced(splits) = split { splits } else { 1 };
        let blocks = match split {
            Split::StreamK(_) => tiles as f64 / sms as f64,
            _ => divide_up(tiles * splits, sms) as f64,
        };
        // The largest cluster shares one operand four ways and the other two.
        let rows = [tile.m.min(m), tile.n.min(n)];
        let lines = (rows[0].max(rows[1]) / 4 + rows[0].min(rows[1]) / 2) as f64;
        let waiting =
            costs.hopper_k_tile.min(costs.hopper_multicast_k_tile) * (blocks / 3.0).max(blocks.min(1.0));
        let k_tile = overlapped([blocks * self.mma * (tile.m * tile.n) as f64, waiting]);
        let end = match split {
            Split::InCluster(_) => {
                costs.hopper_cluster
                    + costs.split_k_fixed
                    + costs.split_k_round
                    + (tile.m * tile.n * self.acc_bytes) as f64 * costs.split_k_byte
            }
            _ => {
                (tile.m_blocks() * divide_up(tile.n * self.output_bytes, ROW_BYTES)) as f64
                    * costs.hopper_last_chunk
            }
        };
        let reduction = if let Split::Reduced(_) = split { costs.reduction_launch } else { 0.0 };
        let main_loops = divide_up(k_tiles, splits) as f64 * k_tile;
        costs.hopper_launch
            + costs.hopper_first_line * lines
            + overlapped([main_loops, self.memory])
            + end
            + reduction
    }
}

/// The bytes from one of a matrix's contiguous rows or columns to the next.
fn pitch(matrix: &Matrix) -> i64 {
    matrix.row_stride.max(matrix.column_stride).max(1).saturating_mul(matrix.data_type().bytes() as i64)
}

/// The share of a matrix's 128-byte pieces that straddle two cache lines.
pub(super) fn straddling(matrix: &Matrix) -> f64 {
    1.0 - (1 << (pitch(matrix) | ROW_BYTES).trailing_zeros()) as f64 / ROW_BYTES as f64
}

/// Requests for a line are merged only if they meet in one GPC at one time. This is the factor on that for an operand.
fn share_of_merging(
    side: usize,
    operand: &Matrix,
    schedule: &Schedule,
    is_clustered: bool,
    costs: &Costs,
) -> f64 {
    let in_one_wave = |applies: bool, factor| if applies && schedule.turns() <= 1 { factor } else { 1.0 };
    let hindrance = costs.hopper_straddled_merging * straddling(operand)
        + costs.hopper_drift * schedule.split_k_tiles() as f64;
    in_one_wave(side == 0, costs.hopper_one_wave_a_merging)
        * in_one_wave(is_clustered, costs.hopper_one_wave_cluster_merging)
        / (1.0 + hindrance)
}

/// What a block loads of one k-tile.
#[derive(Clone, Copy, Default)]
struct Loads {
    /// The cache lines that it asks for, and the boxes that they come in.
    lines: f64,
    boxes: f64,
    /// Their cycles if every multiprocessor loads as much.
    shared_cycles: f64,
    /// The requests that blocks make at once for one line.
    contention: f64,
}

impl Loads {
    fn new(config: &Hopper, problem: &Problem, layout: &Layout, schedule: &Schedule, costs: &Costs) -> Self {
        let (side_elements, tiles) = (ROW_BYTES / problem.element_bytes(), [schedule.rows, schedule.columns]);
        let k_share = problem.k() as f64 / (layout.k_tiles * side_elements) as f64;
        // A wave covers some rows and columns of an entry's tiles, and each row shares A and each column B.
        let wave = (schedule.clusters as f64 / config.reduced_splits() as f64)
            .min((tiles[0] * tiles[1]) as f64)
            .max(1.0);
        let band = ((BAND_ROWS / (config.tile.m * config.cluster[0])) as f64).max(wave / tiles[1] as f64);
        let wave_rows = band.min(tiles[0] as f64).min(wave);
        // Stream-K's tiles are at different places in k.
        let in_step = 1.0 - schedule.stream_k_tiles as f64 / schedule.tiles as f64;
        let blocks = config.cluster_blocks() as f64;
        let mut loads = Self::default();
        for (side, users) in [wave / wave_rows, wave_rows].into_iter().enumerate() {
            let (operand, loaded) = (&layout.operands[side], layout.loaded[side] as f64);
            let (count, sharers) =
                ((tiles[side] * config.cluster[side]) as f64, config.cluster[1 - side] as f64);
            let rows = loaded.min(operand.rows as f64 / count);
            let (real, boxes, cut) = if layout.is_mn_major[side] {
                let boxes = loaded / side_elements as f64;
                (
                    rows * k_share,
                    boxes,
                    f64::from(operand.rows % side_elements != 0) * rows * k_share / boxes / count,
                )
            } else {
                (rows, 1.0, f64::from(problem.k() % side_elements != 0) * rows / layout.k_tiles as f64)
            };
            let lines = real * (1.0 + costs.hopper_straddling * straddling(operand)) / sharers
                + costs.hopper_box * boxes;
            // The blocks of a GPC share its port to the L2 cache, and their requests for one line are often merged.
            let (line, merging) = match (sharers > 1.0, blocks > 1.0) {
                (true, _) => (costs.hopper_multicast_line, costs.hopper_multicast_merging),
                (_, true) => (costs.hopper_line, costs.hopper_cluster_merging),
                _ => (costs.hopper_line, costs.hopper_merging),
            };
            let merging = merging * share_of_merging(side, operand, schedule, blocks > 1.0, costs);
            let merged =
                merging * (users - 1.0) / schedule.clusters as f64 * in_step * blocks.min(2.0) / blocks;
            let zeros = ((loaded - real) * costs.hopper_zero_row + cut * costs.hopper_cut_row) / sharers;
            loads.lines += lines;
            loads.boxes += boxes;
            loads.shared_cycles += lines * line / (1.0 + merged) + zeros;
            loads.contention += users * (2.0 * ROW_BYTES as f64 / pitch(operand) as f64 - 0.5).max(0.0);
        }
        loads
    }
}

struct Estimate<'a> {
    config: &'a Hopper,
    problem: &'a Problem,
    target: &'a Target,
    costs: &'a Costs,
    layout: Layout,
    schedule: Schedule,
    /// The clusters that could run at once if each had its multiprocessors to itself.
    resident: i64,
    loads: Loads,
    has_tma_output: bool,
    /// For one k-tile of one block: the cycles of the matrix unit and of shared memory, and the latency.
    mma: f64,
    shared: f64,
    latency: f64,
}

impl<'a> Estimate<'a> {
    fn new(config: &'a Hopper, problem: &'a Problem, target: &'a Target) -> Self {
        let (costs, tile, layout) = (&target.costs, config.tile, config.layout(problem));
        let schedule = config.schedule(problem, &layout, target);
        // Each warpgroup reads all of B, and with DMMA each warp does.
        let wgmma_shared = costs.wgmma_shared * (tile.m / 64 * (64 + tile.n)) as f64;
        let (shared, loss) = match config.main_loop {
            MainLoop::Wgmma => (wgmma_shared, 0.0),
            MainLoop::Emulating => (wgmma_shared * PRODUCTS_PER_PIECE * costs.emulation_wgmma_shared, 0.0),
            MainLoop::Dmma => {
                let widening =
                    if problem.data_type().real().bytes() == 4 { costs.dmma_widening } else { 1.0 };
                let rows = (tile.m + 4 * tile.sharing_consumers() * tile.n) as f64;
                (
                    costs.dmma_shared * widening * rows,
                    costs.dmma_three_consumers
                        * f64::from(tile.consumers == 3 && problem.data_type().real().bytes() == 8),
                )
            }
        };
        let multiply_adds = tile.m * tile.n * ROW_BYTES / problem.element_bytes();
        Self {
            config,
            problem,
            target,
            costs,
            layout,
            schedule,
            resident: resident_clusters(target, config.cluster_blocks(), 1),
            has_tma_output: config.reduced_splits() > 1 || has_tma_output(problem),
            loads: Loads::new(config, problem, &layout, &schedule, costs),
            mma: multiply_adds as f64 / rate(config.main_loop, problem, target) * (1.0 + loss),
            shared: shared + costs.hopper_filling * (layout.loaded[0] + layout.loaded[1]) as f64,
            latency: costs.hopper_latency
                * (1.0 + cached_share(problem, target) * (costs.cached_latency.min(1.0) - 1.0))
                + costs.hopper_sharer_latency * f64::from((config.cluster[0] * config.cluster[1]).ilog2()),
        }
    }

    /// The blocks on the busiest multiprocessor, while so many clusters run.
    fn together(&self, clusters: i64) -> f64 {
        divide_up(clusters, self.resident) as f64
    }

    /// The cycles of a k-tile while so many clusters run.
    fn k_tile(&self, clusters: i64) -> f64 {
        let Self { config, costs, loads, .. } = self;
        let together = self.together(clusters);
        let busy = (clusters * config.cluster_blocks()) as f64 / self.target.compute_units() as f64;
        // Blocks that start early can crowd onto a multiprocessor that has room for more of them.
        let crowded = together
            + costs.hopper_crowding * busy * (config.footprint as f64 - together).max(0.0)
            + costs.hopper_three_blocks * f64::from(together > 2.0);
        let mut arithmetic = crowded * overlapped([self.mma, self.shared]);
        let mut least = costs.hopper_k_tile_box * loads.boxes
            + if config.cluster == [1, 1] { costs.hopper_k_tile } else { costs.hopper_multicast_k_tile };
        if config.main_loop == MainLoop::Dmma {
            // The more warpgroups take turns on the matrix unit, the less it idles.
            let warpgroups = together * config.tile.sharing_consumers() as f64;
            arithmetic +=
                together * (costs.dmma_gap + costs.dmma_idle * self.shared) / (warpgroups * warpgroups);
            least += costs.dmma_step * 4.0 / self.problem.element_bytes() as f64;
        } else if self.layout.is_mn_major[0] && self.problem.element_bytes() == 4 {
            let own = self.mma / config.tile.sharing_consumers() as f64;
            least = least.max(own + costs.wgmma_register_wait * config.tile.m_blocks() as f64);
        }
        let loading =
            loads.shared_cycles * busy * crowded / together + loads.lines * costs.hopper_own_line * together;
        let waiting = (self.latency + costs.hopper_held * self.mma * together) / (config.stages - 1) as f64;
        overlapped([arithmetic, loading, waiting, least]) + costs.hopper_line_energy * loads.lines * busy
    }

    /// The cycles that the consumers spend on a tile's epilogue, and those that TMA spends on its stores.
    fn epilogue(&self) -> [f64; 2] {
        let Self { config, problem, costs, layout, .. } = self;
        let bytes = (config.tile.m * config.tile.n * layout.output_bytes) as f64;
        let box_bytes =
            if config.is_swapped { layout.output_bytes << config.tile.n.trailing_zeros() } else { ROW_BYTES };
        let pieces = bytes / box_bytes.min(ROW_BYTES) as f64
            * (1.0 + costs.hopper_store_straddling * straddling(&problem.d));
        let reads_c = f64::from(problem.may_read_c());
        let storing = pieces * (costs.hopper_store + reads_c * costs.hopper_load_c);
        // A chunk that has no slot of its own waits until an earlier one has left.
        let waiting = (layout.chunks - config.epilogue_slots) as f64 / config.epilogue_slots.max(1) as f64;
        let stall = waiting * (costs.hopper_stall + reads_c * costs.hopper_stall_for_c)
            + storing * costs.hopper_unstaged * (1.0 - config.epilogue_slots as f64 / layout.chunks as f64);
        let chunk = costs.hopper_chunk + costs.hopper_chunk_consumer * config.tile.sharing_consumers() as f64;
        let combining =
            (config.tile.m_blocks() * config.tile.n * layout.output_bytes) as f64 / ROW_BYTES as f64 * chunk;
        [costs.hopper_tile + combining + stall + self.plain_stores(), storing]
    }

    /// What a tile's epilogue takes longer where the consumers move C and D themselves.
    fn plain_stores(&self) -> f64 {
        let Self { costs, problem, .. } = self;
        let chunk = costs.hopper_plain_store + costs.hopper_plain_load * f64::from(problem.may_read_c());
        if self.has_tma_output { 0.0 } else { self.layout.chunks as f64 * chunk }
    }

    /// The cycles from the first load to the end of the last main loop.
    fn main_loops(&self) -> f64 {
        let Self { config, costs, schedule, .. } = self;
        let (turns, k_tiles, k_tile) =
            (schedule.turns(), schedule.split_k_tiles() as f64, self.k_tile(schedule.clusters));
        let ([epilogue, storing], main_loop) = (self.epilogue(), k_tiles * k_tile);
        let storing = storing * self.together(schedule.clusters);
        let least = costs.hopper_least_tile
            + costs.hopper_least_cluster_tile * f64::from(config.cluster_blocks().ilog2());
        let tile = match config.tile.is_ping_pong {
            true => overlapped([
                main_loop + costs.hopper_turn,
                (main_loop + epilogue) / 2.0,
                storing,
                least / 2.0,
            ]),
            false => overlapped([main_loop + epilogue, storing, least]),
        };
        let stream_k =
            if schedule.stream_k_tiles > 0 { schedule.stream_k_run as f64 / k_tiles * tile } else { 0.0 };
        if turns == 0 {
            return stream_k;
        }
        let mut last = self.k_tile(schedule.whole_work - (turns - 1) * schedule.clusters);
        if config.blocks_per_sm > 1 {
            last += costs.hopper_last_wave * (k_tile - last);
        }
        stream_k + (turns - 1) as f64 * tile + k_tiles * last
    }

    /// The cycles after the last main loop.
    fn end(&self) -> f64 {
        let Self { config, problem, costs, layout, schedule, .. } = self;
        let accumulators = config.tile.m * config.tile.n;
        let (partial, sharing) =
            ((accumulators * problem.acc_bytes()) as f64, config.tile.sharing_consumers());
        let together = self.together(schedule.clusters);
        let reads_c = f64::from(problem.may_read_c());
        if let Split::InCluster(splits) = config.split {
            let rounds = divide_up(accumulators, 512 * sharing * splits) as f64;
            return costs.split_k_fixed
                + partial * together * costs.split_k_byte
                + rounds
                    * (costs.split_k_round
                        + costs.split_k_part * splits as f64
                        + costs.split_k_read_c * reads_c);
        }
        let chunks = layout.chunks as f64
            * (costs.hopper_last_chunk
                + costs.hopper_last_c * reads_c * f64::from(config.epilogue_slots < layout.chunks));
        let drain = chunks + self.plain_stores() + together * costs.hopper_drain * self.epilogue()[1];
        let parts = 1.0 + layout.k_tiles as f64 / schedule.stream_k_run as f64;
        drain
            + if schedule.stream_k_tiles > 0 {
                costs.stream_k_fixed + partial * (costs.stream_k_byte + costs.stream_k_part * parts)
            } else {
                0.0
            }
    }

    /// The bytes that device memory moves. Operands that the L2 cache cannot hold are read again by each wave, and by
    /// each stream-K tile, since those are at different places in k.
    fn memory_bytes(&self) -> f64 {
        let Self { config, problem, layout, schedule, .. } = self;
        let row_bytes = (problem.k() * problem.element_bytes()) as f64;
        let operands = (layout.operands[0].rows + layout.operands[1].rows) as f64 * row_bytes;
        let cache = self.costs.kept_in_cache * f64::from(self.target.chip.l2_cache_bytes);
        let missing = (operands * operands) / (operands * operands + cache * cache);
        let has_half_sectors = pitch(&problem.d) % 32 != 0;
        let written = (problem.d.rows * problem.d.columns) as f64
            * (problem.batch_count * problem.d.data_type().bytes() as i64) as f64
            * (self.costs.hopper_written
                + self.costs.hopper_written_in_half_sectors * f64::from(has_half_sectors));
        let cluster_rows =
            (layout.loaded[0] * config.cluster[0] + layout.loaded[1] * config.cluster[1]) as f64;
        let sharing = (schedule.clusters as f64 / schedule.splits as f64).sqrt();
        let read = cluster_rows
            * row_bytes
            * (self.costs.stream_k_reread * schedule.stream_k_tiles as f64
                + (schedule.tiles - schedule.stream_k_tiles) as f64 / sharing);
        problem.least_bytes()
            + written
            + self.costs.hopper_reread * missing * (read - operands * problem.batch_count as f64).max(0.0)
    }
}

pub(super) fn cycles(config: &Hopper, problem: &Problem, target: &Target) -> f64 {
    let estimate = Estimate::new(config, problem, target);
    let Estimate { costs, schedule, .. } = estimate;
    // The next launch can set itself up beside this one only if there is room for it.
    let has_room =
        2 * schedule.clusters <= resident_clusters(target, config.cluster_blocks(), config.footprint);
    let start = costs.hopper_launch
        + costs.hopper_first_line * estimate.loads.lines
        + costs.hopper_contended_line * estimate.loads.contention
        + if has_room {
            0.0
        } else if config.footprint > config.blocks_per_sm {
            costs.hopper_half_exposed_start
        } else {
            costs.hopper_exposed_start
        }
        + costs.hopper_cluster * f64::from(config.cluster_blocks() > 1)
        + (costs.hopper_cluster_doubling + costs.hopper_exposed_cluster * f64::from(!has_room))
            * (config.cluster_blocks() as f64).log2();
    let memory = costs.hopper_memory * memory_cycles(problem, target, estimate.memory_bytes());
    start + overlapped([estimate.main_loops(), memory]) + estimate.end()
}
