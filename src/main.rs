fn main() -> std::process::ExitCode {
    terravet::run()
}
