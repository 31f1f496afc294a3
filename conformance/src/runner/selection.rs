//! Which tests to run.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use blas_core::{Batching, Routine};

use super::{Body, Test};
use crate::Case;
use crate::case::{function_name, precision_name};
use crate::contract::{self, Outcome};
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Variant {
    Plain,
    Batched,
    Strided,
}

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Selection")]
pub struct Selection {
    /// Only these routines, in every form, as in gemm,gemm_ex,'tr*'
    #[arg(long, value_delimiter = ',', value_name = "NAMES")]
    pub routine: Vec<String>,
    /// Only these precisions, as in s,z,hhss
    #[arg(long = "type", value_delimiter = ',', value_name = "LETTERS")]
    pub types: Vec<String>,
    /// Only these forms
    #[arg(long, value_delimiter = ',')]
    pub variant: Vec<Variant>,
    /// Only tests whose name, as --list prints it, holds this; * and ? are wildcards
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true)]
    pub filter: Option<String>,
    /// Whole names to run and to leave out, as in 'A*:B*-C*'
    #[arg(long = "gtest_filter", value_name = "PATTERNS", allow_hyphen_values = true)]
    pub gtest_filter: Option<String>,
    /// Only cases whose operands have at most this many elements in all
    #[arg(long, value_name = "COUNT")]
    pub max_elements: Option<i64>,
    /// A fixed sample of this many cases for each routine, those that compute first
    #[arg(long, value_name = "COUNT")]
    pub sample: Option<usize>,
    /// One of several shares, as in 1/4. A routine's cases of one precision stay together
    #[arg(long, value_name = "I/N", value_parser = shard)]
    pub shard: Option<(usize, usize)>,
}

fn shard(text: &str) -> Result<(usize, usize)> {
    let (index, count) = text.split_once('/').context("write it as 1/4")?;
    let (index, count) = (index.parse()?, count.parse()?);
    ensure!((1..=count).contains(&index), "the shares are numbered from 1 to {count}");
    Ok((index - 1, count))
}

/// The share that GoogleTest's variables ask for. They count from 0.
fn shard_from_environment() -> Option<Result<(usize, usize)>> {
    let (index, count) =
        (std::env::var("GTEST_SHARD_INDEX").ok()?, std::env::var("GTEST_TOTAL_SHARDS").ok()?);
    let share = index.parse().ok().zip(count.parse().ok()).filter(|(index, count)| index < count);
    Some(share.context("GTEST_SHARD_INDEX must be a number below GTEST_TOTAL_SHARDS"))
}

/// Whether all of `text` fits a pattern, in which `*` is any text and `?` any character.
pub fn matches_glob(pattern: &str, text: &str) -> bool {
    let (pattern, text): (Vec<char>, Vec<char>) = (pattern.chars().collect(), text.chars().collect());
    let (mut at, mut read, mut last_star) = (0, 0, None);
    while read < text.len() {
        match (pattern.get(at), last_star) {
            (Some('*'), _) => (at, last_star) = (at + 1, Some((at + 1, read))),
            (Some(&wanted), _) if wanted == '?' || wanted == text[read] => (at, read) = (at + 1, read + 1),
            (_, Some((resume, from))) => (at, read, last_star) = (resume, from + 1, Some((resume, from + 1))),
            (_, None) => return false,
        }
    }
    pattern[at..].iter().all(|&character| character == '*')
}

fn routine_of(test: &Test) -> Option<&'static Routine> {
    match &test.body {
        Body::Case(case) => Some(case.call.routine),
        Body::Group(routine, _) => Some(routine),
        Body::Check(..) | Body::Skipped(_) => None,
    }
}

impl Selection {
    pub fn wants_routine(&self, routine: &Routine) -> bool {
        let plain = || function_name(routine).replace("_strided", "").replace("_batched", "");
        self.routine.is_empty()
            || self.routine.iter().any(|name| matches_glob(name, &plain()) || name == routine.row.name)
    }

