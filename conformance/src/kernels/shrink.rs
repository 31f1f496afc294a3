//! Makes a problem small enough to check while it still launches a given kernel.

use backend_native::{Kernel, Target};
use blas_core::table::{Group, Layout, Parameter, Size, Typing};
use blas_core::{Batching, DataType, Family, Routine, Shape, Slot, Transpose};

use super::kernels_of;
use crate::Case;

/// A size is not shrunk below this, which still spans more than one wave of either width.
const SMALLEST_SIZE: i64 = 67;
const SMALLEST_BATCH: i64 = 3;

/// Sets the leading dimensions and strides from the sizes.
pub(super) fn lay_out(case: &mut Case, padding: i64) {
    case.pack();
    for role in case.arrays() {
        if role.layout == Layout::Matrix
            && matches!(case.call.shape(role.slot), Shape::Matrix { .. })
            && case.call[role.slot].inc_or_ld > 0
        {
            case.call[role.slot].inc_or_ld += if case.is_null(role.slot) { 0 } else { padding };
        }
        if case.call.routine.batching == Batching::Strided {
            case.call[role.slot].stride = case.extent(role.slot);
        }
    }
    case.call.complete();
}

/// The elements of all operands.
pub(super) fn elements(case: &Case) -> f64 {
    case.arrays().map(|role| case.extent(role.slot) as f64).sum::<f64>() * case.call.batch_count as f64
}

/// About how many multiplications and memory accesses a case takes.
pub fn work(case: &Case) -> f64 {
    let k = match case.call.family().group() {
        Group::Level1 | Group::Level2 => 1,
        Group::Level3 | Group::Solver => sizes(case).map(|size| case.call.size(size)).min().unwrap_or(1),
    };
    elements(case) * k.max(1) as f64
}

fn sizes(case: &Case) -> impl Iterator<Item = Size> + use<> {
    case.call.routine.parameters.iter().filter_map(|parameter| match parameter {
        Parameter::Size(size) => Some(*size),
        _ => None,
    })
}

/// A case like `case` that still launches `kernel`, with sizes as small as that allows.
pub fn shrunk(mut case: Case, kernel: &Kernel, target: &Target) -> Case {
    // Multiples of 16 are taken off, so that alignment stays as it was.
    let smaller = |value: i64, least: i64, part: i64| {
        let step = if value > 64 { (value / part) & !15 } else { value / part };
        (step > 0 && value - step >= least).then_some(value - step)
    };
    for part in [2, 4, 8] {
        loop {
            let mut candidates = Vec::new();
            if let Some(count) = smaller(case.call.batch_count, SMALLEST_BATCH, part) {
                candidates.push(case.clone());
                candidates[0].call.batch_count = count;
            }
            for size in sizes(&case) {
                candidates.extend(smaller(case.call.size(size), SMALLEST_SIZE, part).map(|value| {
                    let mut candidate = case.clone();
                    *candidate.call.size_mut(size) = value;
                    candidate
                }));
            }
            candidates.iter_mut().for_each(|candidate| lay_out(candidate, padding(&case)));
            candidates.sort_by(|a, b| work(a).total_cmp(&work(b)));
            match candidates.into_iter().find(|candidate| kernels_of(candidate, target).contains(kernel)) {
                Some(candidate) => case = candidate,
                None => break,
            }
        }
    }
    case
}

/// A case of about the same work, whose sizes are all equal and odd, so that it has the fewest elements.
pub(super) fn evened(case: &Case) -> Case {
    let logarithms: Vec<_> = sizes(case).map(|size| (case.call.size(size).max(1) as f64).ln()).collect();
    let mean = (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp();
    let mut even = case.clone();
    sizes(case).for_each(|size| *even.call.size_mut(size) = mean.ceil() as i64 | 1);
    lay_out(&mut even, padding(case));
    even
}

/// The same gemm with each pair of transposes, and each combination of types that has operands of the same size.
pub(super) fn gemm_siblings(case: &Case, routines: &[&'static Routine]) -> Vec<Case> {
    let (call, mut siblings) = (&case.call, Vec::new());
    if call.family() != Family::Gemm {
        return siblings;
    }
    let is_alike = |routine: &&&Routine| {
        routine.family() == Family::Gemm
            && routine.batching == call.routine.batching
            && routine.parameters.contains(&Parameter::ComputeType)
    };
    let Some(&routine) = routines.iter().find(is_alike) else { return siblings };
    let Typing::Explicit(combinations) = routine.row.typing else { return siblings };
    let operand_type = call[Slot::A].data_type;
    // Only f32 and its complex type can ask for a lower precision.
    let is_lowered = call.accuracy.is_lowered();
    let is_sibling = |other: DataType| {
        other.bytes() == operand_type.bytes() && (!is_lowered || other.real() == DataType::F32)
    };
    for types in combinations.iter().filter(|types| is_sibling(types[0])) {
        for index in 0..4 {
            let mut sibling = Case { call: Case::new(routine).call, ..case.clone() };
            sibling.call.set_explicit_types(types);
            sizes(case).for_each(|size| *sibling.call.size_mut(size) = call.size(size));
            [sibling.call.transpose_a, sibling.call.transpose_b] =
                [index / 2, index % 2].map(|bit| [Transpose::None, Transpose::Plain][bit]);
            (sibling.call.batch_count, sibling.call.accuracy) = (call.batch_count, call.accuracy);
            sibling.call.complete();
            lay_out(&mut sibling, padding(case));
            siblings.push(sibling);
        }
    }
    siblings
}

/// The unused rows below the first matrix.
fn padding(case: &Case) -> i64 {
    let below = |role: blas_core::table::OperandRole| match case.call.shape(role.slot) {
        Shape::Matrix { rows, .. } => Some(case.call[role.slot].inc_or_ld - rows),
        _ => None,
    };
    case.arrays().find_map(below).unwrap_or(0).max(0)
}
