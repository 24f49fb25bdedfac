//! The `reverse-sort` program.

fn main() -> std::process::ExitCode {
    common::exit_code(reverse_sort::run())
}
