//! `hipblas sanitize`: the cheapest case for each kernel, in many processes, under a checker.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Read, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};
use std::sync::Mutex;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use backend_native::{Kernel, Target};
use blas_core::Routine;
use gpu_runtime::Chip;

use crate::client::{Device, LibraryOptions};
use crate::harness::Verdict;
use crate::kernels::{Reaching, cheapest_cases, work};
use crate::runner::{Runner, Selection, Test};

/// What a case costs apart from its arithmetic, in the units of `work`.
const CASE_OVERHEAD: f64 = 3e6;
/// The most lines shown of a process that fails.
const MOST_LINES: usize = 40;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    library: LibraryOptions,
    /// The checker's tools
    #[arg(long, value_delimiter = ',', default_value = "memcheck,racecheck")]
    tool: Vec<String>,
    /// The checker
    #[arg(long, value_name = "PROGRAM", default_value = "compute-sanitizer")]
    checker: PathBuf,
    /// Only the kernels of these routines, as in gemm,'tr*'
    #[arg(long, value_delimiter = ',', value_name = "NAMES")]
    routine: Vec<String>,
    /// Processes to run at once [default: one for each core]
    #[arg(short, long)]
    jobs: Option<NonZeroUsize>,
    /// Print the cases for an architecture such as sm_90, with their work, and run nothing
    #[arg(long, value_name = "ARCHITECTURE")]
    list: Option<String>,
    /// Be one of the processes, and run the cases on stdin.
    #[arg(long, hide = true)]
    worker: bool,
}

