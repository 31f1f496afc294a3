//! Tests that are code rather than cases: the auxiliary functions, inputs with known answers, and
//! operands too large to copy.

mod edge_cases;
mod emulation;
mod exponent_range;
mod grouped;
mod handles;
mod long_operands;
mod singularities;
mod transfers;
mod trial;

use anyhow::{Result, ensure};
pub use handles::{atomics_mode, math_mode, pointer_mode};
pub use transfers::Transfer;

use crate::cases::Tier;
use crate::client::Status;
use crate::harness::{Session, Verdict};
use crate::runner::{Body, Test};

pub type Check = Box<dyn Fn(&Session) -> Result<Verdict> + Sync>;

/// A check's name, and the tier that runs it.
type Listed = (String, Tier, Check);

const PASSED: Result<Verdict> = Ok(Verdict::Passed { remark: None });

/// The checks of these tiers. A larger edge case is listed as skipped, so that its absence shows.
pub fn tests(tiers: &[Tier]) -> Vec<Test> {
    let suites = [
        ("handles", handles::checks()),
        ("transfers", transfers::checks()),
        ("grouped", grouped::checks()),
        ("edge_cases", edge_cases::checks()),
        ("exponent_range", exponent_range::checks()),
        ("emulation", emulation::checks()),
        ("singularities", singularities::checks()),
        ("long_operands", long_operands::checks()),
    ];
    let mut tests = Vec::new();
    for (suite, checks) in suites {
        for (label, tier, check) in checks {
            let name = format!("{tier:?}").to_lowercase();
            let body = match tiers.contains(&tier) {
                true => Body::Check(check, format!("--tier {name} --gtest_filter={suite}.{label}")),
                false if suite == "edge_cases" && tier != Tier::Quick => {
                    Body::Skipped(format!("needs --tier {name}"))
                }
                false => continue,
            };
            tests.push(Test { suite: suite.to_owned(), label, body });
        }
    }
    tests
}

/// Calls a function and requires a status.
///
/// # Safety
/// The arguments are valid for the function, or are refused by it.
unsafe fn require_status(
    session: &Session,
    function: &str,
    arguments: &[i64],
    expected: Status,
) -> Result<()> {
    // SAFETY: the caller's promise.
    let status = unsafe { session.handle.library().invoke(function, arguments) }?;
    ensure!(status == expected, "{function}{arguments:?} returned {status}, but must return {expected}");
    Ok(())
}
