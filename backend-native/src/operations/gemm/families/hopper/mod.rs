//! The Hopper family, `kernels/gemm/hopper/`: general matrices on sm_90, loaded by TMA and multiplied by wgmma
//! or by the f64 matrix instruction. This file lists the candidates.

mod cost;
mod launch;
pub(in crate::operations::gemm) mod list;
mod tiles;

use blas_core::view::{Entries, Matrix};
use blas_core::{Accuracy, DataType, Result};
use tiles::{MainLoop, Registers, Tile};

use super::Family;
use crate::operations::gemm::persistent_scheduler::{Schedule, Split};
use crate::operations::gemm::problem::Problem;
use crate::operations::gemm::repack::{Major, Repack};
use crate::operations::gemm::selector::Search;
use crate::plan::{Instructions, Plan, Target, divide_up};

/// The width of the swizzle, and so of a k-tile.
const ROW_BYTES: i64 = 128;
/// The kernel's barriers, and what the runtime keeps of each block's shared memory.
const HEADER_BYTES: i64 = 2048;
const RESERVED_BYTES: i64 = 1024;
const MOST_STAGES: i64 = 32;
/// The largest cluster that every sm_90 chip can run.
const MOST_CLUSTER_BLOCKS: i64 = 8;
const CLUSTERS: [[i64; 2]; 8] = [[1, 1], [2, 1], [1, 2], [2, 2], [4, 1], [1, 4], [4, 2], [2, 4]];
/// TMA's coordinates and the scheduler's counts have 31 bits. This leaves room for a tile past the edge.
const MOST_COUNT: i64 = (1 << 31) - 4096;
/// The releases of NVRTC that brought st.async, which split-K in a cluster uses, and tensormap.replace.
const FIRST_WITH_ASYNC_STORES: [u32; 2] = [12, 1];
const FIRST_WITH_DESCRIPTOR_EDITS: [u32; 2] = [12, 3];
/// Stream-K with shorter runs spends more on partial results than it can save.
const LEAST_STREAM_K_RUN: i64 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::operations::gemm) struct Hopper {
    main_loop: MainLoop,
    tile: Tile,
    /// The kernel computes the transpose of D, which lets m be cut as finely as n.
    is_swapped: bool,
    /// The tiles down and across a cluster. Its blocks multicast the k-tiles that they have in common.
    cluster: [i64; 2],
    split: Split,
    /// A block takes this fraction of a multiprocessor's shared memory, and so many run on each. Any other
    /// room lets the next launch start early.
    footprint: i64,
    blocks_per_sm: i64,
    stages: i64,
    /// The chunks of D that each consumer can hold in shared memory.
    epilogue_slots: i64,
}

/// The sizes that follow from a configuration and a problem.
#[derive(Clone, Copy)]
struct Layout {
    /// The matrix instruction's A and B, and whether each is mn-major.
    operands: [Matrix; 2],
    is_mn_major: [bool; 2],
    /// The rows of each that the main loop reads, and those that TMA loads. An mn-major operand has whole boxes.
    extents: [i64; 2],
    loaded: [i64; 2],
    k_tiles: i64,
    output_bytes: i64,
    /// A consumer's chunks of a tile, and the bytes of each.
    chunks: i64,
    chunk_bytes: i64,
}

impl Layout {
    fn new(config: &Hopper, problem: &Problem) -> Self {
        let (tile, side) = (config.tile, ROW_BYTES / problem.element_bytes());
        let operands = if config.is_swapped { [problem.b, problem.a] } else { [problem.a, problem.b] };
        let is_mn_major =
            operands.map(|operand| !launch::can_describe(&operand.transposed(), problem.batch_count));
        let extents = [tile.m, if is_mn_major[1] { divide_up(tile.n, side) * side } else { tile.n }];
        // TMA fills rows past the edge with zeros, but the whole chip manages only about five in a cycle.
        let loaded = [0, 1].map(|side| {
            let (extent, multiple) =
                (extents[side], if config.cluster[1 - side] > 1 { 8 * config.cluster[1 - side] } else { 1 });
            let is_whole = is_mn_major[side] || extent > launch::MOST_BOX_ROWS || has_pointer_arrays(problem);
            if is_whole { extent } else { extent.min(divide_up(operands[side].rows, multiple) * multiple) }
        });
        let output_bytes = match config.split {
            Split::Reduced(_) => problem.acc_bytes(),
            _ => problem.d.data_type().bytes() as i64,
        };
        let chunk_n = tile.n.min(ROW_BYTES / output_bytes);
        Self {
            operands,
            is_mn_major,
            extents,
            loaded,
            k_tiles: divide_up(problem.k(), side),
            output_bytes,
            chunks: tile.m_blocks() * divide_up(tile.n, chunk_n),
            chunk_bytes: 64 * chunk_n * output_bytes,
        }
    }

