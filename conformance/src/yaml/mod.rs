//! Reads the YAML dialect in which hipBLAS's own test cases are written.
//!
//! Includes are pasted in (`source`), the text is parsed (`tree`), each test is expanded to records
//! (`expansion`), and a record becomes one of our tests (`meaning`).

mod expansion;
mod meaning;
mod record;
mod source;
mod tree;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::{Result, ensure};
pub use record::Record;

use crate::Case;
use crate::case::Settings;
use crate::runner::{Body, Test, quoted};

/// The most cases that a file may expand to. It is checked before any is made.
pub const MOST_CASES: u64 = 500_000;

/// The flags of a command that reads YAML cases.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct YamlOptions {
    /// Take the cases from a file in the vendor's YAML dialect; - is standard input
    #[arg(long, value_name = "FILE")]
    pub yaml: Option<PathBuf>,
    /// A further folder to look for included files in
    #[arg(long, value_name = "FOLDER", requires = "yaml")]
    pub include: Vec<PathBuf>,
}

impl YamlOptions {
    /// Visits each distinct record of the file, if one is named. An error names its file and line.
    pub fn for_each_record(&self, mut visit: impl FnMut(&Record) -> Result<()>) -> Result<()> {
        let Some(path) = &self.yaml else { return Ok(()) };
        let source = source::Source::read(path, &self.include)?;
        let (hasher, mut seen) = (RandomState::new(), HashSet::new());
        expansion::expand(&source, &tree::documents(&source)?, &mut |record| {
            if seen.insert(hasher.hash_one(&record)) { visit(&record) } else { Ok(()) }
        })?;
        ensure!(!seen.is_empty(), "{} has no tests", path.display());
        Ok(())
    }

    /// A test for each record. `overrides` replace the records' arguments.
    pub fn tests(&self, overrides: &Settings) -> Result<Vec<Test>> {
        let paths = self
            .yaml
            .iter()
            .map(|path| ("yaml", path))
            .chain(self.include.iter().map(|path| ("include", path)));
        let flags: Vec<String> =
            paths.map(|(flag, path)| format!("--{flag} {}", quoted(&path.to_string_lossy()))).collect();
        let (flags, mut tests) = (flags.join(" "), Vec::new());
        self.for_each_record(|record| record.test(overrides, &flags).map(|test| tests.push(test)))?;
        Ok(tests)
    }

    /// The distinct calls among the tests that apply.
    pub fn cases(&self, overrides: &Settings) -> Result<Vec<Case>> {
        let mut seen = HashSet::new();
        let bodies = self.tests(overrides)?.into_iter().map(|test| test.body);
        let cases = bodies.filter_map(|body| if let Body::Case(case) = body { Some(*case) } else { None });
        Ok(cases.filter(|case| seen.insert(case.to_string())).collect())
    }
}
