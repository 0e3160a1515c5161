fn main() -> std::process::ExitCode {
    ralplan::cli::run()
}
