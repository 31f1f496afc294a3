//! Triangular solves: halve the triangle, leave the bulk to products, and substitute in the leaves.

use std::ops::RangeInclusive;

use blas_core::Result;
use blas_core::operation::TriangularSolve;

use super::product::multiply;
use super::{REGISTER_BLOCK, halves};
use crate::level2::solve::substitute;
use crate::memory::{Grid, Memory, vectorised};
use crate::number::Number;
use crate::threads::{self, multiplying, pieces};

/// The largest triangle that is solved by substitution.
const LEAF: usize = 32;
/// How many right-hand sides a leaf solves at once, side by side in vector registers.
const WIDTH: usize = 16;
/// The right-hand sides in a group. The `gemm` crate sums in another order only for far fewer, so
/// the grouping changes no result.
const GROUP_COLUMNS: RangeInclusive<usize> = 72..=2304;

pub fn run<T: Number>(memory: Memory, problem: &TriangularSolve) -> Result<()> {
    let alpha = memory.scalar::<T>(problem.alpha);
    let (order, columns) = (problem.b.rows as usize, problem.b.columns as usize);
    let work = multiplying::<T>(order, order, columns);
    threads::for_items(problem.batch_count, &[problem.b.buffer], work, &|item| {
        let b = memory.matrix::<T>(&problem.b, item);
        b.weight(alpha);
        if alpha.is_zero() { Ok(()) } else { solve(memory.matrix(&problem.a, item), b) }
    })
}

/// b = a⁻¹ b.
pub fn solve<T: Number>(a: Grid<'_, T>, b: Grid<'_, T>) -> Result<()> {
    if b.columns() == 1 {
        return substitute(a, b.column(0));
    }
    let most_groups = b.columns() / GROUP_COLUMNS.start();
    if most_groups <= 1 {
        return recurse(a, b, true);
    }
    // Right-hand sides are independent. Each group packs the whole triangle, so few are fastest.
    let groups =
        b.columns().div_ceil(*GROUP_COLUMNS.end()).next_multiple_of(threads::available()).min(most_groups);
    let edge = |group: usize| match group == groups {
        true => b.columns(),
        false => b.columns() * group / groups / (REGISTER_BLOCK / 2) * (REGISTER_BLOCK / 2),
    };
    let work = multiplying::<T>(a.rows(), a.rows() / 2, b.columns());
    threads::for_each(groups, work, &|group| recurse(a, b.column_range(edge(group)..edge(group + 1)), false))
}

fn recurse<T: Number>(a: Grid<'_, T>, b: Grid<'_, T>, shares_products: bool) -> Result<()> {
    if a.rows() <= LEAF {
        leaf(a, b);
        return Ok(());
    }
    let (top, bottom) = halves(a.rows());
    let (first, second) = if a.is_lower() { (top, bottom) } else { (bottom, top) };
    let (solved, rest) = (b.row_range(first.clone()), b.row_range(second.clone()));
    recurse(a.block(first.clone(), first.clone()), solved, shares_products)?;
    let between = a.block(second.clone(), first);
    if shares_products {
        multiply(-T::one(), between, solved, T::one(), rest)?;
    } else {
        rest.multiply(-T::one(), between, solved, T::one())?;
    }
    recurse(a.block(second.clone(), second), rest, shares_products)
}

#[inline(never)]
fn leaf<T: Number>(a: Grid<'_, T>, b: Grid<'_, T>) {
    let order = a.rows();
    let across = a.transposed();
    let mut triangle = [[T::zero(); LEAF]; LEAF];
    for (row, values) in triangle.iter_mut().enumerate().take(order) {
        let known = across.off_diagonal_rows(row);
        across.line(known.clone(), row).copy_to(&mut values[known]);
        values[row] = a.diagonal(row);
    }
    let mut x = [[T::zero(); WIDTH]; LEAF];
    for columns in pieces(0..b.columns(), WIDTH) {
        let block = b.column_range(columns);
        transfer(block, &mut x, false);
        substitute_rows(&triangle[..order], &mut x[..order], a.is_lower(), a.has_unit_diagonal());
        transfer(block, &mut x, true);
    }
}

/// Copies between a block of b and its rows in `x`, walking b as it is stored.
fn transfer<T: Number>(block: Grid<'_, T>, x: &mut [[T; WIDTH]], to_block: bool) {
    if block.runs_down_columns() {
        let mut spare = [T::zero(); LEAF];
        for lane in 0..block.columns() {
            block.column(lane).update(&mut spare, |values| {
                let pairs = values.iter_mut().zip(x.iter_mut());
                if to_block {
                    pairs.for_each(|(value, row)| *value = row[lane]);
                } else {
                    pairs.for_each(|(value, row)| row[lane] = *value);
                }
            });
        }
        return;
    }
    let across = block.transposed();
    for (row, values) in x.iter_mut().enumerate().take(block.rows()) {
        let (line, values) = (across.column(row), &mut values[..block.columns()]);
        if to_block { line.copy_from(values) } else { line.copy_to(values) }
    }
}

fn substitute_rows<T: Number>(triangle: &[[T; LEAF]], x: &mut [[T; WIDTH]], is_lower: bool, is_unit: bool) {
    vectorised(
        #[inline(always)]
        move || {
            let order = x.len();
            for step in 0..order {
                let row = if is_lower { step } else { order - 1 - step };
                let known = if is_lower { 0..row } else { row + 1..order };
                let mut sums = x[row];
                for (&factor, solved) in triangle[row][known.clone()].iter().zip(&x[known]) {
                    for lane in 0..WIDTH {
                        sums[lane] -= factor * solved[lane];
                    }
                }
                if !is_unit {
                    for sum in &mut sums {
                        *sum = sum.divided_by(triangle[row][row]);
                    }
                }
                x[row] = sums;
            }
        },
    );
}
