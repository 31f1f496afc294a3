//! The `blas-core` crate.
