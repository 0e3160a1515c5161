//! Colours, and safe display of other people's text.
//!
//! Print with `anstream::println!`: it drops colour off a terminal or under `NO_COLOR`,
//! and survives a closed pipe.

use std::fmt::{self, Display, Write};

use anstyle::{AnsiColor, Style};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const WARN: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const DIM: Style = Style::new().dimmed();

/// Shows control characters as escapes, so that text cannot drive the terminal.
pub struct Printable<T>(pub T);

impl<T: Display> Display for Printable<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.to_string().chars().try_for_each(|character| {
            if character.is_control() {
                character.escape_default().fmt(formatter)
            } else {
                formatter.write_char(character)
            }
        })
    }
}
