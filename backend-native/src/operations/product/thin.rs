//! Launches `kernels/product/thin.hip`: a few columns, with both operands contiguous in depth.

use blas_core::DataType;
use blas_core::view::{Items, Matrix};

use super::choice::Choice;
use super::problem::{Product, launch_over_tiles};
use super::repack::has_aligned_columns;
use super::{Engine, Tile};
use crate::plan::{Kernel, Plan, divide_up};

const THREADS: i64 = 128;
const MOST_COLUMNS: i64 = 8;
/// With fewer rows or a shorter depth, the staged loop's tiles do as well.
const FEWEST_ROWS: i64 = 64;
const LEAST_DEPTH: i64 = 1024;
/// Splits start at multiples of this, which is whole rounds of every type.
const SPLIT_MULTIPLE: i64 = 1024;
const SUMS_IN_THREAD: i64 = 32;
/// With this many blocks on a unit, enough loads are in flight.
const RESIDENT_BLOCKS: i64 = 4;

pub(super) fn suits(product: &Product) -> bool {
    matches!(product.data_type(), DataType::F16 | DataType::Bf16 | DataType::F32)
        && product.is_general()
        && (product.a.column_step, product.b.column_step) == (1, 1)
        && product.d.columns <= MOST_COLUMNS
        && product.d.rows >= FEWEST_ROWS
        && product.depth() >= LEAST_DEPTH
}

pub(super) fn choose(units: i64, product: &Product, most_splits: i64) -> Choice {
    let columns = if product.d.columns <= MOST_COLUMNS / 2 { MOST_COLUMNS / 2 } else { MOST_COLUMNS };
    let tile = Tile::staged(
        [SUMS_IN_THREAD / columns, columns, SPLIT_MULTIPLE],
        1,
        [THREADS, 1, 1],
        RESIDENT_BLOCKS,
        0,
    );
    let blocks = divide_up(product.d.rows, tile.rows) * product.batch_count;
    let splits = (units * RESIDENT_BLOCKS / blocks).min(product.depth() / (2 * SPLIT_MULTIPLE));
    Choice::new(Engine::Thin, tile, product.depth(), splits.clamp(1, most_splits))
}

pub(super) fn launch(plan: &mut Plan<'_>, product: &Product, choice: &Choice) {
    let is_aligned = |operand: Matrix| {
        operand.buffer.items != Items::Pointers
            && has_aligned_columns(&operand.transposed(), product.batch_count)
    };
    let is_whole = product.depth() * product.element_bytes() % 16 == 0;
    let kernel = Kernel::new("product/thin.hip", "ThinProduct", THREADS)
        .with("T", product.data_type())
        .with("ROWS", choice.tile.rows)
        .with("COLUMNS", choice.tile.columns)
        .with("ALIGNED", is_whole && is_aligned(product.a) && is_aligned(product.b))
        .resident(RESIDENT_BLOCKS as u32);
    launch_over_tiles(plan, kernel, product, choice, 0);
}
