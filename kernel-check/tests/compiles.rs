//! The kernels compile with the real compilers, for every target.

use gpu_runtime::Chip;
use kernel_check::{Job, Toolchain, compile_all, kernels_for, one_of_each_template, target};
use test_support::{Tool, is_full_run, require};

/// By default each target gets one instantiation of each template, and AMD's targets take turns
/// with hipRTC 6 and 7. A full run has every kernel, target and compiler, and resumes where an
/// earlier one stopped.
#[test]
fn kernels_compile_for_every_target() {
    require!(Tool::Hiprtc6, Tool::Hiprtc7, Tool::Nvrtc);
    let mut jobs = Vec::new();
    for (turn, name) in Chip::AMD_TARGETS.into_iter().chain(Chip::NVIDIA_TARGETS).enumerate() {
        let target = target(name).unwrap();
        let (mut kernels, mut toolchains) = (kernels_for(&target), Toolchain::all_for(target.chip.vendor));
        assert!(!kernels.is_empty(), "nothing was planned for {name}");
        if !is_full_run() {
            kernels = one_of_each_template(&kernels, turn);
            toolchains = std::slice::from_ref(&toolchains[turn % toolchains.len()]);
        }
        for &toolchain in toolchains {
            let job = Job { toolchain, chip: target.chip.clone(), kernels: kernels.clone() };
            jobs.extend(job.without_passed().unwrap().in_batches_of(Job::BATCH));
        }
    }
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    assert!(compile_all(jobs, cores, |outcome| {
        if let Err(error) = outcome.object {
            let Job { toolchain, chip, kernels } = outcome.job;
            eprintln!("{toolchain:?} fails on {} for {}: {error:#}", kernels[0].entry(), chip.architecture);
        }
    }));
}

#[test]
fn a_broken_kernel_is_found_in_its_batch() {
    require!(Tool::Nvrtc);
    let target = target("sm_80").unwrap();
    let mut kernels = conformance::kernels::kernels_of(&"-f scal -r s -n 9".parse().unwrap(), &target);
    let mut broken = kernels[0].clone();
    broken.template = "Missing";
    kernels.push(broken);
    let failures = std::sync::Mutex::new(Vec::new());
    let job = Job { toolchain: Toolchain::Nvrtc, chip: target.chip, kernels };
    assert!(!compile_all(vec![job], 1, |outcome| if outcome.object.is_err() {
        failures.lock().unwrap().extend(outcome.job.kernels.iter().map(|kernel| kernel.template));
    }));
    assert_eq!(*failures.lock().unwrap(), ["Missing"]);
}

/// hipRTC 6 would crash on it.
#[test]
fn a_chip_newer_than_the_compiler_is_refused() {
    require!(Tool::Hiprtc6);
    let chip = Chip { architecture: "gfx1153".into(), ..Chip::known("gfx1151").unwrap() };
    let error = Toolchain::Hiprtc6.compile(&chip, &[]).err().unwrap().to_string();
    assert!(error.contains("cannot compile for gfx1153"), "{error}");
}
