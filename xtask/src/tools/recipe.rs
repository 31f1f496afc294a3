//! Which packages make up each tool.

use test_support::Tool;

pub enum Recipe {
    /// Requirements for pip. Their dependencies are not followed.
    Wheels(&'static [&'static str]),
    /// Debian packages, as `name/suite`. ROCm 7 is in `experimental` and ROCm 6 in `sid`.
    Debian(&'static [&'static str]),
}

pub fn recipe(tool: Tool) -> Recipe {
    match tool {
        Tool::Nvrtc => Recipe::Wheels(&["nvidia-cuda-nvrtc==13.0.88"]),
        Tool::Cublas => Recipe::Wheels(&["nvidia-cublas==13.1.0.3"]),
        Tool::Cmake => Recipe::Wheels(&["cmake==3.31.6"]),
        Tool::HipPython => Recipe::Wheels(&[
            "hip-python==10.0.0.0.1.2",
            "rocm-bindings-core==10.0.0.0.1.2",
            "rocm-bindings-hip==10.0.0.0.1.2",
            "rocm-bindings-libraries==10.0.0.0.1.2",
        ]),
        Tool::Loader => Recipe::Debian(&[
            "libc6/sid",
            "libgcc-s1/sid",
            "libstdc++6/sid",
            "libgfortran5/sid",
            // The rest is for LLVM, under both versions of hipRTC.
            "libbsd0/sid",
            "libedit2/sid",
            "libffi8/sid",
            "libmd0/sid",
            "libnuma1/sid",
            "libtinfo6/sid",
            "libxml2-16/sid",
            "libz3-4/sid",
            "libzstd1/sid",
            "zlib1g/sid",
        ]),
        Tool::Hiprtc6 => Recipe::Debian(&[
            "libhiprtc6/sid",
            "libhiprtc-builtins6/sid",
            "libamd-comgr3/sid",
            "libllvm21/sid",
            "libclang-common-21-dev/sid",
        ]),
        Tool::Hiprtc7 => Recipe::Debian(&[
            "libhiprtc7/experimental",
            "libhiprtc-builtins7/experimental",
            "libamd-comgr3/experimental",
            "libllvm22/sid",
            "libclang-common-22-dev/sid",
        ]),
        Tool::AmdHeaders2 => Recipe::Debian(&[
            "libhipblas-dev/sid",
            "libhipblas-common-dev/sid",
            "librocblas-dev/sid",
            "librocsolver-dev/sid",
            "libamdhip64-dev/sid",
        ]),
        Tool::AmdHeaders3 => Recipe::Debian(&[
            "libhipblas-dev/experimental",
            "libhipblas-common-dev/experimental",
            "librocblas-dev/experimental",
            "librocsolver-dev/experimental",
            "libamdhip64-dev/experimental",
        ]),
        Tool::AmdHipblas => Recipe::Debian(&["libhipblas2/sid", "libhipblas3/experimental"]),
        Tool::VendorTest => Recipe::Debian(&[
            "libhipblas3-tests/experimental",
            "libhipblas3-tests-data/experimental",
            "libhipblas3-bench/experimental",
        ]),
        Tool::AmdRocblas => Recipe::Debian(&["librocblas5/experimental", "libroctx64-4/experimental"]),
    }
}
