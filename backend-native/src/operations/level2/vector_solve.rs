//! A triangular solve with one right-hand side, by substitution in tiles of rows.

use blas_core::operation::TriangularSolve;
use blas_core::view::{Structure, Triangle, Vector};
use blas_core::{DataType, Diagonal, Result};
use bytemuck::{Pod, Zeroable};

use super::lines::{Lines, Vectors};
use crate::operations::level1::reduce::plan_zeros;
use crate::plan::arguments::{Divisor, Factor};
use crate::plan::{Kernel, Plan, divide_up};

const THREADS: i64 = 256;
const TILE: i64 = 64;
/// Up to this many tiles, one block is quicker than clearing a mailbox and using it.
const MOST_TILES_ALONE: i64 = 2;
/// Up to this many tiles in a row of the matrix, one block is quicker than a launch for each row.
const MOST_SOURCES_ALONE: i64 = 4;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Arguments {
    a: Lines,
    b: Vectors,
    alpha: Factor,
    mailbox: usize,
    items: Divisor,
    job_count: i64,
    first_tile: i64,
    turns: i64,
    first_source: i64,
    last_solved: i64,
    bandwidth: i64,
    lines_are_columns: i32,
    is_upper: i32,
    has_unit_diagonal: i32,
    is_first_launch: i32,
}

pub(crate) fn plan(plan: &mut Plan<'_>, solve: &TriangularSolve) -> Result<()> {
    let TriangularSolve { alpha, a, b, batch_count } = *solve;
    let data_type = a.data_type();
    let (lines, are_columns) = Lines::of(a)?;
    let tiles = divide_up(a.rows, TILE);
    let kernel = Kernel::new("level2/vector_solve.hip", "VectorSolve", THREADS)
        .with("T", data_type)
        .with("TILE", TILE)
        .resident(if data_type == DataType::C64 { 1 } else { 2 });
    let whole = Arguments {
        a: lines,
        b: Vector::new(b.buffer, b.rows, b.row_step).into(),
        alpha: Factor::new(alpha, data_type),
        items: Divisor::new(batch_count),
        job_count: tiles * batch_count,
        turns: 1,
        last_solved: tiles,
        bandwidth: lines.before.max(lines.after),
        lines_are_columns: are_columns.into(),
        is_upper: (a.structure.triangle() == Some(Triangle::Upper)).into(),
        has_unit_diagonal: matches!(a.structure, Structure::Triangular(_, Diagonal::Unit)).into(),
        is_first_launch: 1,
        ..Zeroable::zeroed()
    };
    let launch = |plan: &mut Plan<'_>, arguments: Arguments| {
        plan.launch(kernel.clone(), [arguments.job_count, 1, 1], &arguments);
    };

    let is_shared = tiles > MOST_TILES_ALONE && batch_count < plan.target.units();
    let through_mailbox = |plan: &mut Plan<'_>| {
        let slots = 1 + batch_count * a.rows * (data_type.bytes() / 4) as i64;
        let mailbox = plan.scratch(DataType::I64, slots, 1)?;
        plan_zeros(plan, mailbox, slots);
        launch(plan, Arguments { mailbox: mailbox.address, ..whole });
        Ok(())
    };
    if is_shared && plan.target.hands_over && plan.scoped(through_mailbox).is_ok() {
        return Ok(());
    }
    let sources = divide_up(whole.bandwidth, TILE);
    if !is_shared || sources <= MOST_SOURCES_ALONE {
        launch(plan, Arguments { job_count: batch_count, turns: tiles, ..whole });
        return Ok(());
    }
    for tile in 0..tiles {
        // The first launch applies alpha, so it takes every tile.
        let reached = if tile == 0 { tiles } else { sources.min(tiles - tile) };
        let step = Arguments {
            job_count: reached * batch_count,
            first_tile: tile,
            first_source: tile - 1,
            last_solved: tile,
            is_first_launch: (tile == 0).into(),
            ..whole
        };
        launch(plan, step);
    }
    Ok(())
}
