//! Why a command does not count as read-only.

use std::fmt;

use super::MAX_BYTES;

/// Displays as one short clause that names the cause.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("it is longer than {MAX_BYTES} bytes")]
    TooLong,
    #[error("it expands to too many commands to check")]
    TooComplex,
    #[error("it does not parse as a shell command")]
    Malformed,
    #[error("the shell syntax at {0} cannot be checked")]
    Syntax(Excerpt),
    #[error("it redirects output to a file")]
    Redirect,
    #[error("setting {0} can change what a command does")]
    Variable(Excerpt),
    #[error("{0} is not known to be read-only")]
    Unknown(Excerpt),
    #[error("{0} edits in place")]
    Edits(Excerpt),
    #[error("{0} writes a file")]
    Writes(Excerpt),
    #[error("{0} runs code that cannot be checked")]
    Runs(Excerpt),
    #[error("{0} makes a change")]
    Changes(Excerpt),
}

/// The start of a piece of the command, on one line, displayed in backticks.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Excerpt(String);

impl<T: AsRef<str>> From<T> for Excerpt {
    fn from(text: T) -> Self {
        const MAX_CHARS: usize = 40;
        let mut chars = text.as_ref().trim().chars().map(|c| match c {
            '`' => '\'',
            c if c.is_control() => ' ',
            c => c,
        });
        let mut excerpt: String = chars.by_ref().take(MAX_CHARS).collect();
        excerpt.extend(chars.next().map(|_| '…'));
        Self(excerpt)
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", self.0)
    }
}
