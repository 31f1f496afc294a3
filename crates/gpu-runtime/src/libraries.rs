//! Finds vendor libraries: among those loaded, and on disk without loading them.

use std::ffi::{CStr, CString, OsStr, c_int, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use host_process::environment::variable;
use host_process::sync::{ForkDelay, Mutex};
use libloading::os::unix::{Library, RTLD_LOCAL, RTLD_NOW};

use crate::Vendor;

/// The file names of the libraries that [`open`] brought into the process.
static OPENED_HERE: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// The path of a library in this process whose file name starts with `prefix`.
///
/// Unlike `dlsym` or `RTLD_NOLOAD`, this finds a copy opened locally or under any version suffix.
pub fn loaded_library(prefix: &str) -> Option<PathBuf> {
    struct Search<'a> {
        prefix: &'a str,
        found: Option<PathBuf>,
    }
    unsafe extern "C" fn visit(info: *mut libc::dl_phdr_info, _: usize, data: *mut c_void) -> c_int {
        // SAFETY: the loader passes a valid record, and `data` is the `Search` below.
        let (name, search) = unsafe { ((*info).dlpi_name, &mut *data.cast::<Search>()) };
        if name.is_null() {
            return 0;
        }
        // SAFETY: a record's name is a C string.
        let path = Path::new(OsStr::from_bytes(unsafe { CStr::from_ptr(name) }.to_bytes()));
        if file_name(path).starts_with(search.prefix) {
            search.found = Some(path.to_owned());
        }
        search.found.is_some().into()
    }
    let mut search = Search { prefix, found: None };
    // glibc holds a lock during the walk, and does not release it in a forked child.
    let _delay = ForkDelay::begin();
    // SAFETY: `visit` matches the callback's type, and `search` outlives the call.
    unsafe { libc::dl_iterate_phdr(Some(visit), (&raw mut search).cast()) };
    search.found
}

/// Whether such a library is in the process, and not because we opened it.
pub(crate) fn loaded_by_caller(prefix: &str) -> bool {
    loaded_library(prefix).is_some_and(|path| !OPENED_HERE.lock().iter().any(|name| name == file_name(&path)))
}

/// Opens a library, never to unload it: vendor libraries start threads, and do not survive that.
pub(crate) fn open(path: &Path) -> Result<Library, String> {
    // The name is noted first, so that no other thread finds the library and takes it for the caller's.
    let (name, is_new) = (file_name(path), loaded_library(file_name(path)).is_none());
    if is_new {
        OPENED_HERE.lock().push(name.to_owned());
    }
    // SAFETY: loading runs the library's initialisers, as linking to it would.
    unsafe { Library::open(Some(path), RTLD_NOW | RTLD_LOCAL | libc::RTLD_NODELETE) }.map_err(|error| {
        if is_new {
            OPENED_HERE.lock().retain(|opened| opened != name);
        }
        error.to_string()
    })
}

/// Like [`open`], but gives fresh copies of the libraries, together in a new link-map namespace.
pub(crate) fn opener_of_fresh_copies() -> impl FnMut(&Path) -> Result<Library, String> {
    let mut namespace = libc::LM_ID_NEWLM;
    move |path| {
        let name = CString::new(path.as_os_str().as_bytes()).map_err(|error| error.to_string())?;
        // SAFETY: as in `open`. After a failure `dlerror` gives a C string.
        unsafe {
            let handle = libc::dlmopen(namespace, name.as_ptr(), RTLD_NOW | libc::RTLD_NODELETE);
            if handle.is_null() {
                return Err(CStr::from_ptr(libc::dlerror()).to_string_lossy().into_owned());
            }
            libc::dlinfo(handle, libc::RTLD_DI_LMID, (&raw mut namespace).cast());
            Ok(Library::from_raw(handle))
        }
    }
}

/// The file that holds this code.
pub fn own_path() -> Option<PathBuf> {
    // SAFETY: all zeros is a valid `Dl_info`, and `dladdr` fills its name with a C string.
    unsafe {
        let mut info: libc::Dl_info = std::mem::zeroed();
        let found = libc::dladdr(own_path as *const c_void, &mut info) != 0;
        (found && !info.dli_fname.is_null())
            .then(|| OsStr::from_bytes(CStr::from_ptr(info.dli_fname).to_bytes()).into())
    }
}

