//! The `backend-rocm` crate.
