//! Tests and measures a `libhipblas` through its C interface, and holds the `hipblas` command.
//!
//! A [`Case`] describes one call, and the [`client`] makes it.

mod bench;
pub mod case;
pub mod cases;
pub mod chart;
pub mod client;
pub mod commands;
pub mod contract;
pub mod harness;
pub mod kernels;
mod random;
pub mod reference;
pub mod runner;

pub use case::Case;
