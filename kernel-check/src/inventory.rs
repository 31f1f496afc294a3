//! The kernels that plans choose for a chip.

use anyhow::{Context, Result};
use backend_native::{Kernel, Target};
use conformance::kernels::{Sweep, cheapest_cases};
use gpu_runtime::Chip;

/// Enough that a sweep with another seed finds next to nothing new.
const PROBLEMS_PER_ROUTINE: usize = 200;

/// An architecture, with any switches of `HIPBLAS_KERNELS` after a plus: `sm_90+portable`.
pub fn target(name: &str) -> Result<Target> {
    let (architecture, switches) = name.split_once('+').unwrap_or((name, ""));
    let chip =
        Chip::known(architecture).with_context(|| format!("there is no chip called {architecture}"))?;
    Ok(Target::new(chip).restricted(switches)?)
}

/// Every kernel that a sweep of the whole API launches, in order of file and template.
pub fn kernels_for(target: &Target) -> Vec<Kernel> {
    cheapest_cases(Sweep::new(0).of_everything(PROBLEMS_PER_ROUTINE), target).into_keys().collect()
}

/// One instantiation of each template. Different values of `turn` choose different ones.
pub fn one_of_each_template(kernels: &[Kernel], turn: usize) -> Vec<Kernel> {
    let templates = kernels.chunk_by(|a, b| (a.file, a.template) == (b.file, b.template));
    // A large prime, so that successive turns differ in more than their last setting.
    templates.map(|instances| instances[turn * 7919 % instances.len()].clone()).collect()
}