    /// The swizzle repeats every 8 rows.
    fn stage_rows(&self) -> [i64; 2] {
        self.loaded.map(|rows| divide_up(rows, 8) * 8)
    }

    fn stage_bytes(&self) -> i64 {
        self.stage_rows().iter().sum::<i64>() * ROW_BYTES
    }

    /// How far past the last stage the main loop reads. Nothing else lies there, so those reads race with no write.
    fn overhang_bytes(&self) -> i64 {
        self.extents[0].max(self.stage_rows()[0] + self.extents[1]) * ROW_BYTES - self.stage_bytes()
    }
}

/// A cluster of over two blocks runs within one GPC, and a chip's GPCs differ in size, so it leaves multiprocessors
/// idle. This follows what cuOccupancyMaxActiveClusters gives on an H100 SXM: 39, 30, 17 and 15 for 3, 4, 6 and 8.
fn resident_clusters(target: &Target, cluster_blocks: i64, blocks_per_sm: i64) -> i64 {
    const GPCS: [i64; 8] = [18, 18, 16, 16, 16, 16, 16, 8];
    let sms = target.compute_units();
    if cluster_blocks <= 2 {
        return sms / cluster_blocks * blocks_per_sm;
    }
    (GPCS.iter().map(|gpc| gpc * blocks_per_sm / cluster_blocks).sum::<i64>() * sms / 132).max(1)
}

fn has_pointer_arrays(problem: &Problem) -> bool {
    [problem.a, problem.b, problem.c, problem.d]
        .iter()
        .any(|matrix| matrix.buffer.entries == Entries::Pointers)
}

/// What a problem needs beyond TMA with the launch's own descriptors.
#[derive(Clone, Copy)]
struct Needs {
    descriptors: bool,
    plain_stores: bool,
}

impl Needs {
    fn of(problem: &Problem) -> Self {
        Self { descriptors: has_pointer_arrays(problem), plain_stores: !launch::has_tma_output(problem) }
    }
}

pub(super) fn can_implement(problem: &Problem, target: &Target) -> bool {
    main_loop_for(problem, target).is_some()
}

fn main_loop_for(problem: &Problem, target: &Target) -> Option<MainLoop> {
    let Problem { c, d, batch_count, .. } = *problem;
    let least_tiles =
        divide_up(d.rows, 8).saturating_mul(divide_up(d.columns, 8)).saturating_mul(batch_count);
    let suits = target.instructions == Instructions::Hopper
        && problem.accuracy != Accuracy::Pedantic
        && problem.is_general()
        && (!has_pointer_arrays(problem) || target.has_instructions_of(FIRST_WITH_DESCRIPTOR_EDITS))
        && [c, d].iter().all(|output| output.row_stride == 1 && !output.conjugate)
        && [d.rows, d.columns, problem.k(), batch_count, least_tiles / 8]
            .iter()
            .all(|&size| size <= MOST_COUNT);
    if !suits {
        None
    } else if problem.element_bytes() < 4 || problem.allows_tf32() {
        Some(MainLoop::Wgmma)
    } else {
        // The entries of such a pointer array are often blocks of a larger matrix, and not aligned for TMA.
        (target.rates.has_fast_f64_matrix() && !has_pointer_arrays(problem)).then_some(MainLoop::Dmma)
    }
}

/// The copies without which the main loop cannot read the operands.
fn repack_for(problem: &Problem, main_loop: MainLoop, is_swapped: bool) -> Repack {
    let copy = |operand: &Matrix, is_a: bool| {
        let takes_mn_major = match (main_loop, problem.data_type()) {
            (MainLoop::Wgmma, DataType::I8) => false,
            (MainLoop::Wgmma, DataType::F32) => is_a,
            _ => true,
        };
        let can_describe = |matrix: Matrix| launch::can_describe(&matrix, problem.batch_count);
        let is_readable = can_describe(operand.transposed()) || (takes_mn_major && can_describe(*operand));
        // A copy is quicker if it need not transpose.
        (!is_readable).then_some(if takes_mn_major && operand.column_stride != 1 {
            Major::Mn
        } else {
            Major::K
        })
    };
    Repack([copy(&problem.a, !is_swapped), copy(&problem.b, is_swapped)])
}

