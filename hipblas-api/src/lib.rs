//! The `hipblas-api` crate.