    fn wants_form(&self, test: &Test) -> bool {
        let Some(routine) = routine_of(test) else {
            return self.routine.is_empty() && self.types.is_empty() && self.variant.is_empty();
        };
        let variant = match routine.batching {
            Batching::Plain => Variant::Plain,
            Batching::Pointers => Variant::Batched,
            Batching::Strided => Variant::Strided,
        };
        let has_type = |wanted: &String| {
            let name = match &test.body {
                Body::Case(case) => precision_name(&case.call),
                _ => precision_name(&blas_core::Call::new(routine)),
            };
            name == *wanted || name == wanted.repeat(name.len())
        };
        self.wants_routine(routine)
            && (self.variant.is_empty() || self.variant.contains(&variant))
            && (self.types.is_empty() || self.types.iter().any(has_type))
    }

    fn wants_name(&self, test: &Test) -> bool {
        let fits_filter = |pattern: &String| matches_glob(&format!("*{pattern}*"), &test.full_name());
        let fits_gtest = |patterns: &String| {
            let (wanted, unwanted) = patterns.split_once('-').unwrap_or((patterns, ""));
            let name = test.full_name();
            let fits = |patterns: &str| patterns.split(':').any(|pattern| matches_glob(pattern, &name));
            (wanted.is_empty() || fits(wanted)) && !fits(unwanted)
        };
        self.filter.as_ref().is_none_or(fits_filter) && self.gtest_filter.as_ref().is_none_or(fits_gtest)
    }

    pub fn apply(&self, mut tests: Vec<Test>) -> Result<Vec<Test>> {
        let is_small = |test: &Test| match (&test.body, self.max_elements) {
            (Body::Case(case), Some(most)) => case.elements() <= most,
            _ => true,
        };
        tests.retain(|test| self.wants_form(test) && is_small(test) && self.wants_name(test));
        ensure!(!tests.is_empty(), "no test fits the selection");
        if let Some(count) = self.sample {
            tests = sample(tests, count);
        }
        if let Some((share, shares)) = self.shard.map(Ok).or_else(shard_from_environment).transpose()? {
            // Cases that need the same kernels go to one process, which compiles them once.
            let mut groups = HashMap::new();
            let mut position = 0..;
            tests.retain(|test| {
                let key = match &test.body {
                    Body::Case(case) => Ok((case.call.family(), case.call.compute_type)),
                    _ => Err(position.next()),
                };
                let next = groups.len();
                *groups.entry(key).or_insert(next) % shares == share
            });
        }
        Ok(tests)
    }
}

/// Keeps `count` tests of each routine and kind. Each is ranked by its own name, so that adding a
/// case seldom changes the sample.
fn sample(tests: Vec<Test>, count: usize) -> Vec<Test> {
    let computes = |case: &Case| {
        contract::outcome(case, blas_core::PointerMode::Device) == Outcome::Computed
            && case.alpha != 0.0.into()
            && case.arrays().all(|role| case.call.span(role.slot) > 0 || case.is_null(role.slot))
    };
    let rank = |test: &Test| {
        let is_trivial = matches!(&test.body, Body::Case(case) if !computes(case));
        (is_trivial, Random::new(test.name().bytes().map(u64::from)).word())
    };
    let mut order: Vec<usize> = (0..tests.len()).collect();
    order.sort_by_cached_key(|&index| rank(&tests[index]));
    let (mut taken, mut is_kept) = (HashMap::new(), vec![true; tests.len()]);
    for index in order {
        let Some(routine) = routine_of(&tests[index]) else { continue };
        let so_far = taken.entry((routine.row.name, matches!(tests[index].body, Body::Case(_)))).or_insert(0);
        is_kept[index] = *so_far < count;
        *so_far += 1;
    }
    tests.into_iter().zip(is_kept).filter_map(|(test, is_kept)| is_kept.then_some(test)).collect()
}

#[cfg(test)]
mod tests {
    use super::matches_glob;

    #[test]
    fn globs_match_whole_texts() {
        assert!(matches_glob("*ge?m*_64", "sgemm_batched_64"));
        assert!(matches_glob("a*a*", "aa"));
        assert!(!matches_glob("gemm", "gemm_ex"));
        assert!(!matches_glob("*a*b", "ba"));
    }
}