/// The real, absolute path of that file.
pub(crate) fn own_file() -> Option<PathBuf> {
    // The loader gives a program's name as it was typed, and a library's may be relative too. Linux
    // knows better, but takes a millisecond to list the mappings of a large process.
    let mapped = || {
        let maps = std::fs::read("/proc/self/maps").ok()?;
        maps.split(|&byte| byte == b'\n').find_map(|line| {
            let (fields, path) = line.split_at(line.iter().position(|&byte| byte == b'/')?);
            let mut bounds =
                str::from_utf8(fields).ok()?.split(['-', ' ']).map(|text| usize::from_str_radix(text, 16));
            let range = bounds.next()?.ok()?..bounds.next()?.ok()?;
            range.contains(&(own_file as *const c_void).addr()).then(|| OsStr::from_bytes(path).into())
        })
    };
    own_path().filter(|path| path.is_absolute()).or_else(mapped)?.canonicalize().ok()
}

/// The numbers after `.so.` in a library's real name: [6, 4, 60401] for `libhiprtc.so.6.4.60401`.
pub(crate) fn release(path: &Path) -> Vec<u32> {
    let numbers = |path: &Path| {
        let suffix = file_name(path).split_once(".so.")?.1;
        Some(suffix.split('.').map_while(|number| number.parse().ok()).collect())
    };
    path.canonicalize().ok().and_then(|real| numbers(&real)).or_else(|| numbers(path)).unwrap_or_default()
}

pub(crate) fn file_name(path: &Path) -> &str {
    path.file_name().and_then(OsStr::to_str).unwrap_or_default()
}

/// The entries of a folder whose names start with `prefix`, the highest version first.
pub(crate) fn entries(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    let listing = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = listing
        .filter(|entry| entry.file_name().as_bytes().starts_with(prefix.as_bytes()))
        .map(|entry| entry.path())
        .collect();
    paths.sort_by_cached_key(|path| {
        let numbers = file_name(path).split(|c: char| !c.is_ascii_digit());
        std::cmp::Reverse(numbers.filter_map(|n| n.parse().ok()).collect::<Vec<u64>>())
    });
    paths
}

/// The files with one of `names` in `folders`, in the order of the folders and then of the names.
pub(crate) fn files(
    folders: impl IntoIterator<Item = PathBuf>,
    names: &[String],
) -> impl Iterator<Item = PathBuf> {
    let paths = folders.into_iter().flat_map(|folder| names.iter().map(move |name| folder.join(name)));
    paths.filter(|path| path.is_file())
}

/// The folders where a vendor's libraries may be. Those likeliest to match the caller's come first.
///
/// Every start searches, so each kind of place is looked at only if those before it have failed.
pub(crate) fn search_folders(vendor: Vendor) -> impl Iterator<Item = PathBuf> {
    let kinds: [fn(Vendor) -> Vec<PathBuf>; 7] = [
        folders_near_loaded,
        |_| variable("LD_LIBRARY_PATH").iter().flat_map(std::env::split_paths).collect(),
        toolkit_folders,
        |_| own_path().and_then(|path| Some(path.parent()?.to_owned())).into_iter().collect(),
        |_| loader_folders(),
        |_| system_folders(),
        |vendor| python_packages().iter().flat_map(|packages| wheel_folders(vendor, packages)).collect(),
    ];
    // An empty entry would mean the working directory, which anyone might have written to.
    kinds.into_iter().flat_map(move |kind| kind(vendor)).filter(|folder| !folder.as_os_str().is_empty())
}

fn folders_near_loaded(vendor: Vendor) -> Vec<PathBuf> {
    let companions: &[&str] = match vendor {
        Vendor::Amd => &["libamdhip64.so", "libhiprtc.so"],
        Vendor::Nvidia => &["libnvrtc.so", "libcudart.so", "libcublas.so"],
    };
    let loaded = companions.iter().filter_map(|name| loaded_library(name));
    let beside_loaded: Vec<_> = loaded.filter_map(|path| Some(path.parent()?.to_owned())).collect();
    let mut folders = beside_loaded.clone();
    // pip gives each wheel a folder of its own, so the loaded wheel's siblings come next.
    let site_packages = beside_loaded.iter().flat_map(|folder| folder.ancestors().skip(2).take(2));
    folders.extend(site_packages.flat_map(|packages| wheel_folders(vendor, packages)));
    folders
}

