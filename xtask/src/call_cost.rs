//! `cargo xtask call-cost`: the host time that libhipblas adds in front of a backend.

use std::process::Command;

use anyhow::Result;
use test_support::{Artefact, c_compiler, target_dir, workspace_dir};

use crate::compile::{self, Profile};
use crate::{files, shell};

pub fn run() -> Result<()> {
    let library = compile::build(Profile::Release, &[Artefact::Hipblas])?.join(Artefact::Hipblas.file_name());
    let (sources, folder) = (workspace_dir().join("xtask/call-cost"), target_dir().join("call-cost"));
    files::empty_dir(&folder)?;
    let (idle, program) = (folder.join("libidle.so"), folder.join("call-cost"));
    shell::run(
        c_compiler().args(["-O2", "-shared", "-fPIC", "-o"]).arg(&idle).arg(sources.join("idle_rocblas.c")),
    )?;
    shell::run(c_compiler().args(["-O2", "-o"]).arg(&program).arg(sources.join("main.c")).arg("-ldl"))?;
    let mut command = Command::new(program);
    command.env("HIPBLAS_DEVICE", "cpu").env("HIPBLAS_BACKEND", "rocblas").env("HIPBLAS_ROCBLAS_PATH", idle);
    shell::run(command.env_remove("HIPBLAS_COMPARE").env_remove("ROCBLAS_LAYER").arg(library))
}
