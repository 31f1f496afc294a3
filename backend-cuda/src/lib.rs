//! The `backend-cuda` crate.