impl Hopper {
    pub fn candidates(search: &mut Search<'_>) {
        let Some(main_loop) = main_loop_for(&search.problem, search.target) else { return };
        for is_swapped in [false, true] {
            let repack = repack_for(&search.problem, main_loop, is_swapped);
            let Some(mut search) = search.repacked(repack) else { continue };
            let problem = search.problem;
            if has_pointer_arrays(&problem) && search.room.after(launch::descriptor_bytes(&problem)).is_none()
            {
                continue;
            }
            // The most promising go first, so that most of the others need no closer look.
            let mut outlines = Self::outlines(&search, main_loop, is_swapped);
            outlines.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
            for (least_cycles, outline) in outlines {
                if search.could_win(least_cycles) {
                    outline.offer_clusters(&mut search);
                }
            }
        }
    }

    /// The candidates for the pieces of an emulated gemm. A split of k would part a chunk's pieces.
    pub fn candidates_for_pieces(search: &mut Search<'_>) {
        let problem = search.problem;
        if !can_implement(&problem, search.target) || has_pointer_arrays(&problem) {
            return;
        }
        for &tile in tiles::of(MainLoop::Emulating, problem.data_type()) {
            let outline = Self::outline(MainLoop::Emulating, tile, false, Split::None);
            if outline.has_kernel(Needs::of(&problem)) {
                outline.offer_clusters(search);
            }
        }
    }

    /// A configuration whose cluster and shared memory are still to be chosen.
    fn outline(main_loop: MainLoop, tile: Tile, is_swapped: bool, split: Split) -> Self {
        let [footprint, blocks_per_sm, stages, epilogue_slots] = [1; 4];
        Self {
            main_loop,
            tile,
            is_swapped,
            cluster: [1, 1],
            split,
            footprint,
            blocks_per_sm,
            stages,
            epilogue_slots,
        }
    }

    /// Each tile with each split of k that suits it, and a bound on their cycles.
    fn outlines(search: &Search<'_>, main_loop: MainLoop, is_swapped: bool) -> Vec<(f64, Self)> {
        let (problem, sms, most_reduced) =
            (&search.problem, search.target.compute_units(), search.most_reduced_splits());
        let [m, n] = if is_swapped {
            [problem.d.columns, problem.d.rows]
        } else {
            [problem.d.rows, problem.d.columns]
        };
        let k_tiles = divide_up(problem.k(), ROW_BYTES / problem.element_bytes());
        let (needs, bound) = (Needs::of(problem), cost::Bound::new(main_loop, problem, search.target));
        let most_in_cluster =
            if search.target.has_instructions_of(FIRST_WITH_ASYNC_STORES) { k_tiles } else { 1 };
        let mut outlines = Vec::new();
        for &tile in tiles::of(main_loop, problem.data_type()) {
            // A narrower tile would do the same work.
            if tile.n >= 2 * n.max(32) && tile.kernels & tiles::IRREGULAR == 0 {
                continue;
            }
            let tiles = divide_up(m, tile.m) * divide_up(n, tile.n) * problem.batch_count;
            let in_cluster = [2, 3, 4, 6, 8]
                .into_iter()
                .filter(|&splits| splits <= most_in_cluster && tiles * splits <= 2 * sms);
            let filling = (sms / tiles).min(k_tiles / 2).min(most_reduced);
            let is_reduced = filling > if main_loop == MainLoop::Dmma { 1 } else { MOST_CLUSTER_BLOCKS };
            let splits = [Split::None, Split::StreamK(0), Split::StreamK(1)]
                .into_iter()
                .chain(in_cluster.map(Split::InCluster));
            for split in splits.chain(is_reduced.then_some(Split::Reduced(filling))) {
                let outline = Self::outline(main_loop, tile, is_swapped, split);
                if outline.has_kernel(needs) {
                    outlines.push((bound.cycles(&tile, split, [m, n], tiles, k_tiles), outline));
                }
            }
        }
        outlines
    }

    /// Whether the problem needs the kernel that can do without TMA. Split-K in a cluster writes by threads anyway.
    fn is_irregular(&self, needs: Needs) -> bool {
        needs.descriptors || (needs.plain_stores && matches!(self.split, Split::None | Split::StreamK(_)))
    }

    fn registers(&self, problem: &Problem) -> Registers {
        self.tile.registers(self.main_loop, problem.data_type(), self.is_irregular(Needs::of(problem)))
    }

