//! Matrix × vector, rank updates, and triangular solves with one right-hand side.

mod lines;
pub(crate) mod matrix_vector;
pub(crate) mod rank_update;
mod teams;
pub(crate) mod vector_solve;

/// The least power of two that is at least `count`.
fn power_of_two(count: i64) -> i64 {
    (count.max(1) as u64).next_power_of_two() as i64
}

// EXPERIMENT
pub(crate) fn tune(name: &str, default: i64) -> i64 {
    std::env::var(name).ok().and_then(|value| value.parse().ok()).unwrap_or(default)
}
