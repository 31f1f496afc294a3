//! The cases reach every kernel that a plan can choose.

use std::collections::BTreeSet;

use backend_native::{Kernel, Target};
use blas_core::table::routines;
use conformance::Case;
use conformance::cases::{self, Tier};
use conformance::kernels::{Sweep, Variants, cases_by_kernel, covering_cases, work};
use kernel_check::target;
use test_support::is_full_run;

/// What the reference can check in a few seconds.
const MOST_WORK: f64 = 3e10;

fn targets() -> impl Iterator<Item = Target> {
    let names = ["sm_90", "gfx942", "sm_80", "sm_90+portable", "gfx906", "gfx1030", "gfx1100", "gfx1201"];
    names.into_iter().take(if is_full_run() { names.len() } else { 2 }).map(|name| target(name).unwrap())
}

/// Fails with a problem for each kernel that an independent sweep finds and `cases` do not reach.
fn assert_reach<Key: Ord>(cases: Vec<Case>, target: &Target, key: impl Fn(&Variants, &Kernel) -> Key) {
    let sweep = Sweep::new(1).of(routines().iter().filter(|routine| !routine.wide), 60);
    let chosen = cases_by_kernel(sweep, target);
    let variants = Variants::among(chosen.keys());
    let key = |kernel: &Kernel| key(&variants, kernel);
    let reached: BTreeSet<Key> = cases_by_kernel(cases, target).keys().map(key).collect();
    let missed = chosen.iter().filter(|(kernel, _)| !reached.contains(&key(kernel)));
    let missed: Vec<_> = missed.map(|(kernel, case)| format!("{} by {case}", kernel.entry())).collect();
    let (architecture, count) = (&target.chip.architecture, chosen.len());
    assert!(
        count > 0 && missed.is_empty(),
        "of {count} kernels for {architecture}, no case reaches these; add them to a .cases file:\n{}",
        missed.join("\n")
    );
}

#[test]
fn the_written_cases_reach_every_template() {
    let written = cases::own(&[Tier::Quick, Tier::Large], &|_| true).unwrap();
    for target in targets() {
        let cases = written.iter().map(|(_, case)| case.clone()).collect();
        assert_reach(cases, &target, |_, kernel| (kernel.file, kernel.template));
    }
}

/// These are the cases of `hipblas test --every-kernel`.
#[test]
fn the_covering_cases_reach_every_variant_and_are_small() {
    for target in targets() {
        let cases = covering_cases(&target, &|_| true);
        let large: Vec<_> = cases.iter().filter(|case| work(case) > MOST_WORK).map(Case::to_string).collect();
        assert!(large.is_empty(), "too large to check:\n{}", large.join("\n"));
        assert_reach(cases, &target, Variants::of);
    }
}
