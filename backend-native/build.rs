//! Lists every file under `kernels/`, so that the library carries their text.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo:rerun-if-changed=kernels");
    let mut files = Vec::new();
    collect(Path::new("kernels"), &mut files)?;
    files.sort();
    let entries: String = files
        .iter()
        .map(|file| {
            let (name, path) = (file.strip_prefix("kernels").unwrap_or(file), format!("/{}", file.display()));
            format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),\n")
        })
        .collect();
    let output = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(output.join("kernel_files.rs"), format!("&[\n{entries}]"))
}

fn collect(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            collect(&path, files)?;
        } else if path.extension().is_some_and(|extension| extension == "hip") {
            files.push(path);
        }
    }
    Ok(())
}
