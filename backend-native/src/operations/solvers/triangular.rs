//! trsm: halves the triangle onto matrix products until one sweep of substitution is quicker.

use blas_core::Result;
use blas_core::operation::{MatrixProduct, TriangularSolve};
use blas_core::view::{Matrix, Scalar, Storage};
use bytemuck::{Pod, Zeroable};

use super::tile::Tile;
use super::{element_bytes, is_lower, is_unit, multiply, reversed, split, with_rows_reversed};
use crate::operations::level2::vector_solve;
use crate::plan::arguments::{Divisor, Factor, Strided};
use crate::plan::{Plan, divide_up};

/// A triangle of this many tiles is never split.
const LEAST_SPLIT_TILES: i64 = 2;
/// A sweep whose tiles hand over is bound by their chain, not its arithmetic, while b has no more than
/// this many bytes for each multiprocessor.
const CHAIN_BOUND_BYTES: i64 = 64 << 10;
/// With fewer strips than this for each multiprocessor, each tile of a strip gets a block of its own.
const FILLING_STRIPS: i64 = 2;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Arguments {
    a: Strided,
    b: Strided,
    alpha: Factor,
    strips: Divisor,
    order: i64,
    columns: i64,
    strip_count: i64,
    scales: i64,
    divides: i64,
    counters: usize,
    product_factor: usize,
}

pub(crate) fn plan(plan: &mut Plan<'_>, solve: &TriangularSolve) -> Result<()> {
    let TriangularSolve { alpha, a, b, batch_count } = *solve;
    if a.storage != Storage::Dense || b.columns == 1 {
        return plan.scoped(|plan| vector_solve::plan(plan, solve));
    }
    let mut recursion = Recursion { alpha, product_factor: Scalar::MINUS_ONE, batch_count };
    plan.scoped(|plan| {
        if alpha == Scalar::ZERO || recursion.is_one_sweep(plan, b) {
            recursion.sweep(plan, a, b, true);
            return Ok(());
        }
        // A zero alpha on the device must stop the products from reading a, so their factor is there too.
        if matches!(alpha, Scalar::Device { .. }) {
            let Ok(factor) = plan.scratch(b.data_type(), 1, 1) else {
                recursion.sweep(plan, a, b, true);
                return Ok(());
            };
            recursion.product_factor = Scalar::Device { address: factor.address, data_type: b.data_type() };
        }
        recursion.solve(plan, a, b, true)
    })
}

struct Recursion {
    alpha: Scalar,
    product_factor: Scalar,
    batch_count: i64,
}

impl Recursion {
    fn is_one_sweep(&self, plan: &Plan<'_>, b: Matrix) -> bool {
        let narrow = Tile::narrow(b.data_type());
        let bytes = b.rows * b.columns.max(narrow.columns) * element_bytes(&b);
        let is_chain_bound =
            bytes.saturating_mul(self.batch_count) <= CHAIN_BOUND_BYTES * plan.target.units();
        // Products gain nothing on one narrow strip, if the batch alone fills the chip.
        let is_memory_bound = b.columns <= narrow.columns && self.batch_count >= plan.target.units();
        b.rows <= LEAST_SPLIT_TILES * narrow.rows
            || is_memory_bound
            || (is_chain_bound && plan.target.hands_over)
    }

    /// `scales` says that b has yet to be multiplied by alpha.
    fn solve(&self, plan: &mut Plan<'_>, a: Matrix, b: Matrix, scales: bool) -> Result<()> {
        if self.is_one_sweep(plan, b) {
            self.sweep(plan, a, b, scales);
            return Ok(());
        }
        let (order, columns) = (a.rows, 0..b.columns);
        let middle = split(order, LEAST_SPLIT_TILES * Tile::most_rows(b.data_type()));
        let (first, second) =
            if is_lower(&a) { (0..middle, middle..order) } else { (middle..order, 0..middle) };
        let (solved, rest) = (b.block(first.clone(), columns.clone()), b.block(second.clone(), columns));
        self.solve(plan, a.block(first.clone(), first.clone()), solved, scales)?;
        let (between, beta) = (a.block(second.clone(), first), if scales { self.alpha } else { Scalar::ONE });
        multiply(
            plan,
            &MatrixProduct::new(self.product_factor, between, solved, beta, rest, self.batch_count),
        )?;
        self.solve(plan, a.block(second.clone(), second), rest, false)
    }

    fn tile(&self, plan: &Plan<'_>, b: Matrix) -> Tile {
        let (wide, narrow) =
            (Tile::for_order(plan.target, b.data_type(), b.rows), Tile::narrow(b.data_type()));
        let tiles = if plan.target.hands_over { divide_up(b.rows, wide.rows) } else { 1 };
        let wide_blocks = (divide_up(b.columns, wide.columns) * tiles).saturating_mul(self.batch_count);
        let suits_narrow = 2 * b.columns <= wide.columns || wide_blocks < plan.target.units();
        if wide.is_largest() && suits_narrow { narrow } else { wide }
    }

    fn sweep(&self, plan: &mut Plan<'_>, a: Matrix, b: Matrix, scales: bool) {
        let (a, b) = if is_lower(&a) { (a, b) } else { (reversed(a), with_rows_reversed(b)) };
        let tile = self.tile(plan, b);
        let (tiles, strips) = (divide_up(b.rows, tile.rows), divide_up(b.columns, tile.columns));
        let strip_count = strips * self.batch_count;
        // The bound on tiles keeps the grid within every chip's limit, which tickets need.
        let wants_counters =
            tiles > 1 && strip_count < FILLING_STRIPS * plan.target.units() && tiles * strip_count < 1 << 20;
        let counters = if wants_counters { plan.counters(1 + strip_count) } else { None };
        let arguments = Arguments {
            a: a.into(),
            b: b.into(),
            alpha: Factor::new(self.alpha, b.data_type()),
            strips: Divisor::new(strips),
            order: b.rows,
            columns: b.columns,
            strip_count,
            scales: scales.into(),
            divides: (!is_unit(&a)).into(),
            counters: counters.unwrap_or(0),
            product_factor: match self.product_factor {
                Scalar::Device { address, .. } if scales => address,
                _ => 0,
            },
        };
        let kernel = tile.kernel("solvers/sweep.hip", "Sweep").with("HAS_MANY_TILES", tile.is_largest());
        tile.launch(
            plan,
            kernel,
            if counters.is_some() { strip_count * tiles } else { strip_count },
            &arguments,
        );
    }
}
