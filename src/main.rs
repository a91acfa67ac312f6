//! The `hotseat` program.

fn main() -> std::process::ExitCode {
    hotseat::run_program()
}