/// The cases of one process.
#[derive(Clone)]
struct Share {
    switches: &'static str,
    /// The one kernel to check, if the others would take too long.
    only_for: Option<String>,
    lines: String,
    cost: f64,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let is_clean = if options.worker { options.run_cases()? } else { options.lead()? };
    Ok(if is_clean { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Options {
    fn lead(&self) -> Result<bool> {
        let chip = match &self.list {
            Some(name) => Chip::known(name).with_context(|| format!("there is no chip called {name}"))?,
            None => Device::current()?.gpu().context("this needs a GPU, or --list")?.chip().clone(),
        };
        let selection = Selection { routine: self.routine.clone(), ..Selection::default() };
        let wanted = |routine: &Routine| selection.wants_routine(routine);
        let (kernels, cases) = cheapest_cases(&Target::from_environment(chip)?, &wanted);
        ensure!(!kernels.is_empty(), "no routine fits the selection");
        println!("{} cases for {} kernels", cases.len(), kernels.len());
        if self.list.is_some() {
            let line = |Reaching { case, switches, .. }: &Reaching| {
                format!("{:.0e} HIPBLAS_KERNELS={switches} hipblas test {case}\n", work(case))
            };
            // A reader that has seen enough may close the pipe.
            let _ = std::io::stdout().write_all(cases.iter().map(line).collect::<String>().as_bytes());
            return Ok(true);
        }
        let jobs = self.jobs.or(std::thread::available_parallelism().ok()).map_or(1, usize::from);
        let (shares, mut is_clean) = (shares(&cases, jobs), true);
        for tool in &self.tool {
            is_clean &= self.check(tool, &shares, &kernels, jobs)?;
        }
        Ok(is_clean)
    }

    /// Whether every process was clean, and every kernel was seen to be loaded in one.
    fn check(&self, tool: &str, shares: &[Share], kernels: &[Kernel], jobs: usize) -> Result<bool> {
        let (start, queue) = (Instant::now(), Mutex::new(shares.iter()));
        let next = || queue.lock().expect("taking a share does not panic").next();
        let work = || std::iter::from_fn(next).map(|share| self.run_share(tool, share)).collect();
        let outputs: Result<Vec<Vec<Option<Vec<String>>>>> = std::thread::scope(|scope| {
            let workers: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
            workers.into_iter().map(|worker| worker.join().expect("a worker does not panic")).collect()
        });
        let outputs = outputs?.concat();
        let failures = outputs.iter().filter(|output| output.is_none()).count();
        let reached: BTreeSet<_> = outputs.into_iter().flatten().flatten().collect();
        let mut missed: Vec<_> = kernels.iter().map(Kernel::entry).collect();
        missed.retain(|entry| !reached.contains(entry));
        missed.iter().for_each(|entry| println!("NOT SHOWN CLEAN by {tool}: {entry}"));
        println!(
            "{tool}: {} of {} kernels clean, and {failures} of {} processes failed, in {:.0} s",
            kernels.len() - missed.len(),
            kernels.len(),
            shares.len(),
            start.elapsed().as_secs_f64()
        );
        Ok(failures == 0 && missed.is_empty())
    }

    /// The kernels that a clean process had checked. The output of any other is printed.
    fn run_share(&self, tool: &str, share: &Share) -> Result<Option<Vec<String>>> {
        let switches = format!("{},{}", std::env::var("HIPBLAS_KERNELS").unwrap_or_default(), share.switches);
        let switches = switches.trim_matches(',');
        let (mut reader, writer) = std::io::pipe()?;
        let mut command = Command::new(&self.checker);
        command.args(["--tool", tool, "--error-exitcode", "1"]);
        if let Some(entry) = &share.only_for {
            command.arg("--kernel-name").arg(format!("kernel_name={entry}"));
        }
        command.arg(std::env::current_exe()?).args(["sanitize", "--worker"]);
        if let Some(path) = &self.library.lib {
            command.arg("--lib").arg(path);
        }
        command.env("HIPBLAS_KERNELS", switches).env("HIPBLAS_VERBOSE", "1");
        command.env_remove("HIPBLAS_BACKEND").env_remove("HIPBLAS_COMPARE");
        command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer);
        let mut child =
            command.spawn().with_context(|| format!("cannot start {}", self.checker.display()))?;
        drop(command);
        // A checker that ends early is reported below.
        let _ = child.stdin.take().map(|mut stdin| stdin.write_all(share.lines.as_bytes()));
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes)?;
        let (status, output) = (child.wait()?, String::from_utf8_lossy(&bytes).into_owned());
        if status.success() {
            let loaded = output.lines().filter_map(loaded_kernel).map(str::to_owned);
            let is_checked = |entry: &String| share.only_for.as_ref().is_none_or(|only| only == entry);
            return Ok(Some(loaded.filter(is_checked).collect()));
        }
        let news = output.lines().filter(|line| loaded_kernel(line).is_none()).take(MOST_LINES);
        let news = news.collect::<Vec<_>>().join("\n");
        println!("FAILED {tool} with HIPBLAS_KERNELS={switches} ({status}):\n{news}");
        Ok(None)
    }

    fn run_cases(&self) -> Result<bool> {
        let test = |line: std::io::Result<String>| Ok(Test::of_case("sanitize", line?.parse()?));
        let tests: Vec<_> = std::io::stdin().lines().map(test).collect::<Result<_>>()?;
        let runner = Runner {
            library: self.library.open()?,
            backend: None,
            jobs: 1,
            repeat: false,
            verbose: false,
            most_failures: 1,
            command: "hipblas test".to_owned(),
        };
        Ok(runner.run(&tests)?.iter().all(|record| !matches!(record.verdict, Verdict::Failed(_))))
    }
}

/// The kernel that a line of `HIPBLAS_VERBOSE` says was compiled or taken from the cache.
fn loaded_kernel(line: &str) -> Option<&str> {
    let rest = line.strip_prefix("hipblas: compiled ").or_else(|| line.strip_prefix("hipblas: loaded "))?;
    rest.split(' ').next()
}

/// One share for each large case, and about `jobs` of even cost for the rest.
fn shares(cases: &[Reaching], jobs: usize) -> Vec<Share> {
    let cost = |reaching: &Reaching| work(&reaching.case) + CASE_OVERHEAD;
    let small = cases.iter().filter(|reaching| reaching.only_for.is_none());
    let even = small.map(cost).sum::<f64>() / jobs as f64;
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for reaching in cases {
        let key = (reaching.switches, reaching.only_for.as_ref().map(Kernel::entry));
        groups.entry(key).or_default().push(reaching);
    }
    let mut all = Vec::new();
    for ((switches, only_for), group) in groups {
        let count = (group.iter().copied().map(cost).sum::<f64>() / even).round() as usize;
        let empty = Share { switches, only_for, lines: String::new(), cost: 0.0 };
        let mut shares = vec![empty; count.clamp(1, group.len())];
        for reaching in group {
            let lightest = shares.iter_mut().min_by(|a, b| a.cost.total_cmp(&b.cost)).expect("there is one");
            lightest.lines += &format!("{}\n", reaching.case);
            lightest.cost += cost(reaching);
        }
        all.extend(shares);
    }
    // The large cases go last, when the other kernels that they launch are in the cache.
    all.sort_by_key(|share| share.only_for.is_some());
    all
}
