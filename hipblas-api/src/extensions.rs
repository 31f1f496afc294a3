//! What `hipblas-ext.h` declares.

use std::ffi::{CStr, c_char};

use blas_core::{Error, Status};
use dispatch::Handle;

use crate::{give, status_of};

#[unsafe(no_mangle)]
unsafe extern "C" fn hipblasExtGetDevice(handle: usize, description: *mut *const c_char) -> i32 {
    status_of(&"hipblasExtGetDevice", || {
        let handle = Handle::find(handle)?;
        // SAFETY: see the crate's comment. The text lives as long as the handle.
        unsafe { give(description, "description", handle.device_description().as_ptr()) }
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hipblasExtSetBackend(handle: usize, choice: *const c_char) -> i32 {
    status_of(&"hipblasExtSetBackend", || {
        let handle = Handle::find(handle)?;
        if choice.is_null() {
            return Err(Error::new(Status::InvalidPointer, "choice must not be null"));
        }
        // SAFETY: see the crate's comment.
        handle.set_backend(&unsafe { CStr::from_ptr(choice) }.to_string_lossy())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hipblasExtGetBackend(handle: usize, choice: *mut *const c_char) -> i32 {
    // SAFETY: see the crate's comment.
    status_of(&"hipblasExtGetBackend", || unsafe { give(choice, "choice", Handle::find(handle)?.backend()) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hipblasExtGetLastBackend(handle: usize, name: *mut *const c_char) -> i32 {
    status_of(&"hipblasExtGetLastBackend", || {
        let last = Handle::find(handle)?.last_backend();
        // SAFETY: see the crate's comment.
        unsafe { give(name, "name", last.as_ptr()) }
    })
}
