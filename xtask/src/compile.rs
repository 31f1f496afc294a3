//! Building the libraries, the command and the C examples.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Result;
use test_support::{Artefact, PREBUILT_VARIABLE, c_compiler, cargo, target_dir, workspace_dir};

use crate::shell::run;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Dev,
    Release,
}

/// Builds `artefacts` and returns the folder that holds them.
pub fn build(profile: Profile, artefacts: &[Artefact]) -> Result<PathBuf> {
    let (name, folder) = match profile {
        Profile::Dev => ("dev", "debug"),
        Profile::Release => ("release", "release"),
    };
    if profile == Profile::Release || env::var_os(PREBUILT_VARIABLE).is_none() {
        let mut command = cargo();
        command.args(["build", "--profile", name]);
        for artefact in artefacts {
            command.args(["--package", artefact.package()]);
        }
        run(&mut command)?;
    }
    Ok(target_dir().join(folder))
}

/// Compiles `examples/NAME.c` into `dir`, against the library and the stand-in runtime there.
pub fn example(name: &str, dir: &Path) -> Result<PathBuf> {
    let program = dir.join(name);
    let mut compiler = c_compiler();
    compiler.args(["-O2", "-Wl,--as-needed", "-I"]).arg(workspace_dir().join("include"));
    compiler.arg(workspace_dir().join(format!("examples/{name}.c")));
    for library in [Artefact::Hipblas, Artefact::Shim] {
        compiler.arg(dir.join(library.sonames()[0]));
    }
    // RPATH, unlike RUNPATH, comes before a ROCm that LD_LIBRARY_PATH names.
    compiler.args(["-Wl,--disable-new-dtags,-rpath,$ORIGIN", "-lm", "-ldl", "-o"]);
    run(compiler.arg(&program))?;
    Ok(program)
}
