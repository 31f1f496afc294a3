//! `libhipblas`: the exports of ABI 2 and ABI 3. An export converts its arguments, calls
//! `dispatch`, and converts the status.
//!
//! Every `unsafe` export needs what its C declaration asks for: pointers that are null or valid.

#![allow(non_snake_case)]

mod auxiliary;
mod extensions;
mod routines;
mod transfers;

use std::fmt::Display;

use blas_core::{Error, Result, Status};

/// Runs an export's body, and gives its `hipblasStatus_t`.
fn status_of(function: &dyn Display, body: impl FnOnce() -> Result<()>) -> i32 {
    dispatch::guard(function, body).map_or_else(Status::hipblas_code, |()| 0)
}

/// Stores a result for the caller.
///
/// # Safety
/// `target` is null or writable.
unsafe fn give<T>(target: *mut T, name: &str, value: T) -> Result<()> {
    if target.is_null() {
        return Err(Error::new(Status::InvalidPointer, format!("{name} must not be null")));
    }
    // SAFETY: the caller's promise.
    unsafe { target.write(value) };
    Ok(())
}
