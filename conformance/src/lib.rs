//! Tests and measures a `libhipblas` through its C interface, and holds the `hipblas` command.
//!
//! A [`Case`] describes one call, and the [`client`] makes it.

mod bench;
pub mod case;
pub mod chart;
pub mod client;
pub mod commands;
pub mod kernels;

pub use case::Case;
