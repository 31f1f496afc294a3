//! What happens to every call, whichever library it came through.

mod guard;
mod handle;
mod path;
mod transfer;

pub use guard::guard;
pub use handle::{Handle, Settings};
pub use transfer::Transfer;
