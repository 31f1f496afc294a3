//! The `gpu-runtime` crate.
