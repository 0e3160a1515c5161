//! The value of `After`: `none`, or step numbers. Any other word might change the meaning.

use std::collections::BTreeSet;

use super::none::is_none;
use super::{MAX_STEPS, StepId};
use crate::plan::label::{after_step_word, narrow};
use crate::plan::markdown::Line;

const JOINERS: [&str; 13] = [
    "steps", "after", "and", "和", "與", "与", "及", "と", "및", "und", "et", "y", "и",
];
const RANGES: [&str; 9] = ["-", "–", "~", "〜", "..", "to", "through", "到", "至"];

pub fn read(value: &[Line]) -> Option<Vec<StepId>> {
    let mut ids = BTreeSet::new();
    for line in value.iter().filter(|line| !is_none(line.text)) {
        let text: String = line
            .text
            .chars()
            .map(|c| narrow(c).to_ascii_lowercase())
            .collect();
        numbers(&without_remarks(&text), &mut ids)?;
    }
    Some(ids.into_iter().map(StepId).collect())
}

/// Drops `(needs the table)`, and words after a dash or a colon.
fn without_remarks(text: &str) -> String {
    let text = text
        .strip_prefix('(')
        .and_then(|inside| inside.strip_suffix(')'))
        .unwrap_or(text);
    let mut depth = 0_usize;
    let outside = text.chars().filter(|&c| {
        depth += usize::from(c == '(');
        let is_outside = depth == 0;
        depth = depth.saturating_sub(usize::from(c == ')'));
        is_outside
    });
    let mut text: String = outside.collect();
    let remark = [" - ", " – ", "—", ":"]
        .into_iter()
        .filter_map(|mark| text.find(mark))
        .min();
    if let Some(at) = remark.filter(|&at| !text[at..].contains(char::is_numeric)) {
        text.truncate(at);
    }
    text
}

fn numbers(mut text: &str, ids: &mut BTreeSet<u32>) -> Option<()> {
    let (mut last, mut in_range) = (None::<u32>, false);
    while !text.is_empty() {
        let after_one_of = |words: &[&str]| words.iter().find_map(|word| text.strip_prefix(word));
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        if rest.len() < text.len() {
            let number: u32 = text[..text.len() - rest.len()].parse().ok()?;
            let from = if in_range { last? } else { number };
            if number.checked_sub(from)? as usize + ids.len() > MAX_STEPS {
                return None;
            }
            ids.extend(from..=number);
            (last, in_range, text) = (Some(number), false, rest);
        } else if let Some(rest) = after_one_of(&RANGES) {
            (in_range, text) = (true, rest);
        } else if let Some(rest) = after_one_of(&JOINERS).or(after_step_word(text)) {
            text = rest;
        } else {
            // A full stop may end the list, but `1.2` names no step.
            let is_gap = |c: char| c.is_whitespace() || ",;、&+#`*_[]".contains(c);
            text = text
                .strip_prefix(is_gap)
                .or([".", "。"].contains(&text).then_some(""))?;
        }
    }
    last.filter(|_| !in_range).map(|_| ())
}
