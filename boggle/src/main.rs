//! The `boggle` program.

fn main() -> std::process::ExitCode {
    common::exit_code(boggle::run())
}
