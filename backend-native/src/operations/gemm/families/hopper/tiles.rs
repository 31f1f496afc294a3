//! The tiles of the Hopper gemm, and what follows from a tile alone: its threads and registers.

use blas_core::DataType;

/// The matrix instruction of the main loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MainLoop {
    Wgmma,
    Dmma,
    /// wgmma on the bf16 pieces of an emulated f32 gemm.
    Emulating,
}

/// A tile's m and n are those of the matrix instruction, and so the problem's n and m if it is swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tile {
    pub m: i64,
    pub n: i64,
    /// Warpgroups that multiply. They share each tile, but in ping-pong take tiles in turn.
    pub consumers: i64,
    pub is_ping_pong: bool,
    /// The kernels that are built with this tile. Each costs a compile, so a tile has only those that win.
    pub kernels: u8,
}

pub(super) const PLAIN: u8 = 1;
pub(super) const SPLIT: u8 = 2;
pub(super) const STREAM: u8 = 4;
/// For pointer arrays, and outputs that TMA cannot reach.
pub(super) const IRREGULAR: u8 = 8;
/// The first three, with swapped operands.
pub(super) const fn swapped(kernels: u8) -> u8 {
    kernels << 4
}

const fn cooperative(m: i64, n: i64, consumers: i64, kernels: u8) -> Tile {
    Tile { m, n, consumers, is_ping_pong: false, kernels }
}

const fn ping_pong(m: i64, n: i64, kernels: u8) -> Tile {
    Tile { m, n, consumers: 2, is_ping_pong: true, kernels }
}

pub(super) fn of(main_loop: MainLoop, data_type: DataType) -> &'static [Tile] {
    match (main_loop, data_type) {
        (MainLoop::Wgmma, DataType::F16 | DataType::Bf16) => WGMMA_16,
        (MainLoop::Wgmma, DataType::I8) => WGMMA_INT8,
        (MainLoop::Wgmma, _) => WGMMA_TF32,
        (MainLoop::Dmma, DataType::F32 | DataType::F64) => DMMA_REAL,
        (MainLoop::Dmma, _) => DMMA_COMPLEX,
        (MainLoop::Emulating, _) => EMULATING,
    }
}

/// How a kernel divides a multiprocessor's registers.
pub(super) struct Registers {
    pub threads: i64,
    /// The blocks that fit on a multiprocessor.
    pub occupancy: i64,
    /// For each thread of a consumer and of the other warps, if they trade registers; else zeros.
    pub traded: [i64; 2],
}

impl Tile {
    /// The consumers that share a tile.
    pub fn sharing_consumers(&self) -> i64 {
        if self.is_ping_pong { 1 } else { self.consumers }
    }

    /// A consumer's blocks of 64 rows.
    pub fn m_blocks(&self) -> i64 {
        self.m / 64 / self.sharing_consumers()
    }

    pub fn registers(&self, main_loop: MainLoop, data_type: DataType, is_irregular: bool) -> Registers {
        let accumulators = self.m_blocks() * self.n / 2;
        // Beside the accumulators, a thread holds addresses, and any fragments that it loads itself.
        let needed = match (main_loop, data_type) {
            (MainLoop::Wgmma, DataType::F32) => accumulators + 40 + 16 * self.m_blocks(),
            (MainLoop::Wgmma, _) => accumulators + 40,
            (MainLoop::Dmma, _) if data_type.is_complex() => 4 * accumulators + 88,
            (MainLoop::Dmma, _) => 2 * accumulators + 64,
            (MainLoop::Emulating, _) => 3 * accumulators + 24,
        };
        // Threads that may do TMA's work hold further addresses.
        let needed = needed + if is_irregular && main_loop == MainLoop::Wgmma { 16 } else { 0 };
        // Each quarter of a multiprocessor has 512 registers for each lane, and gives them out in eights.
        let warps = 5 * self.consumers + 1;
        let plain = |occupancy: i64| 512 / (occupancy * warps + 3).div_euclid(4) / 8 * 8;
        let traded = |occupancy, traded| Registers { threads: 128 * (self.consumers + 1), occupancy, traded };
        match ((1..=4).rev().find(|&occupancy| plain(occupancy) >= needed), self.consumers) {
            // The compiler also wants one wgmma's accumulators, and 26 more, within the untraded share.
            (Some(1), 2) if needed <= 104 && self.n / 2 + 26 <= 80 => traded(2, [104, 32]),
            (None, 2) => traded(1, [232, 40]),
            (None, 3) => traded(1, [160, 32]),
            (occupancy, _) => {
                Registers { threads: 32 * warps, occupancy: occupancy.unwrap_or(1), traded: [0; 2] }
            }
        }
    }
}

