//! A command's arguments, sorted into flags and operands.

use std::borrow::Cow;

use super::{List, Rule};
use crate::shell::syntax::UNKNOWN;
use crate::shell::{Excerpt, Refusal};

/// An argument as the program receives it, as far as that is known.
#[derive(Debug, Clone, Default)]
pub struct Arg {
    /// May hold [`UNKNOWN`].
    pub text: String,
    /// Whether it may turn out to be several arguments.
    pub splits: bool,
}

impl Arg {
    /// The text of an argument of which nothing is known.
    pub const UNKNOWN: &str = "…";

    pub fn is_known(&self) -> bool {
        !self.text.contains(UNKNOWN)
    }

    pub(super) fn may_be_flag(&self) -> bool {
        self.text.starts_with(UNKNOWN) || self.splits && !self.is_known()
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            splits: false,
        }
    }
}

pub(super) struct Flag<'a> {
    /// With its dashes, and taken out of its cluster.
    pub name: Cow<'a, str>,
    pub value: Option<&'a str>,
}

pub struct Call<'a> {
    /// The program and its subcommands, for messages.
    pub name: &'a str,
    pub args: &'a [Arg],
    pub operands: Vec<&'a Arg>,
    pub(super) flags: Vec<Flag<'a>>,
}

impl<'a> Call<'a> {
    pub(super) fn parse(rule: &Rule, name: &'a str, args: &'a [Arg]) -> Self {
        let mut flags = Vec::new();
        let mut operands = Vec::new();
        let mut rest = args.iter();
        while let Some(arg) = rest.next() {
            let text = arg.text.as_str();
            let mut next_value = || rest.next().map(|arg| arg.text.as_str());
            if text == "--" {
                // `find -- . -delete` still deletes.
                if !rule.whole_flags {
                    break;
                }
            } else if text == "-" || !text.starts_with('-') {
                operands.push(arg);
                if rule.flags_first {
                    break;
                }
            } else if rule.whole_flags || text.starts_with("--") {
                let text = &text[usize::from(rule.whole_flags && text.starts_with("--"))..];
                let (name, value) = match text.split_once('=') {
                    Some((name, value)) => (name, Some(value)),
                    None if rule.takes_value(text) => (text, next_value()),
                    None => (text, None),
                };
                let name = name.into();
                flags.push(Flag { name, value });
            } else {
                // Digits and signs are counts and separators, as in `-20` and `-i{}`.
                let letters = text.char_indices();
                for (at, letter) in letters.filter(|&(_, c)| c.is_alphabetic() || c == UNKNOWN) {
                    let name: Cow<'_, str> = String::from_iter(['-', letter]).into();
                    if !rule.takes_value(&name) {
                        flags.push(Flag { name, value: None });
                        continue;
                    }
                    let value = match &text[at + letter.len_utf8()..] {
                        "" => next_value(),
                        attached => Some(attached),
                    };
                    flags.push(Flag { name, value });
                    break;
                }
            }
        }
        operands.extend(rest);
        Self {
            name,
            args,
            operands,
            flags,
        }
    }

    pub fn has(&self, flags: &'static str) -> bool {
        self.flags.iter().any(|flag| List(flags).has(&flag.name))
    }

    pub fn values(&self, flags: &'static str) -> impl Iterator<Item = &'a str> {
        let given = self.flags.iter();
        given.filter_map(move |flag| flag.value.filter(|_| List(flags).has(&flag.name)))
    }

    /// The arguments from the first operand on, for a rule whose flags come first.
    pub fn tail(&self) -> &'a [Arg] {
        &self.args[self.args.len() - self.operands.len()..]
    }

    /// The command's name and the part of it that is at fault.
    pub fn with(&self, culprit: &str) -> Excerpt {
        format!("{} {culprit}", self.name).into()
    }

    pub fn unknown(&self, culprit: &str) -> Refusal {
        Refusal::Unknown(self.with(culprit))
    }
}

impl Rule {
    pub(super) fn takes_value(&self, flag: &str) -> bool {
        self.valued.has(flag) || self.limited.iter().any(|(flags, _)| List(flags).has(flag))
    }
}
