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
    repack_launch = 4355.0,
    repack_memory = 1.1,
    /// The same for the launch that adds up the splits of k.
    reduction_launch = 4539.0,
    reduction_memory = 1.625,

    /// The multistage and unaligned kernels: a launch, and the factors on their blocks' and memory's time.
    tiled_launch = 2976.0,
    tiled_blocks = 0.938,
    tiled_memory = 1.114,
    /// The bytes lost on each contiguous piece of an operand whose pieces do not start on cache lines.
    tiled_waste = 20.23,
    /// The bytes that a compute unit takes from the L2 cache in a cycle.
    tiled_l2_rate = 46.14,
    /// The least time of a k-tile, and the latency of a load, which the stages share.
    tiled_k_tile = 81.37,
    tiled_latency = 539.7,
    /// For a block to start and drain, and for each byte of accumulators that it writes, or also reads.
    tiled_block = 2327.0,
    tiled_write = 0.04013,
    tiled_read_c = 0.0969,
    /// With this many threads, a compute unit is idle for half of the time.
    tiled_idle_threads = 95.0,
    /// Split-K in the kernel: for each part, for each byte read back, and for each that a unit leaves.
    tiled_part = 735.8,
    tiled_gather = 0.01568,
    tiled_leave = 0.05858,
    /// For each element that a thread gathers through its registers, and each f32 that it copies singly.
    gathered_element = 0.232,
    singly_copied_element = 0.04929,
    /// What the unaligned kernel takes to start, beyond that.
    unaligned_launch = 46.12,

    /// The other small families, each as the four factors of a [`Roofline`].
    tiny_launch = 2858.0,
    tiny_memory = 1.01,
    tiny_arithmetic = 22.45,
    tiny_step = 178.6,
    gemv_launch = 1946.0,
    gemv_memory = 1.117,
    gemv_m_major_memory = 1.325,
    gemv_unaligned_memory = 2.781,
    gemv_arithmetic = 1.0,
    gemv_step = 177.0,
    gemv_round = 855.8,
    gemv_reduction = 6152.0,
    k_major_launch = 7041.0,
    k_major_memory = 1.051,
    k_major_unaligned_memory = 1.063,
    k_major_arithmetic = 2.238,
    k_major_step = 271.6,
    m_major_launch = 3461.0,
    m_major_memory = 1.753,
    m_major_arithmetic = 1.885,
    m_major_step = 1728.0,
    tiny_batched_launch = 5453.0,
    tiny_batched_memory = 0.9938,
    tiny_batched_arithmetic = 2.614,
    tiny_batched_step = 27.12,
    small_batched_launch = 6979.0,
    small_batched_memory = 0.8951,
    small_batched_arithmetic = 2.115,
    small_batched_step = 18.3,
    fitted_launch = 1410.0,
    fitted_memory = 1.657,
    fitted_arithmetic = 1.193,
    fitted_step = 99.99,
    /// A compute unit with few blocks hides less latency, and takes as long as with so many more.
    fitted_idle_blocks = 0.7836,

    /// The Hopper family's start: a launch, and more for each line of the first k-tile, and for each request to a
    /// line that many blocks want at once.
    hopper_launch = 2302.0,
    hopper_first_line = 2.847,
    hopper_contended_line = 1.041,
    /// More for a cluster and for each doubling of it, and where none or only some of the blocks can set
    /// themselves up beside the kernel before.
    hopper_cluster = 33.71,
    hopper_cluster_doubling = 90.12,
    hopper_exposed_start = 423.5,
    hopper_half_exposed_start = 1100.0,
    /// A cluster that must wait for room waits for all of its multiprocessors: more for each doubling.
    hopper_exposed_cluster = 91.29,
    /// The factors on the matrix instructions' time, and on their reads of shared memory.
    wgmma_rate = 0.975,
    wgmma_shared = 0.6721,
    /// A k-tile whose A goes through registers, during which its warpgroup issues no wgmma.
    wgmma_register_wait = 358.2,
    dmma_rate = 0.9443,
    dmma_shared = 1.212,
    /// DMMA's factor on f32's reads, which it widens, and f64's loss with three consumers, which have fewer registers.
    dmma_widening = 1.97,
    dmma_three_consumers = 0.06221,
    /// A lone DMMA warpgroup idles for each k-tile, and for a share of its reads. Each step also has a latency.
    dmma_gap = 33.01,
    dmma_idle = 0.6173,
    dmma_step = 12.35,
    /// For each row that TMA writes into a stage.
    hopper_filling = 0.04762,
    /// The blocks that seem added to a multiprocessor for each free place on it, and where it runs three.
    hopper_crowding = 0.0358,
    hopper_three_blocks = 0.07701,
    /// Resident blocks that share a multiprocessor end at different times, so a last wave gains only in part.
    hopper_last_wave = 0.2536,
    /// A cache line's time on a full chip, loaded plainly and by multicast.
    hopper_line = 2.571,
    hopper_multicast_line = 2.517,
    /// How well a GPC merges requests for a line: from lone blocks, from clusters, and by multicast.
    hopper_merging = 17.62,
    hopper_cluster_merging = 5.845,
    hopper_multicast_merging = 0.2178,
    /// A line's time whatever other blocks do, and what its energy takes from the clock.
    hopper_own_line = 1.131,
    hopper_line_energy = 0.05071,
    /// The lines that a straddling row and a box count for, and the time of a row that is all or partly zeros.
    hopper_straddling = 0.478,
    hopper_box = 1.215,
    hopper_zero_row = 7.857,
    hopper_cut_row = 2.247,
    /// The least time of a k-tile, without multicast and with it, and more for each box.
    hopper_k_tile = 173.0,
    hopper_multicast_k_tile = 175.1,
    hopper_k_tile_box = 9.671,
    /// The latency of a stage, more for each doubling of its sharers, and the share of its arithmetic that adds to it.
    hopper_latency = 1125.0,
    hopper_sharer_latency = 85.22,
    hopper_held = 0.6231,
    /// The least time of a tile, and more for each doubling of the cluster.
    hopper_least_tile = 838.1,
    hopper_least_cluster_tile = 154.4,
    /// The epilogue: for a tile, for a turn in ping-pong, for a chunk, and more for each consumer.
    hopper_tile = 51.34,
    hopper_turn = 37.69,
    hopper_chunk = 115.3,
    hopper_chunk_consumer = 57.39,
    /// For each piece that TMA stores or loads, and the factor for those that straddle cache lines.
    hopper_store = 1.303,
    hopper_load_c = 5.586,
    hopper_store_straddling = 0.5109,
    /// For each chunk that the consumers store themselves, and for each that they load.
    hopper_plain_store = 1234.0,
    hopper_plain_load = 2000.0,
    /// For each wait for a slot, more if it takes C, and the share of unstaged stores that a consumer waits for.
    hopper_stall = 417.7,
    hopper_stall_for_c = 638.7,
    hopper_unstaged = 0.6744,
    /// The last tile: for each chunk, more if C had no slot, and the share of its stores that nothing hides.
    hopper_last_chunk = 218.5,
    hopper_last_c = 283.6,
    hopper_drain = 0.6605,
    /// Split-K in a cluster: once, for each byte sent, and for each round of a warp's sums, part of one, and C.
    split_k_fixed = 421.7,
    split_k_byte = 0.08437,
    split_k_round = 271.8,
    split_k_part = 8.137,
    split_k_read_c = 540.6,
    /// Stream-K: once, for each byte of a tile's accumulators, and again for each part.
    stream_k_fixed = 3885.0,
    stream_k_byte = 0.07556,
    stream_k_part = 0.01448,
    /// The factor on the operands that its tiles read again.
    stream_k_reread = 1.133,
    /// The factors on device memory's time, on what D adds to it, and on operands that are read again.
    hopper_memory = 0.9927,
    hopper_written = 0.04934,
    hopper_written_in_half_sectors = 0.4188,
    hopper_reread = 0.3438,

    /// Emulated f32: the check of the range and the plain gemm that finds nothing to do; a split's launch, and its
    /// factor on memory's time.
    emulation_launch = 6266.0,
    emulation_split_launch = 3905.0,
    emulation_split_memory = 1.122,
    /// The factors on the time that the same bf16 products would take: for wgmma, its reads, and the tiled kernel.
    emulation_wgmma_rate = 0.9317,
    emulation_wgmma_shared = 0.6605,
    emulation_tiled = 0.9732,

    /// As shares of the L2 cache: the operands that one gemm keeps there, and those that it is likely to find there.
    kept_in_cache = 1.106,
    found_in_cache = 0.04609,
    /// The factors on the time and the latency of loads that find them.
    cached_memory = 0.4486,
    cached_latency = 0.5818,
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
