//! Whether a shell command only reads.
//!
//! `syntax` finds every command in the text, at any depth. `variables` works out their
//! arguments, and `judge` holds each one to its rule in `table`. Unknown means no.

mod data;
mod environment;
mod judge;
mod programs;
mod refusal;
mod rules;
mod syntax;
mod table;
mod variables;
mod verify;

use judge::Judge;
pub use refusal::{Excerpt, Refusal};
pub use verify::{WeakCheck, is_one_check};

/// The longest command that is looked at, because tree-sitter takes quadratic time on
/// malformed input.
pub const MAX_BYTES: usize = 8 * 1024;

/// Passes a command that only reads, and says why any other might not.
///
/// Each entry of `also_read_only` is the leading words of a further command to pass.
pub fn check(command: &str, also_read_only: &[String]) -> Result<(), Refusal> {
    Judge::new(&[], also_read_only).judge(command)
}

/// As [`check`], but `git add` and `git commit` pass too.
pub fn leaves_files_alone(command: &str, also_read_only: &[String]) -> bool {
    Judge::new(table::COMMITTING, also_read_only)
        .judge(command)
        .is_ok()
}