/// The tiles for a list of 16-bit problems. They are narrow because n is what differs among a model's experts.
pub(super) const LISTED: [Tile; 3] = [
    cooperative(64, 64, 1, IRREGULAR),
    cooperative(128, 128, 2, IRREGULAR),
    cooperative(256, 128, 2, IRREGULAR),
];

const WGMMA_16: &[Tile] = &[
    cooperative(64, 8, 1, PLAIN | SPLIT),
    cooperative(64, 16, 1, PLAIN | SPLIT | IRREGULAR | swapped(PLAIN | SPLIT)),
    cooperative(64, 24, 1, SPLIT | swapped(PLAIN)),
    cooperative(64, 32, 1, PLAIN | SPLIT | swapped(PLAIN)),
    cooperative(64, 40, 1, swapped(PLAIN)),
    cooperative(64, 48, 1, PLAIN | SPLIT | swapped(PLAIN | SPLIT)),
    cooperative(64, 64, 1, PLAIN | SPLIT | IRREGULAR | swapped(PLAIN)),
    cooperative(64, 80, 1, PLAIN | swapped(PLAIN)),
    cooperative(64, 96, 1, PLAIN),
    cooperative(64, 112, 1, swapped(PLAIN)),
    cooperative(64, 128, 1, SPLIT | swapped(PLAIN)),
    cooperative(64, 160, 1, PLAIN),
    cooperative(64, 192, 1, PLAIN),
    cooperative(64, 256, 1, swapped(PLAIN)),
    cooperative(128, 32, 2, PLAIN),
    cooperative(128, 48, 2, SPLIT),
    cooperative(128, 56, 2, PLAIN),
    cooperative(128, 64, 2, SPLIT | swapped(PLAIN)),
    cooperative(128, 80, 2, SPLIT | PLAIN | swapped(PLAIN)),
    cooperative(128, 96, 2, PLAIN | swapped(PLAIN)),
    cooperative(128, 104, 2, PLAIN),
    cooperative(128, 112, 2, PLAIN | swapped(PLAIN)),
    cooperative(128, 128, 2, PLAIN | SPLIT | IRREGULAR),
    cooperative(128, 144, 2, PLAIN | swapped(PLAIN)),
    cooperative(128, 160, 2, PLAIN | swapped(PLAIN)),
    cooperative(128, 176, 2, PLAIN),
    cooperative(128, 192, 2, swapped(PLAIN)),
    cooperative(128, 208, 2, PLAIN),
    cooperative(128, 224, 2, PLAIN | swapped(PLAIN)),
    cooperative(128, 256, 2, PLAIN | IRREGULAR),
    cooperative(128, 320, 2, swapped(PLAIN)),
    cooperative(192, 96, 3, PLAIN),
    cooperative(192, 144, 3, PLAIN),
    cooperative(192, 192, 3, PLAIN),
    cooperative(256, 144, 2, PLAIN),
    cooperative(256, 176, 2, PLAIN),
    cooperative(256, 192, 2, PLAIN | swapped(PLAIN)),
    ping_pong(64, 128, swapped(PLAIN)),
    ping_pong(64, 256, PLAIN),
    ping_pong(128, 128, PLAIN),
    ping_pong(128, 192, PLAIN | swapped(PLAIN)),
];
const WGMMA_INT8: &[Tile] = &[
    cooperative(64, 16, 1, PLAIN | swapped(PLAIN | SPLIT)),
    cooperative(64, 32, 1, PLAIN | SPLIT | IRREGULAR),
    cooperative(64, 64, 1, PLAIN),
    cooperative(128, 64, 2, PLAIN),
    cooperative(128, 96, 2, PLAIN),
    cooperative(128, 128, 2, PLAIN | IRREGULAR),
    cooperative(128, 192, 2, PLAIN),
    cooperative(128, 256, 2, PLAIN),
    ping_pong(64, 128, PLAIN),
    ping_pong(128, 128, PLAIN),
];
const WGMMA_TF32: &[Tile] = &[
    cooperative(64, 16, 1, PLAIN | SPLIT),
    cooperative(64, 64, 1, PLAIN | SPLIT | IRREGULAR),
    cooperative(128, 64, 2, PLAIN | SPLIT),
    cooperative(128, 128, 2, PLAIN | IRREGULAR),
    cooperative(128, 192, 2, PLAIN),
    cooperative(128, 224, 2, PLAIN),
    cooperative(128, 256, 2, PLAIN | swapped(PLAIN)),
    cooperative(192, 192, 3, PLAIN),
];
/// The registers hold a chunk's sums, a subtotal and the total, so no tile is wider.
const EMULATING: &[Tile] = &[
    cooperative(128, 64, 2, PLAIN),
    cooperative(128, 80, 2, PLAIN),
    cooperative(128, 96, 2, PLAIN),
    cooperative(128, 112, 2, PLAIN),
    cooperative(128, 128, 2, PLAIN | IRREGULAR),
];
const DMMA_REAL: &[Tile] = &[
    cooperative(64, 8, 1, PLAIN | SPLIT),
    cooperative(64, 24, 1, PLAIN | SPLIT | swapped(PLAIN | SPLIT)),
    cooperative(64, 32, 1, PLAIN | swapped(PLAIN | SPLIT)),
    cooperative(64, 48, 1, PLAIN | SPLIT | swapped(PLAIN)),
    cooperative(64, 64, 1, PLAIN),
    cooperative(128, 24, 2, PLAIN | swapped(PLAIN)),
    cooperative(128, 32, 2, PLAIN | swapped(STREAM)),
    cooperative(128, 40, 2, PLAIN | swapped(PLAIN)),
    cooperative(128, 48, 2, PLAIN | SPLIT | STREAM | swapped(STREAM)),
    cooperative(128, 56, 2, PLAIN),
    cooperative(128, 64, 2, PLAIN),
    cooperative(128, 80, 2, PLAIN),
    cooperative(128, 128, 2, PLAIN | IRREGULAR),
    cooperative(192, 64, 3, STREAM),
    cooperative(256, 32, 2, PLAIN),
    cooperative(256, 64, 2, PLAIN),
    ping_pong(64, 64, PLAIN),
];
const DMMA_COMPLEX: &[Tile] = &[
    cooperative(64, 8, 1, PLAIN | SPLIT),
    cooperative(64, 16, 1, PLAIN | SPLIT | swapped(SPLIT)),
    cooperative(64, 24, 1, PLAIN),
    cooperative(64, 32, 1, PLAIN),
    cooperative(128, 16, 2, PLAIN),
    cooperative(128, 24, 2, PLAIN),
    cooperative(128, 32, 2, PLAIN | swapped(STREAM)),
    cooperative(128, 40, 2, PLAIN | swapped(PLAIN)),
    cooperative(128, 48, 2, PLAIN | STREAM),
    cooperative(128, 56, 2, PLAIN),
    cooperative(128, 64, 2, PLAIN | STREAM | IRREGULAR),
    ping_pong(64, 64, PLAIN),
];
