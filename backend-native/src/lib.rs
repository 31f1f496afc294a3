//! Our own BLAS.
//!
//! A call is lowered to an operation. On the CPU, `cpu_device` runs that. For a GPU, `operations`
//! turns it into a [`Plan`] of launches of the templates in `kernels/`, and `device` runs the plan.

mod device;
mod forecast;
mod operations;
mod plan;
mod solutions;
mod tuning;

use blas_core::operation::Operation;
use blas_core::{Backend, Call, Context, Result};
pub use device::{Device, DeviceApi, GpuDevice, runtime_error, touches_only_the_host};
pub use forecast::everyday_kernels;
pub use operations::gemm::{Candidate, Costs};
pub use plan::{Instructions, KERNEL_FILES, Kernel, Launch, Plan, ScratchSpace, Setting, Step, Target};
pub use tuning::{Decision, Tuning, TuningFile, VendorBackend, known_vendor_fault, subject};

/// The native backend on one device.
#[derive(Clone, Copy)]
pub struct Native(pub Device);

impl Native {
    /// Queues the groups of a grouped gemm as one operation.
    ///
    /// # Safety
    /// As for [`Backend::run`], for each group.
    pub unsafe fn run_groups(&self, groups: &[Call], context: &Context) -> Result<()> {
        // SAFETY: the caller vouches for the operands and the stream.
        unsafe {
            self.0.run(
                &Operation::from_groups(groups),
                context.emulation,
                gpu_runtime::Stream::from_raw(context.stream),
            )
        }
    }
}

impl Backend for Native {
    fn supports(&self, _: &Call) -> bool {
        true
    }

    unsafe fn run(&self, call: &Call, context: &Context) -> Result<()> {
        if call.solution != 0 {
            solutions::require(call.solution, self.0.most_solutions())?;
        }
        // SAFETY: the caller vouches for the call's operands and stream.
        unsafe {
            self.0.run(
                &Operation::from_call(call),
                context.emulation,
                gpu_runtime::Stream::from_raw(context.stream),
            )
        }
    }
}
