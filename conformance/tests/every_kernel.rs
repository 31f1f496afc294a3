//! `hipblas test --every-kernel` on the simulator.

use test_support::{Artefact, Simulator, is_full_run, output_of};

fn passes(simulator: Simulator, switches: &str, selection: &[&str]) {
    let mut command = simulator.command(env!("CARGO_BIN_EXE_hipblas"));
    command.args(["test", "--every-kernel", "--lib"]).arg(Artefact::Hipblas.path()).args(selection);
    let report = output_of(command.env("HIPBLAS_KERNELS", switches));
    assert!(report.ends_with(" passed, 0 failed, 0 skipped\n"), "{report}");
}

#[test]
fn kernels_with_long_indices_pass() {
    let types = if is_full_run() { "s,d,c,z" } else { "z" };
    passes(
        Simulator::wave32(),
        "long-indices",
        &["--routine", "gemv,gbmv,hpmv,trmv,ger,geru,syr2,hpr2", "--type", types],
    );
}

#[test]
fn every_kernel_passes_at_both_wave_sizes() {
    let selection: &[&str] = if is_full_run() { &[] } else { &["--routine", "rotmg,asum"] };
    passes(Simulator::wave64(), "", selection);
    passes(Simulator::wave32(), "", selection);
}
