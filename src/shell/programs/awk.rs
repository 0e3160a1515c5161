//! An awk program writes with `print >`, and runs programs with `system` and `|`.

use super::{after_delimiter, after_regex};
use crate::shell::Refusal;
use crate::shell::rules::{Call, Nested, Outcome};
use crate::shell::syntax::{UNKNOWN, is_sink};

pub fn inspect(call: &Call<'_>) -> Outcome {
    let program = call.operands.first().map_or("", |arg| &arg.text);
    let mut rest = program;
    let mut previous = "";
    let mut nested = Vec::new();
    // Within a print statement, how many brackets are open: `>` outside them redirects.
    let mut print_depth = None;
    while !rest.is_empty() {
        let (token, after) = split_token(rest, previous).ok_or_else(|| call.unknown(rest))?;
        match token {
            "|" => match whole_string(after) {
                // `print | "sort"`
                Some(command) if print_depth.is_some() && !command.contains('\\') => {
                    nested.push(Nested::Script(command.to_owned()))
                }
                _ => return Err(Refusal::Runs(call.with(rest))),
            },
            "system" | "@" => return Err(Refusal::Runs(call.with(rest))),
            ">" if print_depth == Some(0)
                && !whole_string(after.trim_start_matches('>')).is_some_and(is_sink) =>
            {
                return Err(Refusal::Writes(call.with(rest)));
            }
            // An unknown value is taken for a number in `NR == $line`, and for code elsewhere.
            _ if token.starts_with(UNKNOWN) && !matches!(previous, "=" | "<" | ">" | ">=") => {
                return Err(call.unknown(program));
            }
            "print" | "printf" => print_depth = Some(0),
            "(" | "[" => print_depth = print_depth.map(|depth| depth + 1),
            ")" | "]" => print_depth = print_depth.map(|depth| depth - 1),
            ";" | "}" => print_depth = None,
            "\n" if ends_value(previous) && print_depth == Some(0) => print_depth = None,
            _ => {}
        }
        if !token.starts_with([' ', '\t', '#', '\\']) {
            previous = token;
        }
        rest = after;
    }
    Ok(nested)
}

fn split_token<'a>(text: &'a str, previous: &str) -> Option<(&'a str, &'a str)> {
    let mut chars = text.chars();
    let first = chars.next()?;
    let rest = chars.as_str();
    let after = match first {
        '"' => after_delimiter(rest, '"')?,
        '/' if !ends_value(previous) => after_regex(rest, '/')?,
        '#' => rest.trim_start_matches(|c| c != '\n'),
        '\\' => rest.strip_prefix('\n')?,
        '|' | '+' | '-' => rest.strip_prefix(first).unwrap_or(rest),
        '>' => rest.strip_prefix('=').unwrap_or(rest),
        '0'..='9' => rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.'),
        c if is_word(c) => rest.trim_start_matches(is_word),
        _ => rest,
    };
    Some(text.split_at(text.len() - after.len()))
}

fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// After a value, `/` divides and a line break ends the statement.
fn ends_value(token: &str) -> bool {
    match token {
        "print" | "printf" | "return" | "case" | "else" | "do" | "/" => false,
        ")" | "]" | "++" | "--" => true,
        _ => token.starts_with(|c| is_word(c) || matches!(c, '"' | '/' | UNKNOWN)),
    }
}

/// The target of a pipe or a redirect, if it is one string that ends the statement.
fn whole_string(target: &str) -> Option<&str> {
    let (string, after) = target.trim_start().strip_prefix('"')?.split_once('"')?;
    let ends = after.trim_start_matches(' ').starts_with([';', '}', '\n']);
    ends.then_some(string)
}
