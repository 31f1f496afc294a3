fn main() -> std::process::ExitCode {
    conformance::commands::main()
}
