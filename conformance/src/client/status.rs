use std::fmt;

use anyhow::{Result, ensure};

/// A `hipblasStatus_t`, as some library returned it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status(pub i32);

impl Status {
    pub const SUCCESS: Self = Self(0);
    pub const NOT_INITIALIZED: Self = Self(1);
    pub const ALLOC_FAILED: Self = Self(2);
    pub const INVALID_VALUE: Self = Self(3);
    pub const NOT_SUPPORTED: Self = Self(7);
    pub const HANDLE_IS_NULLPTR: Self = Self(9);
    pub const INVALID_ENUM: Self = Self(10);

    /// The enumerators without `HIPBLAS_STATUS_`, in the order of their values.
    pub const NAMES: [&str; 12] = [
        "SUCCESS",
        "NOT_INITIALIZED",
        "ALLOC_FAILED",
        "INVALID_VALUE",
        "MAPPING_ERROR",
        "EXECUTION_FAILED",
        "INTERNAL_ERROR",
        "NOT_SUPPORTED",
        "ARCH_MISMATCH",
        "HANDLE_IS_NULLPTR",
        "INVALID_ENUM",
        "UNKNOWN",
    ];

    /// An error that names `function`, unless this is success.
    pub fn require_success(self, function: impl fmt::Display) -> Result<()> {
        ensure!(self == Self::SUCCESS, "{function} returned {self}");
        Ok(())
    }
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match usize::try_from(self.0).ok().and_then(|index| Self::NAMES.get(index)) {
            Some(name) => write!(formatter, "HIPBLAS_STATUS_{name}"),
            None => write!(formatter, "the undefined status {}", self.0),
        }
    }
}
