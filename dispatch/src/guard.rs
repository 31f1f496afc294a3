//! The edge between C and Rust: panics stop here, and failures are explained here.

use std::fmt::Display;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, PoisonError};

use blas_core::{Error, Result, Status};

/// Runs the body of the exported `function`.
#[inline]
pub fn guard<T>(function: &dyn Display, body: impl FnOnce() -> Result<T>) -> std::result::Result<T, Status> {
    catch_unwind(AssertUnwindSafe(body))
        .unwrap_or_else(|_| Err(Error::new(Status::Internal, "a fault inside the library").announced()))
        .map_err(|error| report(function, error))
}

#[cold]
fn report(function: &dyn Display, error: Error) -> Status {
    static LAST_ANNOUNCED: Mutex<String> = Mutex::new(String::new());
    // A program that keeps calling is told of a missing compiler once, not on every call.
    let is_news = || {
        let mut last = LAST_ANNOUNCED.lock().unwrap_or_else(PoisonError::into_inner);
        std::mem::replace(&mut *last, error.reason.clone()) != error.reason
    };
    if blas_core::verbose() || (error.is_announced && is_news()) {
        // A closed stderr is no reason to fail differently.
        let _ = std::io::stderr().write_all(format!("hipblas: {function}: {error}\n").as_bytes());
    }
    error.status
}
