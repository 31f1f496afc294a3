//! Checks AMD's MMA instructions on the user's card, because we have only run them in the simulator.
//!
//! Before each such kernel's first use, it solves a small problem with a known result. If that is wrong,
//! the portable kernels serve the data type from then on. The kernel that emulates f32 on MFMA or mma.sync must
//! also meet its error bound, since each chip's matrix unit rounds in its own way.

mod example;

use std::ffi::c_void;
use std::hash::BuildHasher;
use std::iter::successors;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use blas_core::DataType::{self, Bf16, C32, C64, F16, F32, F64, I8};
use blas_core::{Result, say};
use example::Example;
use gpu_runtime::{Gpu, Stream};
use host_process::sync::{OnceLock, ProcessLocal};
use rustc_hash::FxBuildHasher;

use super::runtime_error;
use crate::operations::gemm::Trial;
use crate::plan::{Plan, Target};

/// A hash set that only grows, so that every call can search it with no lock.
#[derive(Default)]
struct Passed([OnceLock<Link>; 32]);

struct Link {
    trial: Trial,
    next: OnceLock<Link>,
}

impl Passed {
    fn chain(&self, trial: &Trial) -> &OnceLock<Link> {
        &self.0[FxBuildHasher.hash_one(trial) as usize % self.0.len()]
    }

    fn contains(&self, trial: &Trial) -> bool {
        successors(self.chain(trial).get(), |link| link.next.get()).any(|link| link.trial == *trial)
    }

    fn insert(&self, trial: &Trial) {
        let new = || Link { trial: *trial, next: OnceLock::new() };
        let mut link = self.chain(trial).get_or_init(new);
        while link.trial != *trial {
            link = link.next.get_or_init(new);
        }
    }
}

#[derive(Default)]
pub(super) struct Verdicts {
    passed: Passed,
    /// The [`bit`] of each trial that has failed.
    failed: AtomicU32,
    /// The stream that trials run on, and the [`Gpu::generation`] that made it. Their memory is its scratch, so
    /// they share that, and it is freed when device memory is short.
    stream: ProcessLocal<Option<(u64, Stream)>>,
}

/// Each type has one, and emulation another.
fn bit(trial: &Trial) -> u32 {
    let is_other =
        |&&other: &&DataType| other != trial.operands.data_type || trial.emulated_chunk().is_some();
    1 << [F16, Bf16, I8, F32, F64, C32, C64].iter().take_while(is_other).count()
}

impl Verdicts {
    /// Whether a plan may run. `execute` is given the plan of each trial that has not run yet.
    pub(super) fn allow(
        &self,
        plan: &Plan<'_>,
        gpu: &Gpu,
        execute: impl Fn(&Plan<'_>, Stream) -> Result<()>,
    ) -> Result<bool> {
        for trial in &plan.trials {
            if self.failed.load(Relaxed) & bit(trial) != 0 {
                return Ok(false);
            }
            if self.passed.contains(trial) {
                continue;
            }
            // Two threads may both try, since this compiles a kernel and holds no lock meanwhile.
            if !self.run(gpu, plan.target, trial, &execute)? {
                self.fail(trial, gpu);
                return Ok(false);
            }
            self.passed.insert(trial);
        }
        Ok(true)
    }

    fn fail(&self, trial: &Trial, gpu: &Gpu) {
        if self.failed.fetch_or(bit(trial), Relaxed) & bit(trial) == 0 {
            let chip = &gpu.chip().architecture;
            let name = trial.emulated_chunk().map_or(trial.operands.data_type.name(), |_| "emulated f32");
            say(format_args!(
                "the matrix instructions of {chip} gave a wrong {name} product, so the portable \
                 kernel takes over; please report this"
            ));
        }
    }

    fn stream(&self, gpu: &Gpu) -> gpu_runtime::Result<Stream> {
        let generation = gpu.generation()?;
        match &mut *self.stream.lock() {
            Some((made_in, stream)) if *made_in == generation => Ok(*stream),
            place => Ok(place.insert((generation, gpu.create_stream(true)?)).1),
        }
    }

    #[cold]
    fn run(
        &self,
        gpu: &Gpu,
        target: &Target,
        trial: &Trial,
        execute: impl Fn(&Plan<'_>, Stream) -> Result<()>,
    ) -> Result<bool> {
        let Example { mut bytes, offsets, expected, tolerance, roundoff } = match trial.emulated_chunk() {
            Some(chunk) => Example::of_pieces(trial, chunk),
            None => Example::of(trial),
        };
        // The caller may be capturing a graph.
        let _relaxed = gpu.activate_relaxed().map_err(runtime_error)?;
        let stream = self.stream(gpu).map_err(runtime_error)?;
        let scratch = gpu.scratch_without_counters(stream, bytes.len()).map_err(runtime_error)?;
        let (memory, host, length) = (scratch.address(), bytes.as_mut_ptr().cast::<c_void>(), bytes.len());
        // SAFETY: both sides have that length, and the stream is drained before `bytes` is used again.
        let copy = |to, from| unsafe { gpu.copy_async(to, from, length, stream) }.map_err(runtime_error);
        let queued = copy(memory, host)
            .and_then(|()| {
                execute(&trial.plan(offsets.map(|offset| memory as usize + offset), target)?, stream)
            })
            .and_then(|()| copy(host, memory));
        queued.and(gpu.synchronize(stream).map_err(runtime_error))?;

        let output_type = trial.operands.output_type;
        Ok(bytes[offsets[2]..].chunks(output_type.bytes()).zip(expected).all(|(found, expected)| {
            // SAFETY: the chunk is one element.
            (unsafe { output_type.read(found.as_ptr()) } - expected).norm()
                <= tolerance + roundoff * expected.norm()
        }))
    }
}
