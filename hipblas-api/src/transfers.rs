//! Set and Get, of vectors and matrices. The runtimes tell the direction from the addresses.

use std::ffi::c_void;

use dispatch::Transfer;

use crate::status_of;

macro_rules! transfer_exports {
    ($($vector:ident, $matrix:ident $(, $stream:ident)?;)+) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $vector(
            n: i32, element_bytes: i32, x: *const c_void, incx: i32, y: *mut c_void, incy: i32,
            $($stream: *mut c_void)?
        ) -> i32 {
            let transfer = Transfer::vector(n.into(), element_bytes.into(), (x, incx.into()), (y, incy.into()));
            // SAFETY: see the crate's comment.
            status_of(&stringify!($vector), || unsafe { transfer.run(None$(.or(Some($stream)))?) })
        }

        #[unsafe(no_mangle)]
        unsafe extern "C" fn $matrix(
            rows: i32, columns: i32, element_bytes: i32, a: *const c_void, lda: i32, b: *mut c_void, ldb: i32,
            $($stream: *mut c_void)?
        ) -> i32 {
            let transfer =
                Transfer::matrix(rows.into(), columns.into(), element_bytes.into(), (a, lda.into()), (b, ldb.into()));
            // SAFETY: see the crate's comment.
            status_of(&stringify!($matrix), || unsafe { transfer.run(None$(.or(Some($stream)))?) })
        }
    )+};
}

transfer_exports! {
    hipblasSetVector, hipblasSetMatrix;
    hipblasGetVector, hipblasGetMatrix;
    hipblasSetVectorAsync, hipblasSetMatrixAsync, stream;
    hipblasGetVectorAsync, hipblasGetMatrixAsync, stream;
}
