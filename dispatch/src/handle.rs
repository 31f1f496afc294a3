//! Handles. What the caller holds is a key into our table, so a stale one is refused, not followed.

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError, RwLock, Weak};

use backend_native::{Device, DeviceApi};
use blas_core::{Context, Error, PointerMode, Result, Status};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::backends::Backends;
use crate::choice::{Choice, Kind};
use crate::log::Logs;
use crate::size_query::Workspace;
use crate::{lock, variable};

static HANDLES: RwLock<FxHashMap<usize, Arc<Handle>>> = RwLock::new(FxHashMap::with_hasher(FxBuildHasher));

/// Counts the changes to `HANDLES`, each while it is locked.
static CHANGES: AtomicU64 = AtomicU64::new(0);

thread_local! {
    /// The key that this thread last looked up, the count of changes then, and its handle. It spares
    /// most calls the table's lock, which all threads would contend for.
    static LAST_FOUND: RefCell<(usize, u64, Weak<Handle>)> = const { RefCell::new((0, 0, Weak::new())) };
}

const BACKEND_VARIABLE: &str = "HIPBLAS_BACKEND";
const COMPARE_VARIABLE: &str = "HIPBLAS_COMPARE";

/// The library that a handle belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interface {
    Hipblas,
    /// Our librocblas, which never forwards to a rocBLAS.
    Rocblas,
}

/// What may change while a handle lives.
pub(crate) struct State {
    pub context: Context,
    pub pointer_mode: PointerMode,
    pub choice: Choice,
    pub workspace: Workspace,
    pub performance_metric: i32,
}

pub struct Handle {
    /// They run on the device that was current when the handle was made.
    pub(crate) backends: Backends,
    pub(crate) state: Mutex<State>,
    /// The backends to compare with.
    pub(crate) second: Option<Choice>,
    pub(crate) logs: Option<Logs>,
    pub(crate) last_backend: AtomicU8,
    device_description: CString,
}

impl Handle {
    /// Makes a handle on the current device, as the environment asks, and gives its key.
    pub fn create(interface: Interface) -> Result<usize> {
        let text = variable(BACKEND_VARIABLE).unwrap_or_else(|| Kind::Native.to_string());
        let choice = Choice::parse(&text, BACKEND_VARIABLE)?;
        let mut second =
            variable(COMPARE_VARIABLE).map(|text| Choice::parse(&text, COMPARE_VARIABLE)).transpose()?;
        let names_rocblas = second.iter().chain([&choice]).any(|choice| choice.uses(Kind::Rocblas));
        if interface == Interface::Rocblas && names_rocblas {
            // We are then one side of a comparison that libhipblas makes.
            second = None;
        }

        let device = Device::current().map_err(Error::announced)?;
        let backends = Backends::new(device, interface, names_rocblas)?;
        second.iter().chain([&choice]).try_for_each(|choice| backends.open(choice))?;
        let state = State {
            context: Context::default(),
            pointer_mode: PointerMode::Host,
            choice,
            workspace: Workspace::default(),
            performance_metric: 0,
        };
        let handle = Arc::new(Self {
            backends,
            state: Mutex::new(state),
            second,
            logs: Logs::from_environment()?,
            last_backend: AtomicU8::new(Kind::Native as u8),
            device_description: CString::new(device.description()).unwrap_or_default(),
        });
        handle.trace("create_handle", &[]);
        let key =
            handle.backends.shared.as_ref().map_or(Arc::as_ptr(&handle) as usize, |shared| shared.address());
        let stale = change_table(|table| table.insert(key, handle));
        // Its caller destroyed it as a `rocblas_handle`, and the address is in use again.
        std::mem::forget(stale);
        Ok(key)
    }

    pub fn destroy(key: usize) -> Result<()> {
        let removed = change_table(|table| table.remove(&key));
        removed.map(|handle| handle.trace("destroy_handle", &[])).ok_or_else(|| unknown(key))
    }

    #[inline(always)]
    pub fn find(key: usize) -> Result<Arc<Self>> {
        let changes = CHANGES.load(Ordering::Relaxed);
        let remembered = LAST_FOUND.try_with(|last| {
            let (last_key, last_changes, handle) = &*last.borrow();
            ((*last_key, *last_changes) == (key, changes)).then(|| handle.upgrade())?
        });
        remembered.ok().flatten().map_or_else(|| Self::look_up(key), Ok)
    }

    #[cold]
    fn look_up(key: usize) -> Result<Arc<Self>> {
        let table = HANDLES.read().unwrap_or_else(PoisonError::into_inner);
        let handle = table.get(&key).ok_or_else(|| unknown(key))?;
        // A thread that is ending has nowhere to remember it.
        let _ = LAST_FOUND
            .try_with(|last| last.replace((key, CHANGES.load(Ordering::Relaxed), Arc::downgrade(handle))));
        Ok(Arc::clone(handle))
    }

    pub fn device_description(&self) -> &CStr {
        &self.device_description
    }

    pub fn set_backend(&self, text: &str) -> Result<()> {
        let choice = Choice::parse(text, "the choice")?;
        self.backends.open(&choice)?;
        lock(&self.state).choice = choice;
        Ok(())
    }

    /// The choice of backends, as a C string that lasts until it is next set.
    pub fn backend(&self) -> *const c_char {
        lock(&self.state).choice.text.as_ptr()
    }

    /// The backend that ran the last call that had work to do.
    pub fn last_backend(&self) -> &'static CStr {
        Kind::ALL[usize::from(self.last_backend.load(Ordering::Relaxed))].name()
    }
}

fn change_table<T>(change: impl FnOnce(&mut FxHashMap<usize, Arc<Handle>>) -> T) -> T {
    let mut table = HANDLES.write().unwrap_or_else(PoisonError::into_inner);
    CHANGES.fetch_add(1, Ordering::Relaxed);
    change(&mut table)
}

#[cold]
fn unknown(key: usize) -> Error {
    let reason = if key == 0 { "handle must not be null" } else { "handle was destroyed, or never created" };
    Error::new(Status::InvalidHandle, reason)
}

/// Loads the runtime of the device that a handle would get, ahead of the first one.
pub fn start_device() -> Result<()> {
    Device::current().map(drop).map_err(Error::announced)
}
