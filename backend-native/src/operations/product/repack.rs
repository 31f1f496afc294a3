//! Copies operands into the alignment and direction that the fastest engine reads.

use blas_core::Result;
use blas_core::view::{Items, Matrix};
use bytemuck::{Pod, Zeroable};

use super::problem::Product;
use super::{Engine, hopper};
use crate::plan::arguments::{Divisor, Factor, Strided};
use crate::plan::{Kernel, Plan, divide_up};

const THREADS: i64 = 256;
/// A thread writes this much of a column.
const RUN_BYTES: i64 = 32;
/// Columns of a copy that are at least this long start on a cache line.
const LINE_BYTES: i64 = 128;
/// A copy pays if the product uses each element this often, and is larger than a launch.
const FEWEST_USES: i64 = 96;
const FEWEST_MULTIPLY_ADDS: f64 = 5e7;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Arguments {
    from: Strided,
    to: Strided,
    alpha: Factor,
    rows: i64,
    runs: Divisor,
    columns: Divisor,
    run_count: i64,
}

/// Whether the matrix's columns are contiguous, and start at multiples of 16 bytes. A pointer array's
/// entries are taken to be aligned; kernels check them.
pub(super) fn has_aligned_columns(matrix: &Matrix, batch_count: i64) -> bool {
    let is_multiple = |elements: i64| elements * matrix.data_type().bytes() as i64 % 16 == 0;
    let origins_are_aligned = match matrix.buffer.items {
        Items::Pointers => is_multiple(matrix.buffer.offset),
        Items::Strided(_) => matrix.buffer.is_aligned(16, batch_count),
    };
    matrix.row_step == 1 && is_multiple(matrix.column_step) && origins_are_aligned
}

/// Chooses the engine, and copies the operands that it could not read, or would read slowly.
pub(super) fn prepare(plan: &mut Plan<'_>, product: &Product) -> (Product, Engine) {
    let count = product.batch_count;
    if hopper::suits(plan.target, product) {
        let is_readable = |operand: &Matrix| hopper::can_read(operand, count);
        if let Some(product) = with_copies(plan, product, is_readable) {
            return (product, Engine::Wgmma);
        }
    }
    let is_readable =
        |operand: &Matrix| product.element_bytes() >= 4 || has_aligned_columns(&operand.transposed(), count);
    (with_copies(plan, product, is_readable).unwrap_or(*product), Engine::staged(plan.target, product))
}

/// `None` if a copy that is needed would not pay, or there is no room for it.
fn with_copies(
    plan: &mut Plan<'_>,
    product: &Product,
    is_readable: impl Fn(&Matrix) -> bool,
) -> Option<Product> {
    let Product { a, b, batch_count, .. } = *product;
    let multiply_adds = a.rows as f64 * b.rows as f64 * product.depth() as f64 * batch_count as f64;
    let mut bytes = 0;
    for (operand, uses) in [(a, b.rows), (b, a.rows)] {
        if !is_readable(&operand) {
            if uses < FEWEST_USES || multiply_adds < FEWEST_MULTIPLY_ADDS {
                return None;
            }
            let item_bytes = pitch(&operand.transposed()) * operand.rows * product.element_bytes();
            bytes += item_bytes as u128 * item_count(product, &operand) as u128 + 256;
        }
    }
    if bytes > plan.scratch_left() as u128 {
        return None;
    }
    let mut readable =
        |operand| if is_readable(&operand) { Ok(operand) } else { plan_copy(plan, product, operand, true) };
    Some(Product { a: readable(a).ok()?, b: readable(b).ok()?, ..*product })
}

fn pitch(matrix: &Matrix) -> i64 {
    let bytes = matrix.data_type().bytes() as i64;
    let multiple = if matrix.rows * bytes < 4 * LINE_BYTES { RUN_BYTES } else { LINE_BYTES } / bytes;
    divide_up(matrix.rows, multiple) * multiple
}

fn item_count(product: &Product, operand: &Matrix) -> i64 {
    if operand.buffer.items == Items::Strided(0) { 1 } else { product.batch_count }
}

/// Copies an operand into scratch, with its depth contiguous or else its lines. The copy is skipped
/// when alpha turns out to be zero.
pub(super) fn plan_copy(
    plan: &mut Plan<'_>,
    product: &Product,
    operand: Matrix,
    along_depth: bool,
) -> Result<Matrix> {
    let turned = |matrix: Matrix| if along_depth { matrix.transposed() } else { matrix };
    let (from, items) = (turned(operand), item_count(product, &operand));
    let mut buffer = plan.scratch(from.data_type(), pitch(&from) * from.columns, items)?;
    if items == 1 {
        buffer.items = Items::Strided(0);
    }
    let to = Matrix { buffer, row_step: 1, column_step: pitch(&from), ..from };
    let runs = divide_up(from.rows * product.element_bytes(), RUN_BYTES);
    let arguments = Arguments {
        from: from.into(),
        to: to.into(),
        alpha: Factor::new(product.alpha, product.data_type()),
        rows: from.rows,
        runs: Divisor::new(runs),
        columns: Divisor::new(from.columns),
        run_count: runs * from.columns * items,
    };
    let kernel = Kernel::new("product/repack.hip", "Repack", THREADS).with("T", from.data_type());
    plan.launch(kernel, [divide_up(arguments.run_count, THREADS), 1, 1], &arguments);
    Ok(turned(to))
}
