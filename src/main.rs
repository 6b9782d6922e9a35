//! The program.

fn main() -> std::process::ExitCode {
    quermesse::run()
}
