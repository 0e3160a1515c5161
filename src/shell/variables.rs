//! What a command's words may be when it runs.
//!
//! A variable that the text assigns is tried with each of its values. Whatever else is
//! unknown, such as a file name or a command's output, counts as an operand, unless the
//! text holds data that could make it more.

use super::rules::Arg;
use super::syntax::{Part, UNKNOWN, Word, is_name};

/// Past this many combinations of values, further variables in a command stay unknown.
const MAX_COMBINATIONS: usize = 64;
/// A longer value stays unknown, which bounds the size of an expanded command.
const MAX_VALUE_BYTES: usize = 256;

/// The values that a script gives to its variables, in any branch.
#[derive(Default)]
pub struct Variables(Vec<(String, String)>);

/// One value for each of some variables.
pub type Choice<'a> = Vec<(&'a str, &'a str)>;

impl Variables {
    pub fn bind(&mut self, name: &str, value: Option<&str>) {
        let value = value.filter(|value| value.len() <= MAX_VALUE_BYTES);
        let value = value.map_or_else(|| UNKNOWN.into(), str::to_owned);
        self.0.push((name.to_owned(), value));
    }

    /// Every combination of values for the variables in these words.
    pub fn choices<'a>(&'a self, words: &'a [Word]) -> Vec<Choice<'a>> {
        let mut names: Vec<_> = words.iter().flat_map(Word::variables).collect();
        names.sort_unstable();
        names.dedup();
        let mut choices = vec![Choice::new()];
        for name in names {
            let values = self.0.iter().filter(|(bound, _)| bound == name);
            if (1..=MAX_COMBINATIONS).contains(&(values.clone().count() * choices.len())) {
                let extend = |(_, value): &'a (String, String)| {
                    let binding = [(name, value.as_str())];
                    choices.iter().map(move |c| [c, &binding[..]].concat())
                };
                choices = values.flat_map(extend).collect();
            }
        }
        choices
    }
}

/// The arguments that words become, split at the blanks of unquoted variables.
pub fn expand(words: &[Word], choice: &Choice<'_>) -> Vec<Arg> {
    let mut args = Vec::with_capacity(words.len());
    for word in words {
        let mut open: Option<Arg> = None;
        for part in &word.parts {
            let (text, quoted) = match part {
                Part::Text(text) => (text.as_str(), true),
                Part::Variable { name, quoted } => {
                    let chosen = choice.iter().find(|(chosen, _)| chosen == name);
                    (chosen.map_or(Arg::UNKNOWN, |(_, value)| value), *quoted)
                }
            };
            let fields = text.split(|c: char| !quoted && c.is_ascii_whitespace());
            for (index, field) in fields.enumerate() {
                if index > 0 {
                    args.extend(open.take());
                }
                if quoted || !field.is_empty() {
                    let arg = open.get_or_insert_default();
                    arg.text.push_str(field);
                    arg.splits |= word.splits || !quoted && field.contains([UNKNOWN, '*', '?']);
                }
            }
        }
        args.extend(open);
    }
    args
}

/// Splits `name=value`. The value is unknown if it only adds to the variable.
pub fn assignment(word: &str) -> Option<(&str, Option<&str>)> {
    let (target, value) = word.split_once('=')?;
    let name = target.split(['[', '+']).next()?;
    let is_whole = name == target;
    (is_name(name) && (is_whole || target.ends_with([']', '+'])))
        .then_some((name, is_whole.then_some(value)))
}
