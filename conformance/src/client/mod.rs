//! A caller of the C interface: the loaded library, its handles, and the memory they work on.

mod device;
mod handle;
mod library;
mod status;

pub use device::{Buffer, Device};
pub use handle::{Handle, Prepared};
pub use library::{Library, LibraryOptions};
pub use status::Status;
