//! gemm, and the symmetric, Hermitian and triangular matrix products.
//!
//! This file reduces an operation to one or two [`Problem`]s. The `selector` asks each of the `families` of
//! kernels for its candidates, and launches the cheapest.

mod candidate;
mod costs;
mod families;
pub(crate) mod geam_ex;
pub(crate) mod grouped;
mod in_place;
mod memo;
mod persistent_scheduler;
mod problem;
mod reduction;
mod repack;
mod selector;
mod shortlist;
mod tile_scheduler;
mod tiled_cost;
mod tiles;
mod tiling;
mod trial;
pub(crate) mod wide;

use blas_core::operation::Gemm;
use blas_core::view::{Scalar, Structure};
use blas_core::{Accuracy, DataType, Result};
pub use candidate::Candidate;
pub use costs::Costs;
pub(crate) use families::emulated::PIECES;
use problem::Problem;
pub(crate) use selector::{Key, Selections};
pub use trial::Trial;

use crate::plan::{Plan, Target};

/// Takes dense views with any strides. It succeeds with no scratch memory, only more slowly.
pub(crate) fn plan(plan: &mut Plan<'_>, gemm: &Gemm) -> Result<()> {
    if gemm.d.rows == 0 || gemm.d.columns == 0 || gemm.batch_count == 0 {
        return Ok(());
    }
    let problem = Problem { accuracy: accuracy(gemm, plan.true_target), ..Problem::from(gemm) };
    if problem.alpha == Scalar::ZERO || problem.k() == 0 {
        reduction::plan_scaling(plan, &problem);
        Ok(())
    } else if in_place::may_overwrite_operand(&problem) {
        in_place::plan(plan, &problem)
    } else if problem.mirrored && matches!(problem.d.structure, Structure::Hermitian(_)) {
        // The two halves of her2k have different factors, so they cannot share their accumulators.
        let first = Problem { mirrored: false, ..problem };
        let (a, b) = (first.b.conjugated_if(true), first.a.conjugated_if(true));
        selector::plan(plan, &first)?;
        selector::plan(
            plan,
            &Problem { a, b, beta: Scalar::ONE, c: first.d, conjugates_alpha: true, ..first },
        )
    } else {
        selector::plan(plan, &problem)
    }
}

/// The environment can ask for emulation on behalf of every plain f32 gemm that does not name its solution.
fn accuracy(gemm: &Gemm, target: &Target) -> Accuracy {
    let is_plain = gemm.accuracy == Accuracy::Standard && gemm.solution == 0;
    match target.emulation.is_asked && is_plain && gemm.a.data_type().real() == DataType::F32 {
        true => Accuracy::Emulated,
        false => gemm.accuracy,
    }
}