    fn has_kernel(&self, needs: Needs) -> bool {
        let kernel = match (self.split, self.is_irregular(needs)) {
            (Split::None, true) if !self.is_swapped => tiles::IRREGULAR,
            (_, true) => return false,
            (Split::None | Split::Reduced(_), _) => tiles::PLAIN,
            (Split::InCluster(_), _) => tiles::SPLIT,
            (Split::StreamK(_), _) => tiles::STREAM,
        };
        self.tile.kernels & if self.is_swapped { tiles::swapped(kernel) } else { kernel } != 0
    }

    fn offer_clusters(self, search: &mut Search<'_>) {
        let most_sharers = match (self.split, self.main_loop) {
            (Split::StreamK(_), _) => 1,
            (_, MainLoop::Dmma | MainLoop::Emulating) => 2,
            _ => MOST_CLUSTER_BLOCKS,
        };
        for cluster in CLUSTERS {
            let config = Self { cluster, ..self };
            let layout = config.layout(&search.problem);
            // The blocks along one side share the other side's operand, in slices of whole groups of 8 rows.
            let can_share = |side: usize| {
                let (boxes, rows) = launch::boxes(&layout, 1 - side, 1);
                cluster[side] == 1
                    || (divide_up(layout.operands[side].rows, layout.extents[side]) >= cluster[side]
                        && boxes * rows >= 32
                        && rows % (8 * cluster[side]) == 0)
            };
            if can_share(0)
                && can_share(1)
                && cluster[0] * cluster[1] <= most_sharers
                && config.cluster_blocks() <= MOST_CLUSTER_BLOCKS
            {
                config.offer_footprints(search, &layout);
            }
        }
    }

    fn offer_footprints(self, search: &mut Search<'_>, layout: &Layout) {
        let (problem, target) = (search.problem, search.target);
        let occupancy = self.registers(&problem).occupancy;
        for (footprint, blocks_per_sm) in [(1, 1), (2, 1), (2, 2), (3, 3), (4, 2)] {
            let config = Self { footprint, blocks_per_sm, ..self };
            if footprint > occupancy || target.compute_units() < config.cluster_blocks() {
                continue;
            }
            let schedule = config.schedule(&problem, layout, target);
            let blocks = schedule.clusters * config.cluster_blocks();
            let resident = resident_clusters(target, config.cluster_blocks(), blocks_per_sm);
            // Timings showed no gain from the rest, and some were far slower than the cost model can tell.
            let is_useful = blocks > (blocks_per_sm - 1) * target.compute_units()
                && schedule.clusters <= resident
                && (blocks_per_sm == 1 || self.cluster[0] * self.cluster[1] <= 2)
                && (!self.tile.is_ping_pong || (schedule.turns() > 1 && footprint == 1))
                && (self.main_loop == MainLoop::Wgmma || footprint == blocks_per_sm || schedule.turns() <= 1);
            if !is_useful || !config.has_room_for_stream_k(search, &schedule, layout) {
                continue;
            }
            let lean = config.with_memory(&problem, layout, &schedule, target, false);
            let staged = config
                .with_memory(&problem, layout, &schedule, target, true)
                .filter(|staged| Some(*staged) != lean);
            lean.into_iter().chain(staged).for_each(|config| search.offer(config));
        }
    }

    fn has_room_for_stream_k(&self, search: &Search<'_>, schedule: &Schedule, layout: &Layout) -> bool {
        let Split::StreamK(waves) = self.split else { return true };
        let (counters, accumulators) = self.stream_k_workspace(schedule);
        self.blocks_per_sm == 1
            && self.footprint == 1
            && schedule.stream_k_run >= LEAST_STREAM_K_RUN
            && schedule.stream_k_run % layout.k_tiles != 0
            && (waves == 0 || schedule.tiles > schedule.clusters)
            && schedule.stream_k_tiles * layout.k_tiles <= MOST_COUNT / 2
            && counters <= search.room.counters
            && search.room.after((accumulators * search.problem.acc_bytes()) as usize).is_some()
    }

    /// The counters and the accumulators that stream-K keeps in scratch.
    fn stream_k_workspace(&self, schedule: &Schedule) -> (i64, i64) {
        let blocks = self.cluster_blocks();
        let counters = schedule.stream_k_tiles * blocks * self.tile.sharing_consumers();
        (counters, (schedule.stream_k_tiles + schedule.clusters) * blocks * self.tile.m * self.tile.n)
    }

