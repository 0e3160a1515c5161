//! Colours.
//!
//! Print with `anstream::println!`: it drops colour off a terminal or under `NO_COLOR`,
//! and survives a closed pipe.

use anstyle::{AnsiColor, Style};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const WARN: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const DIM: Style = Style::new().dimmed();
