//! Runs plans on a GPU: allocates their scratch memory, loads their kernels and launches them.

use std::ffi::c_void;

use blas_core::operation::Operation;
use blas_core::{Emulation, Error, Location, Result, Status};
use gpu_runtime::{Gpu, Rectangle, Scratch, Stream};
use host_process::sync::{Mutex, OnceLock};

use super::kernels::Kernels;
use super::matrix_check::Verdicts;
use super::{DeviceApi, runtime_error};
use crate::plan::{Instructions, Plan, ScratchSpace, Step, Target};

#[derive(Clone, Copy)]
pub struct GpuDevice(&'static State);

struct State {
    gpu: &'static Gpu,
    target: Target,
    /// The same for each other setting of emulation that a handle can have.
    emulating: [OnceLock<Target>; 3],
    /// The target without MMA instructions, used if they fail the check in `matrix_check`.
    fallback: Target,
    verdicts: Verdicts,
    kernels: Kernels,
}

impl GpuDevice {
    pub(super) fn of(gpu: &'static Gpu) -> Result<Self> {
        static DEVICES: Mutex<Vec<GpuDevice>> = Mutex::new(Vec::new());
        // On HIP the first answer allocates, and device memory may be short by the first call.
        // A failure here is reported by that call.
        let _ = gpu.generation();
        let mut devices = DEVICES.lock();
        if let Some(device) = devices.iter().find(|device| std::ptr::eq(device.0.gpu, gpu)) {
            return Ok(*device);
        }
        let mut target = Target::from_environment(gpu.chip().clone())?;
        target.nvrtc_release = gpu.compiler().ok().and_then(|compiler| compiler.nvrtc_release());
        target.emulation = Emulation::default();
        let fallback = Target { instructions: Instructions::Portable, ..target.untuned() };
        let (emulating, verdicts, kernels) = (Default::default(), Verdicts::default(), Kernels::new(gpu));
        let device = Self(Box::leak(Box::new(State { gpu, target, emulating, fallback, verdicts, kernels })));
        devices.push(device);
        Ok(device)
    }

    pub fn target(&self) -> &'static Target {
        &self.0.target
    }

    fn target_with(&self, emulation: Emulation) -> &'static Target {
        let State { target, emulating, .. } = self.0;
        match usize::from(emulation.is_asked) + 2 * usize::from(emulation.is_eager) {
            0 => target,
            setting => emulating[setting - 1].get_or_init(|| Target { emulation, ..target.clone() }),
        }
    }

    /// Plans an operation with as much scratch as can be allocated.
    ///
    /// The plan is first made on placeholder addresses, to learn how much it needs. So its choices
    /// do not depend on what earlier calls left allocated.
    fn plan<'a>(
        &self,
        operation: &Operation,
        target: &'a Target,
        stream: Stream,
    ) -> Result<(Plan<'a>, Option<Scratch<'static>>)> {
        let gpu = self.0.gpu;
        let mut space = ScratchSpace::PROVISIONAL;
        loop {
            let plan = Plan::new(operation, target, space)?;
            let avoids_scratch = (plan.steps().len() > 1 || plan.scratch_needed().is_some())
                && gpu.should_avoid_scratch(stream).map_err(runtime_error)?;
            let Some(needed) = plan.scratch_needed() else { return Ok((plan, None)) };
            if avoids_scratch && let Ok(plan) = Plan::new(operation, target, ScratchSpace::NONE) {
                return Ok((plan, None));
            }
            let scratch = match target.has_inter_block_sync {
                true => gpu.scratch(stream, needed),
                false => gpu.scratch_without_counters(stream, needed),
            };
            match scratch {
                Ok(scratch) => {
                    (space.address, space.counters) =
                        (scratch.address() as usize, scratch.counters() as usize);
                    return Ok((Plan::new(operation, target, space)?, Some(scratch)));
                }
                Err(gpu_runtime::Error::OutOfMemory) if needed > 0 => space.bytes = needed / 4,
                Err(gpu_runtime::Error::OutOfMemory) if space.counters != 0 => space.counters = 0,
                Err(error) => return Err(runtime_error(error)),
            }
        }
    }

    /// # Safety
    /// The plan's operands and scratch are valid, and `generation` is the device's current one.
    unsafe fn execute(
        &self,
        plan: &Plan<'_>,
        operation: &Operation,
        stream: Stream,
        generation: u64,
    ) -> Result<()> {
        let gpu = self.0.gpu;
        let waits = plan.steps().iter().any(|step| matches!(step, Step::Download { .. }));
        if waits && gpu.is_capturing(stream).map_err(runtime_error)? {
            let reason = "result is in host memory, which cannot be waited for during a graph capture: \
                          set the device pointer mode";
            return Err(Error::new(Status::InvalidValue, reason));
        }
        // Everything is loaded first, so that a failed compile leaves the operands as they were.
        let mut functions = self.0.kernels.functions(plan, operation, generation)?.into_iter();
        for step in plan.steps() {
            let outcome = match step {
                Step::Launch(launch) => match functions.next() {
                    // SAFETY: the plan keeps within the operands, which the caller vouches for.
                    Some(function) if !launch.geometry.grid.contains(&0) => unsafe {
                        let arguments = launch.encoded_arguments(gpu).map_err(runtime_error)?;
                        gpu.launch(function, &launch.geometry, stream, &arguments)
                    },
                    _ => Ok(()),
                },
                // SAFETY: as above.
                &Step::Download { from, to, bytes } => unsafe {
                    gpu.copy_async(to as *mut c_void, from as *const c_void, bytes, stream)
                },
            };
            outcome.map_err(runtime_error)?;
        }
        if waits { gpu.synchronize(stream).map_err(runtime_error) } else { Ok(()) }
    }

    /// Runs an operation as planned for a variant of this device's target, such as one with another tuning.
    ///
    /// # Safety
    /// As for [`DeviceApi::run`], and the target asks for nothing that the chip lacks.
    pub unsafe fn run_for(&self, operation: &Operation, target: &Target, stream: Stream) -> Result<()> {
        if touches_only_the_host(operation) {
            // SAFETY: the caller's promise.
            return unsafe { cpu_device::run(operation) };
        }
        let _active = self.0.gpu.activate().map_err(runtime_error)?;
        let State { gpu, fallback, verdicts, .. } = self.0;
        let generation = gpu.generation().map_err(runtime_error)?;
        // SAFETY: a trial's operands are its own, and it takes no scratch.
        let execute =
            |trial: &Plan<'_>, stream| unsafe { self.execute(trial, operation, stream, generation) };
        let (mut plan, mut _scratch) = self.plan(operation, target, stream)?;
        if !verdicts.allow(&plan, gpu, execute)? {
            _scratch = None;
            (plan, _scratch) = self.plan(operation, fallback, stream)?;
        }
        // SAFETY: the caller's promise.
        unsafe { self.execute(&plan, operation, stream, generation) }
    }
}

