//! `hipblas test`.

use std::process::ExitCode;

use anyhow::{Result, ensure};

use crate::Case;
use crate::case::Settings;

#[derive(clap::Args)]
pub struct Options {
    /// Print the cases and run nothing
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    settings: Settings,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    ensure!(options.list, "cases can only be listed; pass --list");
    println!("{}", Case::from_settings(&options.settings)?);
    Ok(ExitCode::SUCCESS)
}
