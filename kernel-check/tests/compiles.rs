//! The kernels compile with the real compilers, for every target.

use gpu_runtime::Chip;
use kernel_check::{Job, Toolchain, compile_all, kernels_for, one_of_each_template, target};
use test_support::{Tool, is_full_run, require};

/// AMD's targets take turns with hipRTC 6 and 7, and by default each target gets one instantiation
/// of each template. A full run gives it every kernel, and gives that sample to the other hipRTC.
/// It resumes where an earlier run stopped.
#[test]
fn kernels_compile_for_every_target() {
    require!(Tool::Hiprtc6, Tool::Hiprtc7, Tool::Nvrtc);
    let mut jobs = Vec::new();
    let forced =
        ["gfx942+long-indices", "sm_90+long-indices", "sm_90+portable"].into_iter().filter(|_| is_full_run());
    for (turn, name) in Chip::AMD_TARGETS.into_iter().chain(Chip::NVIDIA_TARGETS).chain(forced).enumerate() {
        let target = target(name).unwrap();
        let (all, toolchains) = (kernels_for(&target), Toolchain::all_for(target.chip.vendor));
        assert!(!all.is_empty(), "nothing was planned for {name}");
        for (index, &toolchain) in toolchains.iter().enumerate() {
            let kernels = match (index == turn % toolchains.len(), is_full_run()) {
                (true, true) => all.clone(),
                (false, false) => continue,
                _ => one_of_each_template(&all, turn),
            };
            let job = Job { toolchain, chip: target.chip.clone(), kernels };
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
