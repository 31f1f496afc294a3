use blas_core::{Error, Result, Status};

/// The memory in which operands lie. Every method has finished when it returns.
pub trait Memory {
    fn allocate(&self, bytes: usize) -> Result<usize>;

    /// # Safety
    /// `address` came from [`allocate`](Self::allocate), and is not used again.
    unsafe fn free(&self, address: usize);

    /// Copies between this memory and the host's, in either direction.
    ///
    /// # Safety
    /// Both ranges are valid, and do not overlap.
    unsafe fn copy(&self, to: usize, from: usize, bytes: usize) -> Result<()>;
}

pub struct HostMemory;

impl Memory for HostMemory {
    fn allocate(&self, bytes: usize) -> Result<usize> {
        // SAFETY: malloc takes any size.
        match unsafe { libc::malloc(bytes.max(1)) } as usize {
            0 => Err(Error::new(Status::OutOfMemory, "out of host memory")),
            address => Ok(address),
        }
    }

    unsafe fn free(&self, address: usize) {
        // SAFETY: the caller's promise.
        unsafe { libc::free(address as *mut _) }
    }

    unsafe fn copy(&self, to: usize, from: usize, bytes: usize) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { std::ptr::copy_nonoverlapping(from as *const u8, to as *mut u8, bytes) };
        Ok(())
    }
}
