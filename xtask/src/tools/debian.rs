//! Unpacks packages from Debian's `sid` and `experimental`, with a private copy of apt's state.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::shell::capture;

const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";

pub struct Archive {
    state: PathBuf,
}

impl Archive {
    /// Reads the package lists of the system's own mirror into `state`.
    pub fn open(state: &Path) -> Result<Self> {
        ensure!(cfg!(target_arch = "x86_64"), "AMD's tools are fetched for x86-64 only");
        ensure!(
            Path::new(KEYRING).exists(),
            "Debian's signing keys are missing (package debian-archive-keyring)"
        );
        let mirror = system_mirror()?;
        for dir in ["lists/partial", "cache/archives/partial", "empty"] {
            fs::create_dir_all(state.join(dir))?;
        }
        let sources = ["sid", "experimental"]
            .map(|suite| format!("deb [arch=amd64 signed-by={KEYRING}] {mirror} {suite} main\n"));
        fs::write(state.join("sources.list"), sources.concat())?;
        fs::write(state.join("status"), "")?;
        // Read after the system's settings, whose hooks would clean or refresh system folders.
        fs::write(
            state.join("apt.conf"),
            "#clear APT::Update;\n#clear Acquire::IndexTargets::deb::DEP-11;\n\
             Acquire::Languages \"none\";\nAcquire::Retries \"3\";\n",
        )?;
        let archive = Archive { state: state.to_owned() };
        capture(archive.apt_get().args(["update", "--error-on=any"]))?;
        Ok(archive)
    }

    /// Unpacks `packages`, each named as `name/suite`, into `dir`.
    pub fn unpack(&self, packages: &[&str], dir: &Path) -> Result<()> {
        let downloads = tempfile::tempdir_in(&self.state)?;
        let mut download = self.apt_get();
        capture(download.arg("download").args(packages).current_dir(&downloads))?;
        for file in fs::read_dir(&downloads)? {
            capture(Command::new("dpkg-deb").arg("-x").arg(file?.path()).arg(dir))?;
        }
        Ok(())
    }

    fn apt_get(&self) -> Command {
        let mut command = Command::new("apt-get");
        command.arg("-c").arg(self.state.join("apt.conf"));
        for (option, path) in [
            ("Dir::Etc::sourcelist", "sources.list"),
            ("Dir::Etc::sourceparts", "empty"),
            ("Dir::Etc::preferencesparts", "empty"),
            ("Dir::State::lists", "lists"),
            ("Dir::State::status", "status"),
            ("Dir::Cache", "cache"),
        ] {
            let path = self.state.join(path);
            command.arg("-o").arg(format!("{option}={}", path.display()));
        }
        command
    }
}

fn system_mirror() -> Result<String> {
    if let Ok(mirror) = std::env::var("DEBIAN_MIRROR") {
        return Ok(mirror);
    }
    let sources = capture(Command::new("apt-get").args([
        "indextargets",
        "--no-release-info",
        "--format",
        "$(REPO_URI) $(COMPONENT)",
    ]))?;
    main_archive(&sources)
        .map(str::to_owned)
        .context("apt's sources name no Debian mirror; set DEBIAN_MIRROR to the address of one")
}

/// The first source that is Debian's main archive, and not its security archive or a third party's.
fn main_archive(sources: &str) -> Option<&str> {
    sources.lines().filter_map(|line| line.strip_suffix(" main")).find(|address| {
        let address = address.trim_end_matches('/');
        address.ends_with("/debian") || address.ends_with("/debian.list")
    })
}

#[cfg(test)]
mod tests {
    use super::main_archive;

    #[test]
    fn the_main_archive_is_told_from_other_sources() {
        let others = "http://a.example/debian-security/ main\nhttp://b.example/debian/ stable\n";
        assert_eq!(main_archive(others), None);
        let all = format!("{others}http://c.example/debian/ main\n");
        assert_eq!(main_archive(&all), Some("http://c.example/debian/"));
    }
}
