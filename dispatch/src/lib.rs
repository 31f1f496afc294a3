//! The `dispatch` crate.
