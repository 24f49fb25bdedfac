//! The `strands` program.

fn main() -> std::process::ExitCode {
    common::exit_code(strands::run())
}
