//! Finds cuBLAS and its functions.

use std::path::Path;
use std::sync::OnceLock;

use blas_core::foreign::Function;
use blas_core::table::routines;
use blas_core::{Error, Result, Routine, Status};
use gpu_runtime::{DeviceKind, Vendor, VendorLibrary, runtime_info};

use crate::translate;

const PATH_VARIABLE: &str = "HIPBLAS_CUBLAS_PATH";

pub(crate) struct Library {
    file: VendorLibrary,
    pub create: Function,
    pub destroy: Function,
    pub set_stream: Function,
    pub set_workspace: Function,
    pub set_pointer_mode: Function,
    pub set_atomics_mode: Function,
    /// By routine index, each looked up on first use.
    routines: Vec<OnceLock<Option<Function>>>,
}

impl Library {
    /// The process's cuBLAS. A failure is not remembered, so the caller may cure it and try again.
    pub fn get() -> Result<&'static Self> {
        static LIBRARY: OnceLock<Library> = OnceLock::new();
        if let Some(library) = LIBRARY.get() {
            return Ok(library);
        }
        let library = Self::load().map_err(|cause| {
            let cure = format!("install cuBLAS 12 or 13, or set {PATH_VARIABLE} to its file or folder");
            Error::new(Status::InvalidHandle, format!("cannot load cuBLAS: {cause}; {cure}"))
        })?;
        Ok(LIBRARY.get_or_init(|| library))
    }

    fn load() -> std::result::Result<Self, String> {
        // A cuBLAS cannot run on a driver of an older major release.
        let driver_major = runtime_info(DeviceKind::Cuda).map_or(u32::MAX, |info| info.version.0);
        let majors = [13, 12].into_iter().filter(|&major| major <= driver_major.max(12));
        let names: Vec<_> = majors.map(|major| format!("libcublas.so.{major}")).collect();
        let file = VendorLibrary::named_by(PATH_VARIABLE, &names)
            .or_else(|| VendorLibrary::loaded("libcublas.so"))
            .unwrap_or_else(|| VendorLibrary::search(Vendor::Nvidia, None, &names))?;
        let required = |name: &str| {
            file.function(name)
                .map(Function)
                .ok_or_else(|| format!("{} has no {name}", file.path().display()))
        };
        Ok(Self {
            create: required("cublasCreate_v2")?,
            destroy: required("cublasDestroy_v2")?,
            set_stream: required("cublasSetStream_v2")?,
            set_workspace: required("cublasSetWorkspace_v2")?,
            set_pointer_mode: required("cublasSetPointerMode_v2")?,
            set_atomics_mode: required("cublasSetAtomicsMode")?,
            routines: routines().iter().map(|_| OnceLock::new()).collect(),
            file,
        })
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn routine(&self, routine: &Routine) -> Option<Function> {
        *self.routines[routine.index]
            .get_or_init(|| self.file.function(&translate::symbol(routine)).map(Function))
    }
}
