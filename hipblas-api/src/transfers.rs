//! Set and Get, of vectors and matrices.

use crate::status_of;

dispatch::transfer_exports! {
    status_of, i32:
    hipblasSetVector, hipblasSetMatrix;
    hipblasGetVector, hipblasGetMatrix;
    hipblasSetVectorAsync, hipblasSetMatrixAsync, stream;
    hipblasGetVectorAsync, hipblasGetMatrixAsync, stream;
}
