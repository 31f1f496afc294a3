//! hipRTC and NVRTC. They need no GPU, and are loaded only when there is something to compile.

mod at_exit;
mod binding;

use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Instant;

use host_process::environment::variable;
use host_process::output::explain;
use host_process::sync::{Mutex, OnceLock};
use host_process::thread::run_on_new_thread;

use crate::program::{digest, options};
use crate::{Chip, Error, Program, Result, Vendor, libraries};
use binding::Binding;
pub(crate) use binding::declarations;

/// hipRTC recurses deeply, and the caller's thread may have a small stack.
const STACK_BYTES: usize = 64 << 20;
/// The host memory that must be free before a compile. It is a margin, not a measured need.
const COMPILER_HEAP_BYTES: usize = 256 << 20;
/// NVRTC 13 dropped the chips before Turing, such as the V100.
const OLDEST_CHIP_OF_NVRTC_13: u32 = 75;

/// A run-time compiler on disk.
pub struct Compiler {
    vendor: Vendor,
    path: PathBuf,
    identity: String,
    binding: OnceLock<Binding>,
}

/// What a compiler made of a [`Program`].
#[derive(Debug, Clone)]
pub struct Compiled {
    /// A code object, a cubin, or PTX for a chip newer than the compiler.
    pub code: Vec<u8>,
    pub log: String,
}

/// How to find one vendor's compiler.
struct Family {
    name: &'static str,
    file: &'static str,
    variable: &'static str,
    /// The major releases that are known to work, the newest first.
    releases: [u32; 2],
    install: &'static str,
}

fn family(vendor: Vendor) -> Family {
    match vendor {
        Vendor::Amd => Family {
            name: "hipRTC",
            file: "libhiprtc.so",
            variable: "HIPBLAS_HIPRTC_PATH",
            releases: [7, 6],
            install: "ROCm's hip-runtime-amd and comgr packages",
        },
        Vendor::Nvidia => Family {
            name: "NVRTC",
            file: "libnvrtc.so",
            variable: "HIPBLAS_NVRTC_PATH",
            releases: [13, 12],
            install: "the CUDA toolkit or `pip install nvidia-cuda-nvrtc-cu12`",
        },
    }
}

