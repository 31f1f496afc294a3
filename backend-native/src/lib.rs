//! The `backend-native` crate.
