//! One harness for every routine: it makes a case's operands, calls the library, and judges all
//! that the call did.

mod data;
mod image;
mod operands;
mod storage;

use anyhow::{Context, Result, ensure};
use blas_core::table::{Access, Api, Layout};
use blas_core::{Batching, Location, PointerMode, Shape, Slot};
use gpu_runtime::Stream;
pub use image::Image;
pub use operands::{Operands, Resident};
pub use storage::{Band, Storage, Structure};

use crate::case::Abi;
use crate::client::{Device, Handle, Library, Status};
use crate::contract::{self, Outcome};
use crate::{Case, reference, vendor_faults};

/// A number that is in no enum of the API.
pub const OUTSIDE_ANY_ENUM: i64 = 999;

/// What one thread needs to run cases: a handle on a stream of its own.
pub struct Session {
    pub handle: Handle,
    pub device: Device,
    pub stream: Stream,
    /// Whether to make each call twice and demand equal bits.
    pub repeat: bool,
}

impl Session {
    pub fn new(library: &'static Library, backend: Option<&str>) -> Result<Self> {
        let device = Device::current()?;
        let (handle, stream) = (library.create_handle()?, device.create_stream()?);
        handle.set_stream(stream)?;
        backend.map_or(Ok(()), |backend| handle.set_backend(backend))?;
        Ok(Self { handle, device, stream, repeat: false })
    }

    /// Makes the call once on fresh copies of the operands, and returns what it left.
    pub fn call(&self, before: &Operands, mode: PointerMode) -> Result<(Status, Operands)> {
        let case = &before.case;
        let resident = before.upload(self.device, mode)?;
        let mut prepared = self.handle.prepare(&resident.call, case.abi)?;
        if case.null_handle {
            prepared.arguments[0] = 0;
        }
        if let Some(position) = case.bad_enum {
            prepared.arguments[1 + position] = OUTSIDE_ANY_ENUM;
        }
        self.handle.set_pointer_mode(mode)?;
        // SAFETY: the operands were sized from the call, and `collect` waits before it frees them.
        let status = unsafe { prepared.invoke() };
        Ok((status, resident.collect(self.stream)?))
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.handle.set_stream(Stream::NULL);
        // SAFETY: the stream is the session's own, which ends here.
        let _ = unsafe { self.device.destroy_stream(self.stream) };
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed {
        /// What a verbose run prints beside the test's name.
        remark: Option<String>,
    },
    Failed(String),
    Skipped(String),
}

impl From<Result<Verdict>> for Verdict {
    fn from(result: Result<Verdict>) -> Self {
        result.unwrap_or_else(|error| Self::Failed(format!("{error:#}")))
    }
}

/// Runs a case in each of its pointer modes.
pub fn run(session: &Session, case: &Case) -> Verdict {
    let mut modes = case.pointer_modes();
    modes.retain(|&mode| contract::outcome(case, mode) != Outcome::Unspecified);
    let library = session.handle.library();
    let skipped = |reason: &str| Verdict::Skipped(reason.to_owned());
    if modes.is_empty() {
        skipped("the result of this call is unspecified")
    } else if outputs_collide(case)
        && modes.iter().any(|&mode| contract::outcome(case, mode) == Outcome::Computed)
    {
        skipped("output elements share an address, so the result is unspecified")
    } else if case.abi != Abi::Three && !library.is_ours() && library.symbol("hipblasGemmEx_v2").is_err() {
        skipped("the library does not have ABI 2")
    } else if !library.is_ours() && is_beyond(library, case) {
        skipped("the library has only what hipBLAS 3.2 has")
    } else {
        vendor_faults::forbidden(session, case).unwrap_or_else(|| {
            vendor_faults::excuse_case(session, case, run_in(session, case, &modes).into())
        })
    }
}

/// Whether a case needs a function that came after hipBLAS 3.2, and that another's library lacks.
fn is_beyond(library: &Library, case: &Case) -> bool {
    let (routine, lacks) = (case.call.routine, |name: &str| library.symbol(name).is_err());
    (routine.row.api != Api::Hipblas && (case.abi != Abi::Three || lacks(&routine.symbol())))
        || (case.call.has_factor_strides() && lacks("hipblasSetBatchAlphaStride"))
}

pub fn outputs_collide(case: &Case) -> bool {
    let call = &case.call;
    case.arrays().filter(|role| role.access != Access::Read && role.layout != Layout::PerEntry).any(|role| {
        let repeats =
            matches!(call.shape(role.slot), Shape::Vector { length: 2.. }) && call[role.slot].inc_or_ld == 0;
        let is_shared =
            call.routine.batching == Batching::Strided && call.batch_count > 1 && call[role.slot].stride == 0;
        repeats || (is_shared && call.span(role.slot) > 0)
    })
}

fn run_in(session: &Session, case: &Case, modes: &[PointerMode]) -> Result<Verdict> {
    let before = Operands::new(case)?;
    let (mut accepted, mut wrote) = (None, false);
    for &mode in modes {
        let mut attempt = || {
            let (status, after) = session.call(&before, mode)?;
            if session.repeat {
                let (second_status, second) = session.call(&before, mode)?;
                ensure!(second_status == status && second == after, "a second run gave other bits");
            }
            let placed = case.call_at(mode, |_| 0);
            let mut on_device =
                case.arrays().map(|role| role.slot).filter(|&slot| placed.location(slot) == Location::Device);
            wrote |= on_device.any(|slot| before.has(slot) && before.image(slot) != after.image(slot));
            // The second mode usually gives the bits that the reference has just accepted.
            let observed = Some((contract::outcome(case, mode), status, after));
            if let Some((_, _, after)) = observed.as_ref().filter(|_| observed != accepted) {
                judge(&before, after, mode, status)?;
            }
            accepted = observed;
            Ok(())
        };
        attempt().with_context(|| format!("in {} pointer mode", format!("{mode:?}").to_lowercase()))?;
    }
    Ok(Verdict::Passed { remark: (!wrote).then(|| "no device memory changed".to_owned()) })
}

/// Judges a call's status and all that it wrote. Gives the largest error found, as a fraction of
/// the size of the terms that made it.
pub fn judge(before: &Operands, after: &Operands, mode: PointerMode, status: Status) -> Result<f64> {
    let case = &before.case;
    let outcome = contract::outcome(case, mode);
    ensure!(status == outcome.status(), "the status is {status}, but must be {}", outcome.status());
    if let Some(expected) = contract::host_info(case) {
        let info = after.image(Slot::HostInfo).get(0, 0).re;
        ensure!(info == expected.into(), "info is {info}, but must be {expected}");
    }
    let writes = matches!(outcome, Outcome::Computed | Outcome::Zeros);
    after.require_rest_unchanged(before, |slot| writes || slot == Slot::HostInfo)?;
    match outcome {
        Outcome::Computed => reference::check(before, after),
        Outcome::Zeros => {
            let results = after.image(Slot::Result);
            let wrong = (0..results.entries).find(|&entry| results.get(entry, 0) != 0.0.into());
            wrong.map_or(Ok(0.0), |entry| Err(anyhow::anyhow!("result {entry} is not zero")))
        }
        _ => Ok(0.0),
    }
}
