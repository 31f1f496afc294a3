//! `hipblas bench`.

use std::ffi::OsStr;
use std::io::{Write, stdout};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, bail};

use crate::Case;
use crate::bench::report::{Conditions, Report, ReportOptions, read_results};
use crate::bench::rows::{Row, RowOptions};
use crate::bench::timing::{Bench, ContenderOptions, Method};
use crate::bench::vendor::{self, VendorOptions};
use crate::case::Settings;
use crate::client::Library;

#[derive(clap::Args)]
pub struct Options {
    /// Print the rows with their floors and flags, and time nothing
    #[arg(long)]
    list: bool,
    /// Report the rows that --tsv saved, and time nothing
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    /// The rows that this run finished before it restarted
    #[arg(long, hide = true, overrides_with = "resume")]
    resume: Option<PathBuf>,
    #[command(flatten)]
    rows: RowOptions,
    #[command(flatten)]
    contenders: ContenderOptions,
    #[command(flatten)]
    method: Method,
    #[command(flatten)]
    report: ReportOptions,
    #[command(flatten)]
    vendor: VendorOptions,
    #[command(flatten)]
    settings: Settings,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let has_case = options.settings.get("function").is_some();
    let wants_table =
        options.rows.has_source() || options.contenders.compares() || options.report.has_files();
    let is_well = match &options.results {
        Some(path) => report_saved(options, path)?,
        None if !has_case && !options.rows.has_source() => {
            bail!("there is nothing to time; pass --suite, --sweep, --row or -f")
        }
        None if options.list => list(&options.rows.rows(&options.settings)?)?,
        None if wants_table => time(options, options.rows.rows(&options.settings)?)?,
        None => time_as_vendor(options, &[vendor::case(&options.settings)?])?,
    };
    Ok(if is_well { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn time_as_vendor(options: &Options, cases: &[Case]) -> Result<bool> {
    let library = Library::open(&options.contenders.paths()?[0])?;
    options.vendor.run(library, options.contenders.backend.as_deref(), cases)
}

fn report_saved(options: &Options, path: &Path) -> Result<bool> {
    let (conditions, outcomes) = read_results(path)?;
    let name_width = outcomes.iter().map(|outcome| outcome.name().len()).max().unwrap_or(0);
    let mut report = Report::new(&options.report, conditions, name_width)?;
    report.print_heading()?;
    outcomes.into_iter().try_for_each(|outcome| report.add(outcome))?;
    report.finish()
}

fn list(rows: &[Row]) -> Result<bool> {
    for Row { number, group, label, case, floor_microseconds } in rows {
        writeln!(stdout(), "{number}\t{group}\t{label}\t{floor_microseconds:.2}\t{case}")?;
    }
    Ok(true)
}

fn time(options: &Options, mut rows: Vec<Row>) -> Result<bool> {
    let label_width = rows.iter().map(|row| row.label.len()).max().unwrap_or(0);
    let mut finished = Vec::new();
    if let Some(path) = &options.resume {
        finished = read_results(path)?.1;
        std::fs::remove_file(path)?;
        rows.retain(|row| finished.last().is_none_or(|last| row.number > last.number));
    }
    let mut method = options.method.clone();
    method.quick |= options.rows.sweep;
    let mut bench = Bench::new(&options.contenders, method, &rows)?;
    let conditions = Conditions {
        device: bench.device_description(),
        baseline: options.contenders.against.clone().unwrap_or_default(),
        are_rows_varied: options.rows.are_varied(),
    };
    let variant_width =
        bench.subject_labels().map(|label| label.len() + usize::from(!label.is_empty())).max();
    let mut report = Report::new(&options.report, conditions, label_width + variant_width.unwrap_or(0))?;
    if finished.is_empty() {
        report.print_heading()?;
    }
    finished.into_iter().try_for_each(|outcome| report.add_silently(outcome))?;
    for row in &rows {
        bench.measure(row).into_iter().try_for_each(|outcome| report.add(outcome))?;
        if !bench.is_usable() {
            // Freeing its memory would wait for the device.
            std::mem::forget(bench);
            return restart(&report);
        }
    }
    report.finish()
}

/// A device fault spoils the whole process, so a new one takes the remaining rows.
fn restart(report: &Report) -> Result<bool> {
    let (mut file, path) = tempfile::NamedTempFile::new()?.keep()?;
    file.write_all(report.to_text().as_bytes())?;
    // Unlike `env::args`, these begin with the dynamic loader if that is what was started.
    let line = std::fs::read("/proc/self/cmdline")?;
    let mut words = line.strip_suffix(&[0]).unwrap_or(&line).split(|&byte| byte == 0).map(OsStr::from_bytes);
    let mut command = Command::new(std::env::current_exe()?);
    let error = command.arg0(words.next().unwrap_or_default()).args(words).arg("--resume").arg(path).exec();
    Err(error).context("cannot restart after a device fault")
}
