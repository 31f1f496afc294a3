//! Which GPU kernels a call would use. This asks the native backend's planner, and needs no GPU.

mod shrink;
mod sweep;

use std::collections::BTreeMap;

use backend_native::{Kernel, Plan, ScratchSpace, Target};
use blas_core::operation::Operation;
use blas_core::rules::{self, Verdict};
pub use shrink::{shrunk, work};
pub use sweep::Sweep;

use crate::Case;

/// The kernels that a case launches, in any of its pointer modes. A refused call has none.
pub fn kernels_of(case: &Case, target: &Target) -> Vec<Kernel> {
    let mut kernels = Vec::new();
    for mode in case.pointer_modes() {
        case.with_imagined_call(mode, |call| {
            // SAFETY: an imagined call's host factors are readable.
            if rules::check_types(call).is_err()
                || !matches!(unsafe { rules::check(call, &|_| Ok(None)) }, Ok(Verdict::Run))
            {
                return;
            }
            // SAFETY: as above.
            let operation = unsafe { Operation::from_call(call) };
            if let Ok(plan) = Plan::new(&operation, target, ScratchSpace::PROVISIONAL) {
                for launch in plan.launches() {
                    if !kernels.contains(&launch.kernel) {
                        kernels.push(launch.kernel.clone());
                    }
                }
            }
        });
    }
    kernels
}

/// Every kernel that some cases launch, each with the case that does so with the least work.
pub fn cheapest_cases(cases: impl IntoIterator<Item = Case>, target: &Target) -> BTreeMap<Kernel, Case> {
    let mut cheapest: BTreeMap<Kernel, Case> = BTreeMap::new();
    for case in cases {
        for kernel in kernels_of(&case, target) {
            let best = cheapest.entry(kernel).or_insert_with(|| case.clone());
            if work(&case) < work(best) {
                *best = case.clone();
            }
        }
    }
    cheapest
}
