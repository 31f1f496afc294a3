//! Where an f32 gemm is emulated, and what its kernels compile to.

use std::collections::BTreeSet;

use backend_native::{Kernel, Target};
use blas_core::Emulation;
use conformance::kernels::kernels_of;
use kernel_check::{Job, Toolchain, compile_all, target};
use test_support::{Tool, is_full_run, require};

fn asking(chip: &str, is_eager: bool) -> Target {
    let mut target = target(chip).unwrap();
    target.emulation = Emulation { is_asked: true, is_eager };
    target
}

fn emulating_kernels(flags: &str, target: &Target) -> Vec<Kernel> {
    let mut kernels = kernels_of(&flags.parse().unwrap(), target);
    kernels.retain(|kernel| kernel.file.starts_with("gemm/emulation/"));
    kernels
}

fn is_emulated(flags: &str, target: &Target) -> bool {
    !emulating_kernels(flags, target).is_empty()
}

const LARGE: &str = "-m 8192 -n 8192 -k 8192";

#[test]
fn only_a_gemm_that_asks_is_emulated() {
    let (plain, asking) = (target("sm_90").unwrap(), asking("sm_90", true));
    for (flags, by_default, when_asked) in [
        ("-f gemm -r s", false, true),
        ("-f gemm -r c", false, true),
        ("-f gemm -r d", false, false),
        ("-f gemm_ex -r s --compute_type_gemm c32f_emulated", true, true),
        ("-f gemm_ex -r d --compute_type_gemm c64f_emulated", false, false),
        ("-f gemm_ex -r s --compute_type_gemm c32f_pedantic", false, false),
        ("-f gemm_ex -r s --compute_type_gemm c32f_fast_tf32", false, false),
    ] {
        let found = [&plain, &asking].map(|target| is_emulated(&format!("{flags} {LARGE}"), target));
        assert_eq!(found, [by_default, when_asked], "{flags}");
    }
}

#[test]
fn by_default_it_is_chosen_only_where_bf16_is_over_six_times_as_fast() {
    let chips = ["sm_90", "sm_80", "gfx950", "sm_89", "gfx90a", "gfx1100", "gfx1201"];
    let emulating = |flags: &str, is_eager| -> Vec<_> {
        chips.into_iter().filter(|chip| is_emulated(flags, &asking(chip, is_eager))).collect()
    };
    assert_eq!(emulating(&format!("-f gemm -r s {LARGE}"), false), chips[..3]);
    assert_eq!(emulating(&format!("-f gemm -r s {LARGE}"), true), chips[..5]);
    for sizes in ["-m 128 -n 128 -k 128", "-m 8192 -n 16 -k 8192", "-m 8192 -n 8192 -k 16"] {
        assert_eq!(emulating(&format!("-f gemm -r s {sizes}"), false), [""; 0], "{sizes}");
    }
}

/// A triangular C rules wgmma out, and on sm_90 the mma.sync kernel gains too little to be sure of a win.
#[test]
fn by_default_it_is_not_chosen_for_a_narrow_win() {
    let syrk = "-r s -f syrk -n 4096 -k 4096";
    assert_eq!([false, true].map(|is_eager| is_emulated(syrk, &asking("sm_90", is_eager))), [false, true]);
}

#[test]
fn level_3_and_the_solvers_gain_through_gemm() {
    for call in ["symm -m 8192 -n 8192", "trsm -m 8192 -n 8192", "syrk -n 8192 -k 8192", "getrf -n 16384"] {
        assert!(is_emulated(&format!("-r s -f {call}"), &asking("sm_80", false)), "{call}");
    }
}

#[test]
fn the_kernels_compile_and_spill_nothing_on_amd() {
    require!(Tool::Hiprtc6, Tool::Hiprtc7, Tool::Nvrtc);
    let chips = ["sm_90", "gfx942", "sm_80", "gfx950", "gfx90a", "gfx908"];
    let mut jobs = Vec::new();
    for chip in chips.into_iter().take(if is_full_run() { chips.len() } else { 2 }) {
        let target = asking(chip, true);
        let orders = (200..5000).step_by(if is_full_run() { 99 } else { 5000 });
        let calls = orders.flat_map(|n| {
            ["gemm -r s", "gemm -r c", "gemm_batched -r s"]
                .map(|call| format!("-f {call} -m {n} -n {n} -k 999"))
        });
        let kernels: BTreeSet<_> = calls.flat_map(|flags| emulating_kernels(&flags, &target)).collect();
        assert!(kernels.iter().any(|kernel| kernel.template.starts_with("Emulating")), "{chip}");
        let toolchains = Toolchain::all_for(target.chip.vendor).iter();
        for &toolchain in toolchains.filter(|&&toolchain| chip != "gfx950" || toolchain == Toolchain::Hiprtc7)
        {
            jobs.push(Job {
                toolchain,
                chip: target.chip.clone(),
                kernels: kernels.iter().cloned().collect(),
            });
        }
    }
    assert!(compile_all(jobs, 1, |outcome| outcome.faults().iter().for_each(|fault| eprintln!("{fault}"))));
}
