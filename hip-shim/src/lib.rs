//! The `hip-shim` crate.
