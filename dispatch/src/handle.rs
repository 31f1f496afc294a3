//! Handles. What the caller holds is a key into our table, so a stale one is refused, not followed.

use std::ffi::{CStr, CString, c_void};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock};

use backend_native::{Device, DeviceApi, runtime_error};
use blas_core::{Context, Error, PointerMode, Result, Status};
use gpu_runtime::Stream;
use rustc_hash::{FxBuildHasher, FxHashMap};

static HANDLES: RwLock<FxHashMap<usize, Arc<Handle>>> = RwLock::new(FxHashMap::with_hasher(FxBuildHasher));

/// The chips that have xf32 instructions. On others the original accepts the mode and ignores it.
const XF32_CHIPS: &[&str] = &["gfx940", "gfx941", "gfx942"];

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub context: Context,
    pub pointer_mode: PointerMode,
}

pub struct Handle {
    /// The device that was current when the handle was made.
    pub(crate) device: Device,
    device_description: CString,
    settings: Mutex<Settings>,
}

impl Handle {
    /// Makes a handle on the current device, and gives its key.
    pub fn create() -> Result<usize> {
        let device = Device::current().map_err(Error::announced)?;
        let handle = Arc::new(Self {
            device,
            device_description: CString::new(device.description()).unwrap_or_default(),
            settings: Mutex::new(Settings { context: Context::default(), pointer_mode: PointerMode::Host }),
        });
        let key = Arc::as_ptr(&handle) as usize;
        HANDLES.write().unwrap_or_else(PoisonError::into_inner).insert(key, handle);
        Ok(key)
    }

    pub fn destroy(key: usize) -> Result<()> {
        let removed = HANDLES.write().unwrap_or_else(PoisonError::into_inner).remove(&key);
        removed.map(drop).ok_or_else(|| unknown(key))
    }

    pub fn find(key: usize) -> Result<Arc<Self>> {
        HANDLES.read().unwrap_or_else(PoisonError::into_inner).get(&key).cloned().ok_or_else(|| unknown(key))
    }

    pub fn device_description(&self) -> &CStr {
        &self.device_description
    }

    pub fn settings(&self) -> Settings {
        *self.locked()
    }

    fn locked(&self) -> MutexGuard<'_, Settings> {
        self.settings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set_stream(&self, stream: *mut c_void) -> Result<()> {
        let mut settings = self.locked();
        if let Some(gpu) = self.device.gpu().filter(|_| settings.context.stream != stream) {
            gpu.validate_stream(Stream(stream)).map_err(runtime_error)?;
        }
        settings.context.stream = stream;
        Ok(())
    }

    pub fn set_pointer_mode(&self, mode: PointerMode) -> Result<()> {
        self.locked().pointer_mode = mode;
        Ok(())
    }

    pub fn allow_atomics(&self, allowed: bool) -> Result<()> {
        self.locked().context.atomics_allowed = allowed;
        Ok(())
    }

    pub fn allow_xf32(&self, allowed: bool) -> Result<()> {
        let has_xf32 =
            self.device.gpu().is_some_and(|gpu| XF32_CHIPS.contains(&gpu.chip().architecture.as_str()));
        self.locked().context.xf32_allowed = allowed && has_xf32;
        Ok(())
    }

    /// Only vendor backends use a workspace. A null or empty one takes it back.
    pub fn set_workspace(&self, address: *mut c_void, bytes: usize) -> Result<()> {
        let context = &mut self.locked().context;
        (context.workspace, context.workspace_bytes) =
            if address.is_null() || bytes == 0 { (std::ptr::null_mut(), 0) } else { (address, bytes) };
        Ok(())
    }
}

#[cold]
fn unknown(key: usize) -> Error {
    let reason = if key == 0 { "handle must not be null" } else { "handle was destroyed, or never created" };
    Error::new(Status::InvalidHandle, reason)
}
