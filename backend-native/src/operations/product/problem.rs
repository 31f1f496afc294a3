//! A product in the form that the kernels take. The structs mirror `kernels/product/problem.hip`.

use blas_core::operation::MatrixProduct;
use blas_core::view::{self, Matrix, Scalar, Triangle};
use blas_core::{Accuracy, DataType, Diagonal};
use bytemuck::{Pod, Zeroable};

use super::choice::Choice;
use crate::plan::arguments::{Divisor, Factor, Strided};
use crate::plan::{Kernel, MOST_BLOCKS, Plan, Target, divide_up};

/// A band of this many rows makes the tiles that run together cover about a square.
const BAND_ROWS: i64 = 2048;

/// d = alpha a bᵀ + beta c. Both operands have a row for each of their lines of the output, and a
/// column for each step of the depth.
#[derive(Clone, Copy, Debug)]
pub(super) struct Product {
    pub alpha: Scalar,
    pub a: Matrix,
    pub b: Matrix,
    pub beta: Scalar,
    pub c: Matrix,
    pub d: Matrix,
    /// Also add alpha b aᵀ.
    pub mirrored: bool,
    pub conjugates_alpha: bool,
    /// d has an item for each split of each item's depth, and takes its sums unscaled.
    pub is_partial: bool,
    pub accuracy: Accuracy,
    pub batch_count: i64,
}

impl From<&MatrixProduct> for Product {
    /// Transposes the whole product if that makes the output's columns contiguous.
    fn from(product: &MatrixProduct) -> Self {
        let MatrixProduct { alpha, a, b, beta, c, d, mirrored, accuracy, batch_count } = *product;
        let (a, b, c, d) = if d.row_step != 1 && d.column_step == 1 {
            (b.transposed(), a, c.transposed(), d.transposed())
        } else {
            (a, b.transposed(), c, d)
        };
        let (conjugates_alpha, is_partial) = (false, false);
        Self { alpha, a, b, beta, c, d, mirrored, conjugates_alpha, is_partial, accuracy, batch_count }
    }
}

impl Product {
    pub fn depth(&self) -> i64 {
        self.a.columns
    }

    /// The operands' type.
    pub fn data_type(&self) -> DataType {
        self.a.data_type()
    }

    pub fn element_bytes(&self) -> i64 {
        self.data_type().bytes() as i64
    }

    pub fn sum_bytes(&self) -> i64 {
        self.data_type().accumulator().bytes() as i64
    }

    pub fn is_general(&self) -> bool {
        [self.a, self.b, self.d].iter().all(|matrix| matrix.structure == view::Structure::General)
    }

    pub fn is_in_place(&self) -> bool {
        let general = |matrix: Matrix| matrix.with_structure(view::Structure::General);
        general(self.c) == general(self.d)
    }
}

pub(super) fn is_triangular(matrix: &Matrix) -> bool {
    matches!(matrix.structure, view::Structure::Triangular(..))
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Structure {
    kind: i32,
    is_lower: i32,
}

impl From<view::Structure> for Structure {
    fn from(structure: view::Structure) -> Self {
        let kind = match structure {
            view::Structure::General => 0,
            view::Structure::Symmetric(_) => 1,
            view::Structure::Hermitian(_) => 2,
            view::Structure::Triangular(_, Diagonal::NonUnit) => 3,
            view::Structure::Triangular(_, Diagonal::Unit) => 4,
        };
        Self { kind, is_lower: (structure.triangle() == Some(Triangle::Lower)).into() }
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Operand {
    matrix: Strided,
    structure: Structure,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Output {
    matrices: [Strided; 2],
    factors: [Factor; 2],
    rows: i64,
    columns: i64,
    structure: Structure,
    is_narrow: i32,
    is_in_place: i32,
    conjugates_alpha: i32,
    is_partial: i32,
}

impl From<&Product> for Output {
    fn from(product: &Product) -> Self {
        let d = product.d;
        Self {
            matrices: [product.c.into(), d.into()],
            factors: [product.alpha, product.beta].map(|factor| Factor::new(factor, product.data_type())),
            rows: d.rows,
            columns: d.columns,
            structure: d.structure.into(),
            is_narrow: (d.data_type().bytes() == 2).into(),
            is_in_place: product.is_in_place().into(),
            conjugates_alpha: product.conjugates_alpha.into(),
            is_partial: product.is_partial.into(),
        }
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Problem {
    operands: [Operand; 2],
    output: Output,
    depth: i64,
    split_depth: i64,
    tiles: Divisor,
    splits: Divisor,
    band_tiles: Divisor,
    band_rows: Divisor,
    last_band_rows: Divisor,
    row_tiles: i64,
    column_tiles: i64,
    first_work: i64,
    pub work_end: i64,
    is_mirrored: i64,
}

impl Problem {
    pub fn new(product: &Product, choice: &Choice) -> Self {
        let tile_rows = choice.tile.rows * choice.tile.cluster;
        let row_tiles = divide_up(product.d.rows, tile_rows);
        let column_tiles = divide_up(product.d.columns, choice.tile.columns);
        // A triangle's tiles go in the order of their depth.
        let band_rows = match (is_triangular(&product.a), is_triangular(&product.b)) {
            (true, _) => 1,
            (_, true) => row_tiles,
            _ => (BAND_ROWS / tile_rows).clamp(1, row_tiles),
        };
        Self {
            operands: [product.a, product.b]
                .map(|matrix| Operand { matrix: matrix.into(), structure: matrix.structure.into() }),
            output: product.into(),
            depth: product.depth(),
            split_depth: choice.split_depth,
            tiles: Divisor::new(row_tiles * column_tiles),
            splits: Divisor::new(choice.splits),
            band_tiles: Divisor::new(band_rows * column_tiles),
            band_rows: Divisor::new(band_rows),
            last_band_rows: Divisor::new(row_tiles % band_rows),
            row_tiles,
            column_tiles,
            first_work: 0,
            work_end: row_tiles * column_tiles * choice.splits * product.batch_count,
            is_mirrored: product.mirrored.into(),
        }
    }
}

/// Launches a block for each tile. A loop inside the kernel would cost registers, so a huge grid takes
/// several launches.
pub(super) fn launch_over_tiles(
    plan: &mut Plan<'_>,
    kernel: Kernel,
    product: &Product,
    choice: &Choice,
    shared_bytes: i64,
) {
    let mut problem = Problem::new(product, choice);
    while problem.first_work < problem.work_end {
        let blocks = MOST_BLOCKS.min(problem.work_end - problem.first_work);
        let shared_bytes = evenly_spread(plan.target, blocks, shared_bytes);
        plan.launch(kernel.clone(), [blocks, 1, 1], &problem).shared_bytes(shared_bytes);
        problem.first_work += blocks;
    }
}

/// The shared memory to ask for. Blocks that start while an earlier kernel still runs crowd onto the
/// first units that have room, so a small grid takes enough to keep all but its fair share off a unit.
pub(super) fn evenly_spread(target: &Target, blocks: i64, shared_bytes: i64) -> usize {
    let (share, available) =
        (divide_up(blocks, target.units()), i64::from(target.chip.shared_memory_per_block));
    let is_crowded = target.overlaps_launches && share < 3;
    shared_bytes.max(if is_crowded { available / (share + 1) + 1024 } else { 0 }) as usize
}
