//! The command line: arguments in, printed reports and an exit status out.

/// Runs terravet with the arguments of this process.
pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::from(2)
}