impl Compiler {
    /// The compiler that `HIPBLAS_HIPRTC_PATH` or `HIPBLAS_NVRTC_PATH` names, or else the one beside
    /// the loaded runtime or in a usual place. It is not loaded yet.
    ///
    /// A release is passed over if it has dropped `chip`, or if it is newer than the major release
    /// `runtime`, which could not load its code.
    pub fn find(vendor: Vendor, chip: Option<&Chip>, runtime: Option<u32>) -> Result<&'static Compiler> {
        static FOUND: Mutex<Vec<&'static Compiler>> = Mutex::new(Vec::new());
        let Family { name, variable: path_variable, install, .. } = family(vendor);
        let names = file_names(vendor, runtime);
        let given = variable(path_variable).map(PathBuf::from);
        let usual = given.is_none().then(|| libraries::search_folders(vendor));
        let folders = given.clone().into_iter().chain(usual.into_iter().flatten());
        let candidates =
            given.clone().filter(|path| path.is_file()).into_iter().chain(libraries::files(folders, &names));
        let mut problem = match &given {
            Some(path) => format!("there is no {name} at {}", path.display()),
            None => format!("{name}, which compiles the kernels, was not found"),
        };
        for path in candidates {
            if let Some(reason) = why_unsuitable(vendor, &path, chip, runtime) {
                problem = format!("{} cannot be used: {reason}", path.display());
                continue;
            }
            let compiler = Self::at(vendor, &path)?;
            let mut found = FOUND.lock();
            let known = found.iter().copied().find(|known| known.path == compiler.path);
            return Ok(known.unwrap_or_else(|| {
                found.push(Box::leak(Box::new(compiler)));
                found[found.len() - 1]
            }));
        }
        Err(Error::MissingCompiler(match given {
            Some(_) => format!("{problem}; correct or unset {path_variable}"),
            None => format!("{problem}; install {install}, or set {path_variable}"),
        }))
    }

    /// The compiler in a given file or folder. It is not loaded yet.
    pub fn at(vendor: Vendor, path: &Path) -> Result<Compiler> {
        let missing = |cause: &dyn std::fmt::Display| {
            Error::MissingCompiler(format!(
                "there is no {} at {}: {cause}",
                family(vendor).name,
                path.display()
            ))
        };
        let path = match path.is_dir() {
            true => libraries::files([path.to_owned()], &file_names(vendor, None))
                .next()
                .ok_or_else(|| missing(&format_args!("it holds no {}", family(vendor).file)))?,
            false => path.to_owned(),
        };
        let path = std::path::absolute(path).map_err(|error| missing(&error))?;
        let mut parts = vec![describe_file(&path).map_err(|error| missing(&error))?];
        if vendor == Vendor::Amd {
            // comgr holds the actual compiler.
            parts.extend(binding::comgr_beside(&path).and_then(|comgr| describe_file(&comgr).ok()));
        }
        let identity = digest(parts.iter().map(Vec::as_slice))[..16].to_owned();
        Ok(Compiler { vendor, path, identity, binding: OnceLock::new() })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether `HIPBLAS_HIPRTC_PATH` or `HIPBLAS_NVRTC_PATH` chooses the compiler.
    pub(crate) fn is_named_by_user(&self) -> bool {
        variable(family(self.vendor).variable).is_some()
    }

    /// A short hash that tells builds of the compiler apart, wherever they are installed.
    /// `hiprtcVersion` cannot: it is the same in ROCm 6 and 7.
    pub fn identity(&self) -> &str {
        &self.identity
    }

    /// NVRTC's major and minor release, without loading it. Its library of builtins is named after them.
    pub fn nvrtc_release(&self) -> Option<[u32; 2]> {
        let release = |path: &PathBuf| {
            let mut numbers = libraries::file_name(path).split('.').skip(2).map(str::parse);
            Some([numbers.next()?.ok()?, numbers.next()?.ok()?])
        };
        let major = libraries::file_name(&self.path).split('.').nth(2).unwrap_or_default();
        libraries::entries(self.path.parent()?, &format!("libnvrtc-builtins.so.{major}"))
            .iter()
            .filter_map(release)
            .min()
    }

    /// Loads the compiler, and checks that it can compile for a chip.
    pub fn check(&self, chip: &Chip) -> Result<()> {
        on_large_stack(|| self.target_option(self.binding()?, chip).map(drop))
    }

    pub fn compile(&self, program: &Program, chip: &Chip) -> Result<Compiled> {
        self.compile_with(program, chip, &[])
    }

    /// Compiles with further options, such as those that ask for a report.
    pub fn compile_with(&self, program: &Program, chip: &Chip, extra_options: &[&str]) -> Result<Compiled> {
        let start = Instant::now();
        let compile = |binding: &Binding| {
            let mut options = options(chip);
            options.push(self.target_option(binding, chip)?);
            options.extend(extra_options.iter().map(|&option| option.to_owned()));
            binding.compile(program, &options)
        };
        let is_exiting = at_exit::has_begun();
        let compiled = on_large_stack(|| {
            if !is_exiting {
                let compiled = self.binding().and_then(compile);
                at_exit::watch();
                return compiled;
            }
            let outcome = at_exit::in_child(|| {
                let fresh = Binding::load(self.vendor, &self.path, libraries::opener_of_fresh_copies());
                fresh.and_then(|binding| Ok(compile(&binding)?.code)).map_err(|error| error.to_string())
            });
            let code = outcome.unwrap_or_else(|error| Err(format!("the compiling process failed: {error}")));
            let failure = |log| Error::Compile { entry: program.entry.clone(), log };
            Ok(Compiled { code: code.map_err(failure)?, log: String::new() })
        })?;
        let (entry, architecture, seconds) =
            (&program.entry, &chip.architecture, start.elapsed().as_secs_f64());
        explain(format_args!(
            "compiled {entry} for {architecture} with {} in {seconds:.2} s",
            family(self.vendor).name
        ));
        Ok(compiled)
    }

    fn binding(&self) -> Result<&Binding> {
        self.binding.get_or_try_init(|| Binding::load(self.vendor, &self.path, libraries::open))
    }

    fn target_option(&self, binding: &Binding, chip: &Chip) -> Result<String> {
        binding.target_option(chip).ok_or_else(|| Error::UnsupportedChip {
            compiler: self.path.display().to_string(),
            architecture: chip.architecture.clone(),
        })
    }
}

/// The compiler's file names: for the runtime's own release, for the known ones, and with no release.
fn file_names(vendor: Vendor, runtime: Option<u32>) -> Vec<String> {
    let Family { file, releases, .. } = family(vendor);
    let versioned = runtime.into_iter().chain(releases).map(|release| format!("{file}.{release}"));
    versioned.chain([file.to_owned()]).collect()
}

/// Judges a compiler by the release in its file's name, since loading it would cost every process
/// that finds all its kernels in the cache.
fn why_unsuitable(vendor: Vendor, path: &Path, chip: Option<&Chip>, runtime: Option<u32>) -> Option<String> {
    let (release, oldest) = (*libraries::release(path).first()?, family(vendor).releases[1]);
    let is_old = |chip: &&Chip| chip.compute_capability().is_some_and(|own| own < OLDEST_CHIP_OF_NVRTC_13);
    match (runtime.filter(|&runtime| runtime < release), chip.filter(is_old)) {
        _ if release < oldest => Some(format!("its release is older than {oldest}")),
        (Some(runtime), _) => Some(format!("a driver or runtime of release {runtime} cannot load its code")),
        (_, Some(chip)) if release >= 13 => Some(format!("it no longer compiles for {}", chip.architecture)),
        _ => None,
    }
}

/// A library's length and first page, which holds its build id and the sizes of its segments.
fn describe_file(path: &Path) -> std::io::Result<Vec<u8>> {
    let file = std::fs::File::open(path)?;
    let mut description = file.metadata()?.len().to_le_bytes().to_vec();
    file.take(4096).read_to_end(&mut description)?;
    Ok(description)
}

fn on_large_stack<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    // The compilers end the process if they run out of memory, so they are not started without room.
    if !host_process::memory::has_room(COMPILER_HEAP_BYTES) {
        return Err(Error::OutOfHostMemory);
    }
    run_on_new_thread(STACK_BYTES, work).map_err(|_| Error::OutOfHostMemory)?
}
