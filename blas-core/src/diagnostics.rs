use std::sync::OnceLock;

/// Whether `HIPBLAS_VERBOSE` asks for explanations on stderr.
pub fn verbose() -> bool {
    static VERBOSE: OnceLock<bool> = OnceLock::new();
    *VERBOSE.get_or_init(|| {
        std::env::var_os("HIPBLAS_VERBOSE").is_some_and(|value| !value.is_empty() && value != "0")
    })
}
