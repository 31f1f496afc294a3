//! Runs operations on the CPU or on a GPU.

mod cpu;
mod gpu;
mod kernels;
mod look_ahead;
mod matrix_check;

use blas_core::operation::Operation;
use blas_core::{Emulation, Error, Result, Status};
use cpu::CpuDevice;
use enum_dispatch::enum_dispatch;
pub use gpu::{GpuDevice, touches_only_the_host};
use gpu_runtime::{DeviceKind, Gpu, Rectangle, Stream};

#[enum_dispatch]
pub trait DeviceApi {
    /// `cpu`, or the runtime and the chip: `cuda: NVIDIA H100 (sm_90)`. It also names any tuning file.
    fn description(&self) -> String;

    fn gpu(&self) -> Option<&'static Gpu>;

    /// Queues an operation, and waits only for a result in host memory.
    ///
    /// # Safety
    /// Its views are valid memory of this device, and its host results valid host memory.
    unsafe fn run(&self, operation: &Operation, emulation: Emulation, stream: Stream) -> Result<()>;

    /// Copies between host and device: asynchronously on a stream, or with `None` synchronously.
    ///
    /// # Safety
    /// Every row of the rectangle is valid on both sides until the copy is done.
    unsafe fn copy(&self, rectangle: &Rectangle, stream: Option<Stream>) -> Result<()>;

    /// Reads device memory once the stream has reached this point. During a capture nothing may
    /// wait, so it reads nothing and gives `false`.
    ///
    /// # Safety
    /// The device memory is readable.
    unsafe fn read(&self, address: usize, bytes: &mut [u8], stream: Stream) -> Result<bool>;
}

#[enum_dispatch(DeviceApi)]
#[derive(Clone, Copy)]
pub enum Device {
    Cpu(CpuDevice),
    Gpu(GpuDevice),
}

impl Device {
    /// The calling thread's device, of the kind that the process uses.
    pub fn current() -> Result<Self> {
        match gpu_runtime::select_device().map_err(runtime_error)? {
            DeviceKind::Cpu => Ok(CpuDevice.into()),
            kind => Ok(GpuDevice::of(Gpu::current(kind).map_err(runtime_error)?)?.into()),
        }
    }
}

/// The status that a failure of the GPU runtime or its compiler gives.
#[cold]
pub fn runtime_error(error: gpu_runtime::Error) -> Error {
    use gpu_runtime::Error::*;
    let status = match error {
        UnknownDevice(_) | BadStream | Capturing(_) => Status::InvalidValue,
        NoDevice(_) | UnusableRuntime(_) | MissingCompiler(_) => Status::InvalidHandle,
        UnsupportedChip { .. } => Status::ArchitectureMismatch,
        Compile { .. } | BadLaunch(_) => Status::Internal,
        OutOfMemory | OutOfHostMemory => Status::OutOfMemory,
        Unsupported(_) => Status::NotImplemented,
        Runtime { .. } => Status::ExecutionFailed,
    };
    let is_announced =
        matches!(error, UnusableRuntime(_) | MissingCompiler(_) | UnsupportedChip { .. } | Compile { .. });
    Error { is_announced, ..Error::new(status, error.to_string()) }
}
