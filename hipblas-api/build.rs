fn main() -> std::io::Result<()> {
    c_generator::build_library("libhipblas.so.3", &c_generator::hipblas::exports())
}