    /// Divides the block's shared memory: as many stages as fit beside the epilogue's least needs, or beside
    /// its whole tile if `holds_tile`. `None` if too few fit.
    fn with_memory(
        self,
        problem: &Problem,
        layout: &Layout,
        schedule: &Schedule,
        target: &Target,
        holds_tile: bool,
    ) -> Option<Self> {
        let (bytes, slot_bytes) = (
            self.shared_bytes(target) - HEADER_BYTES - layout.overhang_bytes(),
            self.tile.consumers * layout.chunk_bytes,
        );
        let has_one_tile = schedule.turns() == 1 && schedule.stream_k_tiles == 0;
        let least_slots = match self.split {
            Split::InCluster(_) => 0,
            _ if has_one_tile && !(holds_tile && problem.may_read_c()) && layout.k_tiles > 2 => 0,
            _ if holds_tile => layout.chunks,
            _ => layout.chunks.min(2),
        };
        let stages = ((bytes - least_slots * slot_bytes) / layout.stage_bytes()).min(MOST_STAGES);
        let epilogue_slots = ((bytes - stages * layout.stage_bytes()) / slot_bytes).min(layout.chunks);
        let config = Self { stages, epilogue_slots, ..self };
        let fits = match self.split {
            // Each block receives its share of the fragments, rounded up, from all.
            Split::InCluster(splits) => {
                (self.tile.m * self.tile.n + 128 * splits) * problem.acc_bytes()
                    <= stages * layout.stage_bytes()
            }
            _ => epilogue_slots > 0 || config.borrows_stages(layout),
        };
        let least_stages = match self.main_loop {
            // Two stages are loaded while the two that hold a chunk are multiplied.
            MainLoop::Emulating => 4,
            _ if layout.k_tiles > 2 => 3,
            _ => 2,
        };
        (fits && stages >= least_stages).then_some(config)
    }

    /// Whether a block's last tile can put the chunks that its slots cannot hold into the stages.
    fn borrows_stages(&self, layout: &Layout) -> bool {
        let borrowed =
            (layout.chunks - self.epilogue_slots) * self.tile.sharing_consumers() * layout.chunk_bytes;
        (1..=self.stages * layout.stage_bytes()).contains(&borrowed)
    }

    /// A block takes all of its footprint. Blocks that start while an earlier kernel still runs would
    /// otherwise crowd onto the first multiprocessors that have room.
    fn shared_bytes(&self, target: &Target) -> i64 {
        ((target.shared_bytes_per_cu + RESERVED_BYTES) / self.footprint - RESERVED_BYTES) / 1024 * 1024
    }

    fn cluster_blocks(&self) -> i64 {
        self.cluster[0] * self.cluster[1] * if let Split::InCluster(splits) = self.split { splits } else { 1 }
    }

    fn layout(&self, problem: &Problem) -> Layout {
        Layout::new(self, problem)
    }

    fn schedule(&self, problem: &Problem, layout: &Layout, target: &Target) -> Schedule {
        let rows = divide_up(layout.operands[0].rows, self.tile.m * self.cluster[0]);
        let columns = divide_up(layout.operands[1].rows, self.tile.n * self.cluster[1]);
        let resident = resident_clusters(target, self.cluster_blocks(), self.blocks_per_sm);
        Schedule::new([rows, columns, problem.batch_count], layout.k_tiles, self.split, resident)
    }
}

impl Family for Hopper {
    fn name(&self) -> String {
        let Self { tile, cluster: [down, across], footprint, blocks_per_sm, stages, .. } = self;
        let consumers = if tile.is_ping_pong { "pp".into() } else { format!("c{}", tile.consumers) };
        let split = match self.split {
            Split::None => String::new(),
            Split::InCluster(splits) => format!(" split{splits}"),
            Split::Reduced(splits) => format!(" reduce{splits}"),
            Split::StreamK(waves) => format!(" stream{waves}"),
        };
        let swap = if self.is_swapped { " swap" } else { "" };
        format!(
            "hopper {}x{} {consumers}{swap} {down}x{across} {blocks_per_sm}/{footprint} s{stages}{split}",
            tile.m, tile.n
        )
    }

    fn cycles(&self, problem: &Problem, target: &Target) -> f64 {
        cost::cycles(self, problem, target)
    }

    fn reduced_splits(&self) -> i64 {
        if let Split::Reduced(splits) = self.split { splits } else { 1 }
    }

    fn launch(&self, plan: &mut Plan<'_>, problem: &Problem) -> Result<()> {
        launch::launch(self, plan, problem)
    }
}
