//! What only the HIP runtime has.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::path::PathBuf;

use libloading::os::unix::Library;

use super::{Driver, Raw, call, function_table, text_of};
use crate::chip::without_features;
use crate::{Chip, Error, Result, Vendor, libraries};

pub(crate) const FILE_PREFIX: &str = "libamdhip64.so";
/// Lets the runtime tell host addresses from device addresses.
pub(crate) const COPY_DEFAULT: c_int = 4;

const POINTER_BUFFER_ID: c_int = 7;
const L2_CACHE_SIZE: c_int = 19;
const MULTIPROCESSOR_COUNT: c_int = 63;
const MAX_SHARED_MEMORY_PER_BLOCK: c_int = 74;
const WARP_SIZE: c_int = 87;

function_table!(Hip {
    peek_error ["hipPeekAtLastError"] ();
    take_error ["hipGetLastError"] ();
    get_device ["hipGetDevice"] (*mut c_int);
    set_device ["hipSetDevice"] (c_int);
    reset ["hipDeviceReset"] ();
    pointer_attribute ["hipPointerGetAttribute"] (Raw, c_int, Raw);
    properties ["hipGetDevicePropertiesR0600"] (*mut Properties, c_int);
    stream_device ["hipStreamGetDevice"] (Raw, *mut c_int);
    copy ["hipMemcpyAsync"] (Raw, *const c_void, usize, c_int, Raw);
    copy_2d ["hipMemcpy2DAsync"] (Raw, usize, *const c_void, usize, usize, usize, c_int, Raw);
});

/// `hipDeviceProp_tR0600`. Only the two names are read here; the rest comes from attributes.
#[repr(C, align(8))]
pub(crate) struct Properties {
    name: [u8; 256],
    _between: [u8; 904],
    architecture: [u8; 256],
    _after: [u8; 56],
}

pub(super) fn constants() -> [(&'static str, i64); 10] {
    use std::mem::offset_of;
    [
        ("hipMemcpyDefault", COPY_DEFAULT.into()),
        ("HIP_POINTER_ATTRIBUTE_BUFFER_ID", POINTER_BUFFER_ID.into()),
        ("hipDeviceAttributeL2CacheSize", L2_CACHE_SIZE.into()),
        ("hipDeviceAttributeMultiprocessorCount", MULTIPROCESSOR_COUNT.into()),
        ("hipDeviceAttributeMaxSharedMemoryPerBlock", MAX_SHARED_MEMORY_PER_BLOCK.into()),
        ("hipDeviceAttributeWarpSize", WARP_SIZE.into()),
        ("sizeof(hipDeviceProp_tR0600)", size_of::<Properties>() as i64),
        ("alignof(hipDeviceProp_tR0600)", align_of::<Properties>() as i64),
        ("offsetof(hipDeviceProp_tR0600, name)", offset_of!(Properties, name) as i64),
        ("offsetof(hipDeviceProp_tR0600, gcnArchName)", offset_of!(Properties, architecture) as i64),
    ]
}

/// Opens the caller's copy if there is one: a second copy would not know the caller's streams.
pub(crate) fn open() -> Result<(Library, PathBuf)> {
    if let Some(path) = libraries::loaded_library(FILE_PREFIX) {
        return Ok((libraries::open(&path).map_err(Error::UnusableRuntime)?, path));
    }
    let names = [".7", ".6", ""].map(|suffix| format!("{FILE_PREFIX}{suffix}"));
    let path = libraries::files(libraries::search_folders(Vendor::Amd), &names).next().ok_or_else(|| {
        Error::NoDevice("libamdhip64 was not found; install ROCm's HIP runtime, or set ROCM_PATH".into())
    })?;
    let library = libraries::open(&path).map_err(Error::NoDevice)?;
    Ok((library, path))
}

fn shim_marker(library: &Library) -> Option<unsafe extern "C" fn() -> *const c_char> {
    // SAFETY: that is the marker's signature in hip-shim.
    unsafe { library.get(b"hipblasShimDevice") }.ok().map(|marker| *marker)
}

pub(super) fn is_shim(library: &Library) -> bool {
    shim_marker(library).is_some()
}

/// The name of the device behind the library, if it is hip-shim.
pub(crate) fn shim_device(library: &Library) -> Option<String> {
    // SAFETY: the marker takes no arguments, and returns a static C string or null.
    unsafe {
        let name = shim_marker(library)?();
        (!name.is_null()).then(|| CStr::from_ptr(name).to_string_lossy().into_owned())
    }
}

impl Hip {
    pub fn current_device(&self, driver: &Driver) -> Result<c_int> {
        let mut device = 0;
        // SAFETY: the pointer is to a live integer.
        unsafe { call!(driver, self.get_device, &mut device) }?;
        Ok(device)
    }

    /// An id that no other allocation in the process has had. It fails for an address that is free.
    #[inline]
    pub fn buffer_id(&self, driver: &Driver, address: Raw) -> Result<u64> {
        // HIP 6 writes only the low 32 bits.
        let mut id = 0_u64;
        // SAFETY: the result has room, and the address is only looked up.
        unsafe { call!(driver, self.pointer_attribute, (&raw mut id).cast(), POINTER_BUFFER_ID, address) }?;
        Ok(id)
    }

    pub fn chip(&self, driver: &Driver, device: c_int) -> Result<Chip> {
        // SAFETY: all zeros is a valid array of bytes, and the struct has the runtime's size.
        let properties = unsafe {
            let mut properties: Properties = std::mem::zeroed();
            call!(driver, self.properties, &mut properties, device)?;
            properties
        };
        Ok(Chip {
            vendor: Vendor::Amd,
            name: text_of(&properties.name),
            architecture: without_features(&text_of(&properties.architecture)).to_owned(),
            wave_size: driver.attribute(WARP_SIZE, device)?,
            compute_units: driver.attribute(MULTIPROCESSOR_COUNT, device)?,
            shared_memory_per_block: driver.attribute(MAX_SHARED_MEMORY_PER_BLOCK, device)?,
            l2_cache_bytes: driver.attribute(L2_CACHE_SIZE, device)?,
        })
    }
}
