//! The `rocblas-api` crate.
