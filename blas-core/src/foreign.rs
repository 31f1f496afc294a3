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
    // SAFETY: the caller's promise.
    unsafe { invoke_with_all(function, &words) }
}

#[inline]
unsafe fn invoke_with_all(function: *const c_void, words: &[i64; MOST_ARGUMENTS]) -> i32 {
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

/// The arguments of a foreign call, gathered without allocating.
#[derive(Clone, Copy, Debug)]
pub struct Arguments {
    words: [i64; MOST_ARGUMENTS],
    count: usize,
}

impl Arguments {
    #[inline]
    pub fn after_handle(handle: usize) -> Self {
        let mut words = [0; MOST_ARGUMENTS];
        words[0] = handle as i64;
        Self { words, count: 1 }
    }

    #[inline]
    pub fn push(&mut self, word: i64) {
        self.words[self.count] = word;
        self.count += 1;
    }
}

impl Extend<i64> for Arguments {
    fn extend<Words: IntoIterator<Item = i64>>(&mut self, words: Words) {
        words.into_iter().for_each(|word| self.push(word));
    }
}

impl std::ops::Deref for Arguments {
    type Target = [i64];

    #[inline]
    fn deref(&self) -> &[i64] {
        &self.words[..self.count]
    }
}

/// The address of a C function that returns a status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Function(pub *const c_void);

// SAFETY: code is never written, and its library is never unloaded.
unsafe impl Send for Function {}
// SAFETY: as above.
unsafe impl Sync for Function {}

impl Function {
    /// # Safety
    /// As for [`invoke`].
    #[inline]
    pub unsafe fn call_with(self, arguments: &Arguments) -> i32 {
        // SAFETY: the caller's promise.
        unsafe { invoke_with_all(self.0, &arguments.words) }
    }

    /// # Safety
    /// As for [`invoke`].
    pub unsafe fn call(self, arguments: &[i64]) -> i32 {
        // SAFETY: the caller's promise.
        unsafe { invoke(self.0, arguments) }
    }
}
