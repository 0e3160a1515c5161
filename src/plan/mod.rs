//! The plan file.

mod file;

pub use file::{ReadError, read_text};
