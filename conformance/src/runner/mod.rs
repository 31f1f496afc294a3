//! Runs tests on several threads, and reports on them.

mod junit;
mod selection;
mod watch;

use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use indicatif::{ProgressBar, ProgressStyle};
pub use junit::junit;
pub use selection::{Selection, matches_glob};

use crate::Case;
use crate::checks::Check;
use crate::client::Library;
use crate::harness::{self, Session, Verdict};

pub struct Test {
    pub suite: String,
    /// Empty for a case that goes by its flags.
    pub label: String,
    pub body: Body,
}

pub enum Body {
    Case(Box<Case>),
    /// Many small cases, made when the test runs. The first that fails ends it.
    Group(&'static blas_core::Routine, Box<dyn Fn() -> Vec<Case> + Sync>),
    /// A check written as code, and the flags that repeat it.
    Check(Check, String),
    Skipped(String),
}

impl Test {
    pub fn of_case(suite: &str, case: Case) -> Self {
        Self { suite: suite.to_owned(), label: String::new(), body: Body::Case(Box::new(case)) }
    }

    pub fn name(&self) -> String {
        match &self.body {
            Body::Case(case) if self.label.is_empty() => case.to_string(),
            _ => self.label.clone(),
        }
    }

    pub fn full_name(&self) -> String {
        format!("{}.{}", self.suite, self.name())
    }
}

/// A word as a shell takes it.
pub fn quoted(word: &str) -> String {
    let is_plain =
        word.chars().all(|character| character.is_ascii_alphanumeric() || "_-+=/.,:".contains(character));
    if is_plain { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

pub struct Record {
    pub verdict: Verdict,
    /// The command that repeats a failure.
    pub command: String,
    pub time: Duration,
}

pub struct Runner {
    pub library: &'static Library,
    pub backend: Option<String>,
    pub jobs: usize,
    pub repeat: bool,
    /// Whether to print a line for each test that passes or is skipped.
    pub verbose: bool,
    /// Tests after this many failures are skipped.
    pub most_failures: usize,
    /// How a command that repeats a test begins.
    pub command: String,
}

impl Runner {
    /// Gives a record for each test, in order.
    pub fn run(&self, tests: &[Test]) -> Result<Vec<Record>> {
        let bar = ProgressBar::new(tests.len() as u64);
        bar.set_style(ProgressStyle::with_template("{bar:40} {pos}/{len} {elapsed} {msg}")?);
        let (next, failures) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let watch = watch::Watch::start()?;
        let work = || -> Result<Vec<(usize, Record)>> {
            let mut session = Session::new(self.library, self.backend.as_deref())?;
            session.repeat = self.repeat;
            let mut records = Vec::new();
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(test) = tests.get(index) else { return Ok(records) };
                let (start, mut command) = (Instant::now(), String::new());
                let verdict = if failures.load(Ordering::Relaxed) >= self.most_failures {
                    Verdict::Skipped("too many tests have failed".to_owned())
                } else {
                    let verdict = self.run_one(&session, test, &mut |flags| {
                        command = format!("{} {flags}", self.command);
                        watch.enter(&command);
                    });
                    watch.leave();
                    self.announce(&bar, test, &verdict, &command);
                    verdict
                };
                if matches!(verdict, Verdict::Failed(_)) {
                    bar.set_message(format!("{} failed", failures.fetch_add(1, Ordering::Relaxed) + 1));
                }
                records.push((index, Record { verdict, command, time: start.elapsed() }));
                bar.inc(1);
            }
        };
        let shares: Result<Vec<_>> = std::thread::scope(|scope| {
            let workers: Vec<_> =
                (0..self.jobs.clamp(1, tests.len().max(1))).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .map(|worker| worker.join().map_err(|_| anyhow!("a worker panicked"))?)
                .collect()
        });
        bar.finish_and_clear();
        let mut records: Vec<_> = shares?.into_iter().flatten().collect();
        records.sort_by_key(|record| record.0);
        Ok(records.into_iter().map(|record| record.1).collect())
    }

    /// `starting` is told the flags of each case or check before it runs.
    fn run_one(
        &self,
        session: &Session,
        test: &Test,
        starting: &mut dyn FnMut(&dyn std::fmt::Display),
    ) -> Verdict {
        let attempt = AssertUnwindSafe(|| match &test.body {
            Body::Case(case) => {
                starting(case);
                harness::run(session, case)
            }
            Body::Group(_, cases) => {
                let verdicts = cases().into_iter().map(|case| {
                    starting(&case);
                    harness::run(session, &case)
                });
                let mut failures = verdicts.filter(|verdict| matches!(verdict, Verdict::Failed(_)));
                failures.next().unwrap_or(Verdict::Passed { remark: None })
            }
            Body::Check(check, flags) => {
                starting(flags);
                crate::vendor_faults::excuse_check(session, &test.label, check(session).into())
            }
            Body::Skipped(reason) => Verdict::Skipped(reason.clone()),
        });
        catch_unwind(attempt).unwrap_or_else(|_| Verdict::Failed("the harness panicked".to_owned()))
    }

    fn announce(&self, bar: &ProgressBar, test: &Test, verdict: &Verdict, command: &str) {
        let line = match verdict {
            Verdict::Failed(reason) if test.label.is_empty() => format!("FAILED {command}\n    {reason}"),
            Verdict::Failed(reason) => format!("FAILED {}\n    {reason}\n    {command}", test.full_name()),
            Verdict::Passed { remark: None } if self.verbose => format!("passed {}", test.full_name()),
            Verdict::Passed { remark: Some(remark) } if self.verbose => {
                format!("passed {} ({remark})", test.full_name())
            }
            Verdict::Skipped(reason) if self.verbose => format!("skipped {}: {reason}", test.full_name()),
            _ => return,
        };
        // The exit status still tells the result if nobody reads this.
        let _ = bar.suspend(|| writeln!(std::io::stdout(), "{line}"));
    }
}
