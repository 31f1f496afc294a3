//! Large batches of products so small that shared memory holds their operands.

mod tiny;

use blas_core::operation::MatrixProduct;

use crate::plan::Plan;

/// Plans the product if one of these kernels suits it, and says whether it did.
pub(super) fn try_plan(plan: &mut Plan<'_>, product: &MatrixProduct) -> bool {
    tiny::try_plan(plan, product)
}
