//! The way that every BLAS call takes, from its handle to a backend.

use backend_native::{DeviceApi, Native};
use blas_core::rules::{self, Verdict};
use blas_core::{Backend, Call, Operand, Result};
use gpu_runtime::Stream;

use crate::{Handle, Settings};

impl Handle {
    /// # Safety
    /// The call's pointers are null, or valid for their extents where the pointer mode places them.
    pub unsafe fn run(&self, call: &mut Call) -> Result<()> {
        let Settings { context, pointer_mode } = self.settings();
        call.pointer_mode = pointer_mode;
        let fetch = |factor: &Operand| {
            let mut bytes = [0; 16];
            let used = &mut bytes[..factor.data_type.bytes()];
            // SAFETY: the caller vouches for the factor, and `bytes` holds any element.
            unsafe {
                let was_read = self.device.read(factor.address, used, Stream(context.stream))?;
                Ok(was_read.then(|| factor.data_type.read(bytes.as_ptr())))
            }
        };
        // SAFETY: the caller's promise, and the backend runs only what the rules passed.
        unsafe {
            match rules::check(call, &fetch)? {
                Verdict::Done => Ok(()),
                Verdict::Run => Native(self.device).run(call, &context),
            }
        }
    }
}