fn toolkit_folders(vendor: Vendor) -> Vec<PathBuf> {
    let root_variables = match vendor {
        Vendor::Amd => ["ROCM_PATH", "HIP_PATH"],
        Vendor::Nvidia => ["CUDA_HOME", "CUDA_PATH"],
    };
    let mut roots: Vec<PathBuf> =
        root_variables.iter().filter_map(|name| Some(variable(name)?.into())).collect();
    match vendor {
        Vendor::Amd => {
            roots.push("/opt/rocm".into());
            roots.extend(entries(Path::new("/opt/rocm"), "core-"));
            roots.extend(entries(Path::new("/opt"), "rocm-"));
        }
        Vendor::Nvidia => {
            roots.extend(["/usr/local/cuda".into(), "/opt/cuda".into()]);
            roots.extend(entries(Path::new("/usr/local"), "cuda-"));
        }
    }
    roots.extend(variable("CONDA_PREFIX").map(PathBuf::from));
    roots.iter().flat_map(|root| [root.join("lib64"), root.join("lib")]).collect()
}

/// The library folders of a vendor's wheels in one `site-packages`.
fn wheel_folders(vendor: Vendor, packages: &Path) -> Vec<PathBuf> {
    let wheels = match vendor {
        // rocBLAS is in a wheel named after its chips, such as `_rocm_sdk_libraries_gfx120X_all`.
        Vendor::Amd => {
            [vec![packages.join("_rocm_sdk_core")], entries(packages, "_rocm_sdk_libraries")].concat()
        }
        Vendor::Nvidia => {
            ["cu13", "cuda_nvrtc", "cublas"].map(|name| packages.join("nvidia").join(name)).into()
        }
    };
    wheels.iter().map(|wheel| wheel.join("lib")).collect()
}

/// The program's own search path, with its RUNPATH and any `--library-path` of the loader.
pub(crate) fn loader_folders() -> Vec<PathBuf> {
    // A `Dl_serinfo` is a header, then `Dl_serpath` entries.
    const HEADER_WORDS: usize = 2;
    const ENTRY_WORDS: usize = 2;
    let program = Library::this().into_raw();
    let mut info = vec![0usize; HEADER_WORDS + ENTRY_WORDS];
    // SAFETY: the first call gives the bytes and the entries that the second fills. Each entry
    // starts with a C string that lies in the same buffer.
    unsafe {
        if libc::dlinfo(program, libc::RTLD_DI_SERINFOSIZE, info.as_mut_ptr().cast()) != 0 {
            return Vec::new();
        }
        let (bytes, count) = (info[0], info[1] as u32 as usize);
        info.resize(info.len() + bytes / size_of::<usize>(), 0);
        if libc::dlinfo(program, libc::RTLD_DI_SERINFO, info.as_mut_ptr().cast()) != 0 {
            return Vec::new();
        }
        let names = info[HEADER_WORDS..].iter().step_by(ENTRY_WORDS).take(count);
        names.map(|&name| OsStr::from_bytes(CStr::from_ptr(name as *const _).to_bytes()).into()).collect()
    }
}

/// The folders in the dynamic loader's cache.
fn system_folders() -> Vec<PathBuf> {
    let files = entries(Path::new("/etc/ld.so.conf.d"), "");
    let text: Vec<_> = files.iter().filter_map(|file| std::fs::read_to_string(file).ok()).collect();
    let configured = text.iter().flat_map(|text| text.lines()).map(str::trim);
    let fixed = ["/usr/lib64", "/usr/lib", "/usr/local/lib"];
    configured.filter(|line| line.starts_with('/')).chain(fixed).map(PathBuf::from).collect()
}

/// The folders into which pip installs.
fn python_packages() -> Vec<PathBuf> {
    let mut prefixes: Vec<PathBuf> =
        ["VIRTUAL_ENV", "CONDA_PREFIX"].iter().filter_map(|name| Some(variable(name)?.into())).collect();
    // A virtual environment can be on the path without having been activated.
    let programs: Vec<_> = variable("PATH").iter().flat_map(std::env::split_paths).collect();
    let parents = programs.iter().filter(|folder| folder.is_absolute()).filter_map(|folder| folder.parent());
    prefixes.extend(parents.filter(|parent| parent.join("pyvenv.cfg").is_file()).map(Path::to_owned));
    prefixes.extend(variable("HOME").map(|home| Path::new(&home).join(".local")));
    prefixes.extend(["/usr/local".into(), "/usr".into()]);
    let pythons = prefixes.iter().flat_map(|prefix| entries(&prefix.join("lib"), "python3"));
    pythons.flat_map(|python| [python.join("site-packages"), python.join("dist-packages")]).collect()
}
