//! The constants of the cost model. They are in cycles, or are factors on a time that follows from the chip's
//! rates. `hipblas tune --refit` finds them from timings, and prints this table.
//!
//! Tuning files hold constants by name, so one that changes its meaning needs a new name.

use super::problem::Problem;
use super::tile_scheduler::Grid;
use super::tiling::Tiling;
use crate::plan::{Target, divide_up};

macro_rules! costs {
    ($($(#[$doc:meta])* $name:ident = $value:expr,)+) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Costs {
            $($(#[$doc])* pub(super) $name: f64,)+
        }

        impl Costs {
            /// Fitted to `backend-native/timings/h100.txt`. Other chips take them with their own rates.
            pub const H100: Self = Self { $($name: $value,)+ };

            pub fn values_mut(&mut self) -> Vec<(&'static str, &mut f64)> {
                vec![$((stringify!($name), &mut self.$name),)+]
            }
        }
    };
}

costs! {
    /// A repack's launch, and its factor on the time of reading and writing the operand.
    repack_launch = 4369.0,
    repack_memory = 1.081,
    /// The same for the launch that adds up the splits of k.
    reduction_launch = 4545.0,
    reduction_memory = 1.649,

    /// The multistage and unaligned kernels: a launch, and the factors on their blocks' and memory's time.
    tiled_launch = 2948.0,
    tiled_blocks = 0.938,
    tiled_memory = 1.118,
    /// The bytes lost on each contiguous piece of an operand whose pieces do not start on cache lines.
    tiled_waste = 19.19,
    /// The bytes that a compute unit takes from the L2 cache in a cycle.
    tiled_l2_rate = 45.82,
    /// The least time of a k-tile, and the latency of a load, which the stages share.
    tiled_k_tile = 80.61,
    tiled_latency = 535.6,
    /// For a block to start and drain, and for each byte of accumulators that it writes, or also reads.
    tiled_block = 2325.0,
    tiled_write = 0.04024,
    tiled_read_c = 0.09525,
    /// With this many threads, a compute unit is idle for half of the time.
    tiled_idle_threads = 95.94,
    /// Split-K in the kernel: for each part, for each byte read back, and for each that a unit leaves.
    tiled_part = 731.8,
    tiled_gather = 0.01606,
    tiled_leave = 0.05861,
    /// For each element that a thread gathers through its registers, and each f32 that it copies singly.
    gathered_element = 0.2339,
    singly_copied_element = 0.04914,
    /// What the unaligned kernel takes to start, beyond that.
    unaligned_launch = 36.59,

    /// The other small families, each as the four factors of a [`Roofline`].
    tiny_launch = 2923.0,
    tiny_memory = 1.01,
    tiny_multiply_add = 2.017,
    tiny_k_step = 45.07,
    gemv_launch = 1958.0,
    gemv_memory = 1.097,
    gemv_m_major_memory = 1.306,
    gemv_unaligned_memory = 2.778,
    gemv_arithmetic = 1.0,
    gemv_step = 140.0,
    gemv_round = 868.6,
    gemv_reduction = 6094.0,
    k_major_launch = 7025.0,
    k_major_memory = 1.055,
    k_major_unaligned_memory = 1.064,
    k_major_arithmetic = 2.247,
    k_major_step = 272.9,
    m_major_launch = 3448.0,
    m_major_memory = 3.178,
    m_major_arithmetic = 1.879,
    m_major_step = 1601.0,
    tiny_batched_launch = 5446.0,
    tiny_batched_memory = 0.9944,
    tiny_batched_arithmetic = 2.607,
    tiny_batched_step = 27.15,
    small_batched_launch = 6955.0,
    small_batched_memory = 0.8944,
    small_batched_arithmetic = 2.118,
    small_batched_step = 18.35,
    fitted_launch = 1384.0,
    fitted_memory = 1.658,
    fitted_arithmetic = 1.242,
    fitted_step = 99.97,
    /// A compute unit with few blocks hides less latency, and takes as long as with so many more.
    fitted_idle_blocks = 0.6419,

    /// The Hopper family's start: a launch, and more for each line of the first k-tile, and for each request to a
    /// line that many blocks want at once.
    hopper_launch = 2310.0,
    hopper_first_line = 3.098,
    hopper_contended_line = 0.9352,
    /// More for a cluster and for each doubling of it, and where none or only some of the blocks can set
    /// themselves up beside the kernel before.
    hopper_cluster = 26.11,
    hopper_cluster_doubling = 96.98,
    hopper_exposed_start = 392.7,
    hopper_half_exposed_start = 1100.0,
    /// A cluster that must wait for room waits for all of its multiprocessors: more for each doubling.
    hopper_exposed_cluster = 105.0,
    /// The factors on the matrix instructions' time, and on their reads of shared memory.
    wgmma_rate = 0.9748,
    wgmma_shared = 0.7862,
    /// A k-tile whose A goes through registers, during which its warpgroup issues no wgmma.
    wgmma_register_wait = 359.4,
    dmma_rate = 0.9411,
    dmma_shared = 1.219,
    /// DMMA's factor on f32's reads, which it widens, and f64's loss with three consumers, which have fewer registers.
    dmma_widening = 1.971,
    dmma_three_consumers = 0.1188,
    /// A lone DMMA warpgroup idles for each k-tile, and for a share of its reads. Each step also has a latency.
    dmma_gap = 31.92,
    dmma_idle = 0.6265,
    dmma_step = 9.588,
    /// For each row that TMA writes into a stage.
    hopper_filling = 0.03475,
    /// The blocks that seem added to a multiprocessor for each free place on it, and where it runs three.
    hopper_crowding = 0.02563,
    hopper_three_blocks = 0.07526,
    /// Resident blocks that share a multiprocessor end at different times, so a last wave gains only in part.
    hopper_last_wave = 0.2718,
    /// A cache line's time on a full chip, loaded plainly and by multicast.
    hopper_line = 2.812,
    hopper_multicast_line = 2.921,
    /// How well a GPC merges requests for a line: from lone blocks, from clusters, and by multicast.
    hopper_merging = 26.1,
    hopper_cluster_merging = 13.31,
    hopper_multicast_merging = 0.3155,
    /// What hinders that: rows that straddle cache lines, and each k-tile over which blocks drift apart.
    hopper_straddled_merging = 3.182,
    hopper_drift = 0.003493,
    /// In a launch of one wave, the factors on it for A, whose users are far apart in the grid, and for clusters.
    hopper_one_wave_a_merging = 0.4692,
    hopper_one_wave_cluster_merging = 0.5157,
    /// A line's time whatever other blocks do, and what its energy takes from the clock.
    hopper_own_line = 1.035,
    hopper_line_energy = 0.04433,
    /// The lines that a straddling row and a box count for, and the time of a row that is all or partly zeros.
    hopper_straddling = 0.2571,
    hopper_box = 0.8638,
    hopper_zero_row = 7.93,
    hopper_cut_row = 2.502,
    /// The least time of a k-tile, without multicast and with it, and more for each box.
    hopper_k_tile = 177.4,
    hopper_multicast_k_tile = 177.1,
    hopper_k_tile_box = 8.694,
    /// The latency of a stage, more for each doubling of its sharers, and the share of its arithmetic that adds to it.
    hopper_latency = 1221.0,
    hopper_sharer_latency = 67.04,
    hopper_held = 0.5354,
    /// The least time of a tile, and more for each doubling of the cluster.
    hopper_least_tile = 869.3,
    hopper_least_cluster_tile = 92.68,
    /// The epilogue: for a tile, for a turn in ping-pong, for a chunk, and more for each consumer.
    hopper_tile = 44.28,
    hopper_turn = 34.43,
    hopper_chunk = 120.5,
    hopper_chunk_consumer = 62.86,
    /// For each piece that TMA stores or loads, and the factor for those that straddle cache lines.
    hopper_store = 1.239,
    hopper_load_c = 5.234,
    hopper_store_straddling = 0.4863,
    /// For each chunk that the consumers store themselves, and for each that they load.
    hopper_plain_store = 1253.0,
    hopper_plain_load = 2000.0,
    /// For each wait for a slot, more if it takes C, and the share of unstaged stores that a consumer waits for.
    hopper_stall = 451.8,
    hopper_stall_for_c = 472.5,
    hopper_unstaged = 0.6699,
    /// The last tile: for each chunk, more if C had no slot, and the share of its stores that nothing hides.
    hopper_last_chunk = 212.6,
    hopper_last_c = 284.1,
    hopper_drain = 0.6963,
    /// Split-K in a cluster: once, for each byte sent, and for each round of a warp's sums, part of one, and C.
    split_k_fixed = 401.4,
    split_k_byte = 0.08502,
    split_k_round = 270.1,
    split_k_part = 6.293,
    split_k_read_c = 651.2,
    /// Stream-K: once, for each byte of a tile's accumulators, and again for each part.
    stream_k_fixed = 4452.0,
    stream_k_byte = 0.05966,
    stream_k_part = 0.0139,
    /// The factor on the operands that its tiles read again.
    stream_k_reread = 1.149,
    /// The factors on device memory's time, on what D adds to it, and on operands that are read again.
    hopper_memory = 0.9949,
    hopper_written = 0.06484,
    hopper_written_in_half_sectors = 0.423,
    hopper_reread = 0.3299,

    /// Emulated f32: the check of the range and the plain gemm that finds nothing to do; a split's launch, and its
    /// factor on memory's time.
    emulation_launch = 9085.0,
    emulation_split_launch = 2727.0,
    emulation_split_memory = 1.158,
    /// The factors on the time that the same bf16 products would take: for wgmma, its reads, and the tiled kernel.
    emulation_wgmma_rate = 1.084,
    emulation_wgmma_shared = 0.6954,
    emulation_tiled = 0.9513,

    /// As shares of the L2 cache: the operands that one gemm keeps there, and those that it is likely to find there.
    kept_in_cache = 0.8468,
    found_in_cache = 0.047,
    /// The factors on the time and the latency of loads that find them.
    cached_memory = 0.4269,
    cached_latency = 0.5471,
}

/// Limits overlap, but not perfectly: this is a little more than the longest.
pub(super) fn overlapped<const COUNT: usize>(limits: [f64; COUNT]) -> f64 {
    limits.map(|limit| limit * limit * limit * limit).iter().sum::<f64>().sqrt().sqrt()
}

/// The share of a problem's operands that are likely to be in the L2 cache from earlier calls.
pub(super) fn cached_share(problem: &Problem, target: &Target) -> f64 {
    let ratio =
        problem.least_bytes() / (target.costs.found_in_cache * f64::from(target.chip.l2_cache_bytes.max(1)));
    1.0 / (1.0 + ratio * ratio)
}

/// The cycles in which memory moves so many of a problem's bytes.
pub(super) fn memory_cycles(problem: &Problem, target: &Target, bytes: f64) -> f64 {
    let caching = 1.0 + cached_share(problem, target) * (target.costs.cached_memory.min(1.0) - 1.0);
    caching * bytes / (target.compute_units() as f64 * target.rates.memory_bytes)
}

/// The cost of a kernel that has no tile to choose.
pub(super) struct Roofline {
    /// On a launch, on the time of the problem's bytes, on the time of its arithmetic, and on each step.
    pub factors: [f64; 4],
    /// The multiply-adds of the busiest compute unit, padding included, and how many it does in a cycle.
    pub multiply_adds: f64,
    pub rate: f64,
    /// What a block does one after another, such as rounds of loads.
    pub steps: f64,
}

impl Roofline {
    /// For plain multiply-adds on tiles, where a block loads `step_k` of k at once.
    pub fn of_tiling(
        factors: [f64; 4],
        tiling: &Tiling,
        step_k: i64,
        problem: &Problem,
        target: &Target,
    ) -> Self {
        let Tiling { tile, splits, split_k, .. } = *tiling;
        let blocks = Grid::new(problem, &tile).tiles() * problem.batch_count * splits;
        let (share, k) = (divide_up(blocks, target.compute_units()), split_k.min(problem.k()));
        Self {
            factors,
            multiply_adds: (share * tile.m * tile.n) as f64 * k as f64,
            rate: target.rates.vector(problem.data_type()),
            steps: divide_up(share, tile.occupancy) as f64 * (divide_up(k, step_k) + 1) as f64,
        }
    }

    pub fn cycles(&self, problem: &Problem, target: &Target) -> f64 {
        let [launch, memory, arithmetic, step] = self.factors;
        let memory = memory * memory_cycles(problem, target, problem.least_bytes());
        launch + overlapped([memory, arithmetic * self.multiply_adds / self.rate, step * self.steps])
    }
}
