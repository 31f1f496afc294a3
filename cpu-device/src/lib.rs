//! The `cpu-device` crate.
