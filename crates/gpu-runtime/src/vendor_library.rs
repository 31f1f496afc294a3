//! A vendor's BLAS library, found and loaded at run time.

use std::ffi::c_void;
use std::path::{Path, PathBuf};

use host_process::environment::variable;
use libloading::os::unix::Library;

use crate::libraries::{files, open, search_folders};
use crate::{Vendor, loaded_library};

/// A loaded library. It is never unloaded.
#[derive(Debug)]
pub struct VendorLibrary {
    library: Library,
    path: PathBuf,
}

impl VendorLibrary {
    /// The file that the variable `path_variable` names, or one of `names` in the folder that it
    /// names. `None` if the variable is unset.
    pub fn named_by(path_variable: &str, names: &[String]) -> Option<Result<Self, String>> {
        let given = PathBuf::from(variable(path_variable)?);
        let file = if given.is_dir() {
            files([given.clone(), given.join("lib"), given.join("lib64")], names).next()
        } else {
            Some(given.clone())
        };
        let missing = || format!("{} holds no {}", given.display(), names.join(" or "));
        let opened = file.ok_or_else(missing).and_then(|file| Self::open(&file));
        Some(opened.map_err(|cause| format!("{cause} (from {path_variable})")))
    }

    /// The copy in this process whose file name starts with `prefix`.
    pub fn loaded(prefix: &str) -> Option<Result<Self, String>> {
        loaded_library(prefix).map(|path| Self::open(&path))
    }

    /// The first of `names` in `preferred`, the vendor's usual folders or the loader's path.
    pub fn search(vendor: Vendor, preferred: Option<&Path>, names: &[String]) -> Result<Self, String> {
        let folders = preferred.map(Path::to_owned).into_iter().chain(search_folders(vendor));
        let mut cause = None;
        for file in files(folders, names) {
            match Self::open(&file) {
                Ok(library) => return Ok(library),
                Err(error) => cause = cause.or(Some(error)),
            }
        }
        let by_loader = names.iter().find_map(|name| Self::open(Path::new(name)).ok());
        by_loader.ok_or_else(|| cause.unwrap_or_else(|| format!("no {} was found", names.join(" or "))))
    }

    pub fn open(path: &Path) -> Result<Self, String> {
        Ok(Self { library: open(path)?, path: path.to_owned() })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The address of a function. Older releases lack some.
    pub fn function(&self, name: &str) -> Option<*const c_void> {
        // SAFETY: only the address is taken.
        let symbol = unsafe { self.library.get::<*const c_void>(name.as_bytes()) };
        symbol.ok().map(|symbol| *symbol)
    }

    /// The address of a function that every release has.
    pub fn required_function(&self, name: &str) -> Result<*const c_void, String> {
        self.function(name).ok_or_else(|| format!("{} has no {name}", self.path.display()))
    }
}
