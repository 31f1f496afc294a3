//! What `hipblas-ext.h` declares.

use std::ffi::c_char;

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