impl DeviceApi for GpuDevice {
    fn description(&self) -> String {
        let (gpu, chip) = (self.0.gpu, &self.0.target.chip);
        let tuned = self.0.target.tuning_path().map(|path| format!(", tuned by {}", path.display()));
        format!("{}: {} ({}){}", gpu.kind(), chip.name, chip.architecture, tuned.unwrap_or_default())
    }

    fn gpu(&self) -> Option<&'static Gpu> {
        Some(self.0.gpu)
    }

    unsafe fn run(&self, operation: &Operation, emulation: Emulation, stream: Stream) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { self.run_for(operation, self.target_with(emulation), stream) }
    }

    unsafe fn copy(&self, rectangle: &Rectangle, stream: Option<Stream>) -> Result<()> {
        // SAFETY: the caller's promise.
        let outcome = unsafe {
            match stream {
                Some(stream) => self.0.gpu.copy_2d_async(rectangle, stream),
                None => self.0.gpu.copy_2d(rectangle),
            }
        };
        outcome.map_err(runtime_error)
    }

    unsafe fn read(&self, address: usize, bytes: &mut [u8], stream: Stream) -> Result<bool> {
        let gpu = self.0.gpu;
        if gpu.is_capturing(stream).map_err(runtime_error)? {
            return Ok(false);
        }
        // SAFETY: the caller's promise; the copy ends before `bytes` is given back.
        let copied = unsafe {
            gpu.copy_async(bytes.as_mut_ptr().cast(), address as *const c_void, bytes.len(), stream)
        };
        copied.and_then(|()| gpu.synchronize(stream)).map(|()| true).map_err(runtime_error)
    }
}

/// Whether all that an operation reads and writes is in host memory. It then runs on the CPU.
pub fn touches_only_the_host(operation: &Operation) -> bool {
    match operation {
        Operation::Givens(givens) => givens.location == Location::Host,
        Operation::Reduce(reduce) => reduce.x.length == 0 && reduce.result_location == Location::Host,
        _ => false,
    }
}
