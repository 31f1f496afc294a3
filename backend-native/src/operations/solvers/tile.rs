//! The shapes that `kernels/solvers/substitution.hip` is instantiated in.

use blas_core::DataType;
use bytemuck::Pod;

use super::power_of_two_from;
use crate::plan::{Kernel, Plan, Target, divide_up};

/// The least block, which smaller groups of threads share.
const LEAST_THREADS: i64 = 128;
/// What the kernels declare besides their tiles.
const STATIC_SHARED_BYTES: i64 = 2 << 10;

#[derive(Clone, Copy)]
pub(super) struct Tile {
    data_type: DataType,
    pub(super) rows: i64,
    pub(super) columns: i64,
    /// The rows and the columns that one thread holds.
    chunk: i64,
    width: i64,
}

impl Tile {
    pub(super) fn most_rows(data_type: DataType) -> i64 {
        if data_type == DataType::C64 { 32 } else { 64 }
    }

    /// The smallest tile that holds a triangle of this order, or else the largest.
    pub(super) fn for_order(target: &Target, data_type: DataType, order: i64) -> Self {
        let rows = power_of_two_from(order).clamp(8, Self::most_rows(data_type));
        let chunk = if data_type == DataType::C64 && rows > 8 { 4 } else { 8 };
        let square = Self { data_type, rows, columns: rows, chunk, width: (rows / 32).max(1) };
        if square.group_bytes() + STATIC_SHARED_BYTES <= target.chip.shared_memory_per_block.into() {
            square
        } else {
            Self { columns: rows / 2, width: 1, ..square }
        }
    }

    /// The largest tile with few columns, for solves that must be quick rather than efficient.
    pub(super) fn narrow(data_type: DataType) -> Self {
        Self { data_type, rows: Self::most_rows(data_type), columns: 16, chunk: 4, width: 1 }
    }

    pub(super) fn is_largest(self) -> bool {
        self.rows == Self::most_rows(self.data_type)
    }

    fn group_threads(self) -> i64 {
        self.rows / self.chunk * self.columns / self.width
    }

    /// The size of `Shared`, as an odd multiple of 32 so that neighbouring groups use different banks.
    fn group_bytes(self) -> i64 {
        let (element, real) = (self.data_type.bytes() as i64, self.data_type.real().bytes() as i64);
        let row_bytes = self.rows * element + 16 + (self.columns + 1) * element + 2 * element + real;
        (divide_up(self.rows * row_bytes, 32) | 1) * 32
    }

    pub(super) fn kernel(self, file: &'static str, template: &'static str) -> Kernel {
        let threads = self.group_threads().max(LEAST_THREADS);
        let resident_threads = if self.data_type == DataType::F32 { 768 } else { 512 };
        Kernel::new(file, template, threads)
            .with("T", self.data_type)
            .with("ROWS", self.rows)
            .with("COLUMNS", self.columns)
            .with("CHUNK", self.chunk)
            .with("WIDTH", self.width)
            .with("GROUP_BYTES", self.group_bytes())
            .resident((resident_threads / threads) as u32)
    }

    /// Launches a group of threads for each piece of work.
    pub(super) fn launch(self, plan: &mut Plan<'_>, kernel: Kernel, pieces: i64, arguments: &impl Pod) {
        let groups = i64::from(kernel.threads) / self.group_threads();
        plan.launch(kernel, [divide_up(pieces, groups), 1, 1], arguments)
            .shared_bytes((groups * self.group_bytes()) as usize);
    }
}
