//! How each operation becomes launches. An algorithm that is built on another calls its `plan`.

pub(crate) mod elementwise;
pub(crate) mod level1;

use blas_core::operation::Operation;
use blas_core::{Error, Result, Status};

use crate::plan::Plan;

pub(crate) fn plan(plan: &mut Plan<'_>, operation: &Operation) -> Result<()> {
    let missing = || Err(Error::new(Status::NotImplemented, "this operation has no GPU kernel"));
    match operation {
        Operation::Map(map) => level1::map::plan(plan, map),
        Operation::Givens(givens) => level1::givens::plan(plan, givens),
        Operation::Reduce(reduce) => level1::reduce::plan(plan, reduce),
        Operation::MatrixSum(sum) => elementwise::plan_sum(plan, sum),
        Operation::DiagonalProduct(product) => elementwise::plan_diagonal_product(plan, product),

        Operation::MatrixVector(_) => missing(),
        Operation::RankUpdate(_) => missing(),

        Operation::MatrixProduct(_) => missing(),

        Operation::TriangularSolve(_) => missing(),
        Operation::TriangularInverse(_) => missing(),
        Operation::LuFactor(_) => missing(),
        Operation::LuSolve(_) => missing(),
        Operation::LuInverse(_) => missing(),
        Operation::QrFactor(_) => missing(),
        Operation::LeastSquares(_) => missing(),
    }
}
