//! The project's own commands: `cargo xtask --help` lists them.

mod shell;
mod tools;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(
    bin_name = "cargo xtask",
    about = "Builds, tests and installs hipblas-rs"
)]
enum Task {
    /// Fetch the compilers, headers and programs that the tests use, into target/tools
    Tools(tools::Args),
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Tools(args) => tools::run(args),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
