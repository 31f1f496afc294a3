//! Calls a C function whose signature is known only from the table.
//!
//! Every BLAS argument is an integer, an enum or a pointer. On the 64-bit Linux ABIs each of those
//! takes one register or one 8-byte stack slot, and the caller removes them. So one call shape with
//! unused arguments at the end serves every routine.

use std::ffi::c_void;

const _: () = assert!(
    cfg!(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    "arguments are passed as 64-bit words, which is known to hold only for these targets"
);

/// More than any routine takes, the handle included.
pub const MOST_ARGUMENTS: usize = 32;

/// Calls `function` with `arguments` and returns its status.
///
/// # Safety
/// `function` is a C function that returns an `int`, and `arguments` are valid for it.
pub unsafe fn invoke(function: *const c_void, arguments: &[i64]) -> i32 {
    let mut words = [0; MOST_ARGUMENTS];
    words[..arguments.len()].copy_from_slice(arguments);
    macro_rules! word {
        ($index:literal) => {
            i64
        };
    }
    macro_rules! call_with {
        ($($index:literal)+) => {
            // SAFETY: the caller vouches for the function; the module's comment covers the shape.
            unsafe {
                let function: unsafe extern "C" fn($(word!($index)),+) -> i32 =
                    std::mem::transmute(function);
                function($(words[$index]),+)
            }
        };
    }
    call_with!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31)
}
