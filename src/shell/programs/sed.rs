//! A sed script writes with `w` and runs programs with `e`, as commands or as flags of `s`.

use super::{after_delimiter, after_regex};
use crate::shell::Refusal;
use crate::shell::rules::{Call, Outcome};
use crate::shell::syntax::{UNKNOWN, is_sink};

pub fn inspect(call: &Call<'_>) -> Outcome {
    let mut scripts: Vec<_> = call.values("-e --expression").collect();
    if scripts.is_empty() {
        scripts.extend(call.operands.first().map(|arg| arg.text.as_str()));
    }
    let script = scripts.join("\n");
    let mut rest = script.as_str();
    loop {
        rest = rest.trim_start_matches([' ', '\t', '\n', ';']);
        if rest.is_empty() {
            return Ok(Vec::new());
        }
        let command = after_addresses(rest).ok_or_else(|| call.unknown(rest))?;
        rest = after_command(command).ok_or_else(|| match command.chars().next() {
            Some('w' | 'W') => Refusal::Writes(call.with(command)),
            Some('e') => Refusal::Runs(call.with(command)),
            _ => call.unknown(rest),
        })?;
    }
}

/// An unknown value here is taken for a line number, as in `"${first},${last}p"`.
fn after_addresses(mut text: &str) -> Option<&str> {
    loop {
        text = text.trim_start_matches(|c: char| {
            c.is_ascii_digit() || c == UNKNOWN || "$,~+! \tIM".contains(c)
        });
        let mut chars = text.chars();
        let delimiter = match chars.next()? {
            '/' => '/',
            '\\' => chars.next()?,
            _ => return Some(text),
        };
        text = after_regex(chars.as_str(), delimiter)?;
    }
}

/// What follows the command, if it only reads.
fn after_command(text: &str) -> Option<&str> {
    let mut chars = text.chars();
    let command = chars.next()?;
    let rest = chars.as_str();
    match command {
        '{' => Some(rest),
        '}' | '=' | 'd' | 'D' | 'F' | 'g' | 'G' | 'h' | 'H' | 'l' | 'n' | 'N' | 'p' | 'P' | 'q'
        | 'Q' | 'x' | 'z' => Some(rest.trim_start_matches(|c: char| c.is_ascii_digit())),
        ':' | 'b' | 't' | 'T' => {
            let label = rest.trim_start_matches(' ');
            Some(label.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_'))
        }
        'a' | 'i' | 'c' => Some(after_delimiter(rest, '\n').unwrap_or_default()),
        '#' | 'r' | 'R' => Some(split_line(rest).1),
        'w' | 'W' => {
            let (file, rest) = split_line(rest);
            is_sink(file.trim_start()).then_some(rest)
        }
        'y' => {
            let delimiter = chars.next()?;
            after_delimiter(after_delimiter(chars.as_str(), delimiter)?, delimiter)
        }
        's' => {
            let delimiter = chars.next()?;
            let flags = after_delimiter(after_regex(chars.as_str(), delimiter)?, delimiter)?;
            // A `w` or an `e` is left over, to be refused as the command of that name.
            Some(flags.trim_start_matches(|c: char| c.is_ascii_digit() || "gpiImM \t".contains(c)))
        }
        _ => None,
    }
}

fn split_line(text: &str) -> (&str, &str) {
    text.split_once('\n').unwrap_or((text, ""))
}
