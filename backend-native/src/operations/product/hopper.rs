//! Launches the main loop of `kernels/product/hopper/`: wgmma, fed by the tensor copy engine.

use blas_core::view::{Buffer, Items, Matrix};
use blas_core::{Accuracy, DataType, Result};
use bytemuck::{Pod, Zeroable};
use gpu_runtime::TensorElement;

use super::Tile;
use super::choice::Choice;
use super::problem::{Problem, Product, evenly_spread};
use super::repack::has_aligned_columns;
use crate::plan::arguments::Batch;
use crate::plan::{Instructions, Kernel, Plan, Target, Tensor, divide_up};

/// The width of the swizzle, and so of every box that is copied.
const ROW_BYTES: i64 = 128;
/// A warpgroup's results leave in chunks of this size, two at a time.
const CHUNK_BYTES: i64 = 8 << 10;
/// Room for the barriers, and to align the stages.
const SPARE_BYTES: i64 = 1024 + 256;
/// The copy engine's coordinates have 32 bits with a sign, and its strides 40.
const MOST_LINES: i64 = (1 << 31) - 1024;
const MOST_STRIDE_BYTES: i64 = (1 << 40) - 16;
/// A pointer array's entries each take a descriptor in scratch, for each of a, b and d.
const DESCRIPTOR_BYTES: i64 = 128;
/// Items this small waste most of the smallest tile, and of a block's pipeline.
const MOST_ELEMENTS_OF_SMALL_ITEM: i64 = 48 * 48;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Arguments {
    /// For a, b and d. They are filled in at the launch.
    tensor_maps: [[u64; 16]; 3],
    problem: Problem,
    stores_in_bulk: i64,
    entry_maps: [usize; 3],
    padding: [i64; 4],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct DescribeArguments {
    patterns: [[u64; 16]; 3],
    batches: [Batch; 3],
    maps: usize,
    batch_count: i64,
    padding: [i64; 5],
}

pub(super) fn suits(target: &Target, product: &Product) -> bool {
    let Product { d, batch_count, accuracy, .. } = *product;
    let has_instruction = match accuracy {
        Accuracy::Pedantic => false,
        Accuracy::Standard => product.element_bytes() < 4,
        Accuracy::FastF16 | Accuracy::FastBf16 | Accuracy::FastTf32 => {
            product.element_bytes() < 4 || product.data_type() == DataType::F32
        }
    };
    target.instructions == Instructions::Hopper
        && has_instruction
        && product.is_general()
        && [d.rows, d.columns, product.depth(), batch_count].iter().all(|&size| size <= MOST_LINES)
        && d.rows * d.columns > MOST_ELEMENTS_OF_SMALL_ITEM
}

/// Only 16-bit operands can be read with their lines contiguous.
pub(super) fn can_read(operand: &Matrix, batch_count: i64) -> bool {
    can_describe(&operand.transposed(), batch_count)
        || (operand.data_type().bytes() == 2 && can_describe(operand, batch_count))
}

fn can_describe(matrix: &Matrix, batch_count: i64) -> bool {
    let steps = 0..=MOST_STRIDE_BYTES / matrix.data_type().bytes() as i64;
    let items_fit = match matrix.buffer.items {
        Items::Strided(stride) => batch_count == 1 || steps.contains(&stride),
        Items::Pointers => true,
    };
    has_aligned_columns(matrix, batch_count)
        && matrix.column_step > 0
        && steps.contains(&matrix.column_step)
        && items_fit
}

fn is_along_lines(operand: &Matrix, batch_count: i64) -> bool {
    !can_describe(&operand.transposed(), batch_count)
}

/// A box that runs along the lines is 64 of them wide, even where the tile is narrower.
fn stored_columns(tile: &Tile, product: &Product) -> i64 {
    if is_along_lines(&product.b, product.batch_count) { tile.columns.max(64) } else { tile.columns }
}

pub(super) fn shared_bytes(tile: &Tile, product: &Product) -> i64 {
    tile.stages * (tile.rows + stored_columns(tile, product)) * ROW_BYTES
        + tile.row_teams * 2 * CHUNK_BYTES
        + SPARE_BYTES
}

/// Describes a matrix whose columns are contiguous, to be copied `box_columns` at a time.
fn describe(matrix: &Matrix, element: TensorElement, box_columns: i64, items: i64) -> Tensor {
    let (buffer, bytes) = (matrix.buffer, matrix.data_type().bytes() as i64);
    let origin = buffer.address.wrapping_add_signed((buffer.offset * bytes) as isize);
    let (address, items, stride) = match buffer.items {
        Items::Pointers => (buffer.address & !15, 1, 16),
        Items::Strided(stride) if stride == 0 || items == 1 => (origin, 1, 16),
        Items::Strided(stride) => (origin, items, stride * bytes),
    };
    Tensor {
        element,
        address,
        sizes: [matrix.rows, matrix.columns, items].map(|size| size as u64),
        strides: [matrix.column_step * bytes, stride].map(|stride| stride as u64),
        tile: [(ROW_BYTES / bytes) as u32, box_columns as u32, 1],
    }
}

/// The scratch that the descriptors of a product's pointer arrays take.
pub(super) fn descriptor_bytes(product: &Product) -> i64 {
    let has_arrays =
        [product.a, product.b, product.d].iter().any(|matrix| matrix.buffer.items == Items::Pointers);
    if has_arrays { 3 * DESCRIPTOR_BYTES * product.batch_count } else { 0 }
}

/// Gives the entries of pointer arrays descriptors like `tensors`, and says where those of each start.
fn plan_descriptors(plan: &mut Plan<'_>, product: &Product, tensors: &[Tensor]) -> Result<[usize; 3]> {
    const THREADS: i64 = 64;
    let (bytes, batch_count) = (descriptor_bytes(product), product.batch_count);
    if bytes == 0 {
        return Ok([0; 3]);
    }
    let maps = plan.scratch(DataType::I8, bytes, 1)?.address;
    let batches = [product.a, product.b, product.d].map(|Matrix { buffer, .. }| {
        Buffer { offset: buffer.offset * buffer.data_type.bytes() as i64, data_type: DataType::I8, ..buffer }
            .into()
    });
    let arguments = DescribeArguments { batches, maps, batch_count, ..Zeroable::zeroed() };
    let kernel = Kernel::new("product/hopper/describe.hip", "DescribeEntries", THREADS);
    plan.launch(kernel, [divide_up(batch_count, THREADS), tensors.len() as i64, 1], &arguments).tensors =
        tensors.to_vec();
    Ok([0, 1, 2].map(|index| maps + (index * DESCRIPTOR_BYTES * batch_count) as usize))
}

fn plain_element(data_type: DataType) -> TensorElement {
    match data_type.bytes() {
        1 => TensorElement::U8,
        2 => TensorElement::U16,
        _ => TensorElement::U32,
    }
}

pub(super) fn launch(plan: &mut Plan<'_>, product: &Product, choice: &Choice) -> Result<()> {
    let (Product { a, b, d, batch_count, .. }, tile) = (*product, choice.tile);
    let element =
        if a.data_type() == DataType::F32 { TensorElement::Tf32 } else { plain_element(a.data_type()) };
    let describe_operand = |operand: &Matrix, lines: i64| match is_along_lines(operand, batch_count) {
        true => describe(operand, element, tile.depth, batch_count),
        false => describe(&operand.transposed(), element, lines, batch_count),
    };
    let mut tensors =
        vec![describe_operand(&a, tile.rows), describe_operand(&b, tile.columns / tile.cluster)];
    // The engine writes whole runs of 16 bytes, so a column must end with one.
    let output_items = batch_count * choice.splits;
    let stores_in_bulk = can_describe(&d, output_items)
        && (product.is_partial || d.rows * d.data_type().bytes() as i64 % 16 == 0);
    if stores_in_bulk {
        tensors.push(describe(&d, plain_element(d.data_type()), 32, output_items));
    }
    let entry_maps = plan_descriptors(plan, product, &tensors)?;

    let shared_bytes = shared_bytes(&tile, product);
    let kernel = Kernel::new("product/hopper/product.hip", "HopperProduct", tile.threads)
        .with("T", product.data_type())
        .with("ROWS", tile.rows)
        .with("COLUMNS", tile.columns)
        .with("STAGES", tile.stages)
        .with("CLUSTER", tile.cluster)
        .with("A_ALONG_LINES", is_along_lines(&a, batch_count))
        .with("B_ALONG_LINES", is_along_lines(&b, batch_count))
        .with("SHARED_BYTES", shared_bytes)
        .resident(tile.resident as u32)
        .clustered(tile.cluster as u32);
    let problem = Problem::new(product, choice);
    let clusters = problem.work_end.min(plan.target.units() * tile.resident / tile.cluster).max(1);
    let arguments =
        Arguments { problem, stores_in_bulk: stores_in_bulk.into(), entry_maps, ..Zeroable::zeroed() };
    let shared_bytes = evenly_spread(plan.target, clusters * tile.cluster, shared_bytes);
    plan.launch(kernel, [clusters * tile.cluster, 1, 1], &arguments).shared_bytes(shared_bytes).tensors =
        tensors;
    Ok(())
}
