//! Counts effective words: about as many as the request would have in English.

use unicode_segmentation::UnicodeSegmentation;

use super::quoted;
use super::text::{Script, is_blank};
use crate::flag::FLAGS;

// Weights in hundredths of a word, fitted to the translations in `tests/cases/prompts-pairs.jsonl`.
const WORD: usize = 100;
const HAN: usize = 64;
const HIRAGANA: usize = 38;
const KATAKANA: usize = 33;
const HANGUL: usize = 50;
const THAI: usize = 23;
const VIETNAMESE_SYLLABLE: usize = 84;

pub fn starts_with_our_flag(task: &str) -> bool {
    let (flag, _) = split_word(task.trim_start_matches(' '));
    let name = flag.split_once('=').map_or(flag, |(name, _)| name);
    FLAGS.iter().any(|&(ours, _)| ours == name)
}

/// Stops early once the count is above `limit`.
pub fn count(task: &str, limit: usize) -> usize {
    let word = if is_vietnamese(task) {
        VIETNAMESE_SYLLABLE
    } else {
        WORD
    };
    let rounded = |weight: usize| {
        if weight == 0 {
            0
        } else {
            ((weight + WORD / 2) / WORD).max(1)
        }
    };
    let mut weight = 0;
    let mut rest = skip_options(task);
    while !rest.is_empty() && rounded(weight) <= limit {
        let markup = quoted::markup(rest);
        let length = markup.unwrap_or_else(|| token_length(rest));
        if markup.is_none() {
            weight += weigh(&rest[..length], word);
        }
        rest = rest[length..].trim_start_matches(is_blank);
        while let Some(after) = strip_flag(rest) {
            rest = after;
        }
    }
    rounded(weight)
}

/// Up to the next white space, or to what may be the client's markup.
fn token_length(text: &str) -> usize {
    let mut characters = text.char_indices().skip(1);
    characters
        .find(|&(_, next)| is_blank(next) || matches!(next, '[' | '<'))
        .map_or(text.len(), |(at, _)| at)
}

fn weigh(token: &str, word: usize) -> usize {
    let mut weight = 0;
    let mut is_compound = false;
    let mut was_word = false;
    for segment in token.split_word_bounds() {
        let mut is_word = false;
        for script in segment.chars().filter_map(Script::of) {
            match script {
                Script::Alphabet => is_word = true,
                Script::Han => weight += HAN,
                Script::Hiragana => weight += HIRAGANA,
                Script::Katakana => weight += KATAKANA,
                Script::Hangul => weight += HANGUL,
                Script::Thai => weight += THAI,
            }
        }
        // `sign-up` is one word, and the keycap 1️⃣ is none.
        if is_word && !is_compound && !segment.ends_with('\u{20e3}') {
            weight += word;
        }
        is_compound = was_word && segment == "-";
        was_word = is_word;
    }
    weight
}

/// Vietnamese puts a space after every syllable. These letters are its alone.
fn is_vietnamese(text: &str) -> bool {
    text.contains(|letter| matches!(letter, 'đ' | 'ơ' | 'ư' | '\u{1ea0}'..='\u{1ef9}'))
}

/// The task after the flags and the team size (`3`, `3:executor`) that it starts with.
pub fn skip_options(task: &str) -> &str {
    let mut rest = task.trim_start_matches(' ');
    while let Some(after) = strip_flag(rest) {
        rest = after;
    }
    let (word, after) = split_word(rest);
    let size = word.split(':').next().unwrap_or_default();
    if (1..=2).contains(&size.len()) && size.bytes().all(|digit| digit.is_ascii_digit()) {
        rest = after;
    }
    while let Some(after) = strip_flag(rest) {
        rest = after;
    }
    rest
}

fn strip_flag(text: &str) -> Option<&str> {
    let name = text.strip_prefix("--").or(text.strip_prefix('-'))?;
    if !name.starts_with(|first: char| first.is_ascii_alphabetic()) {
        return None;
    }
    let (flag, rest) = split_word(text);
    let has_value = FLAGS
        .iter()
        .any(|&(ours, value)| ours == flag && value.is_some());
    Some(if has_value { split_word(rest).1 } else { rest })
}

/// The ASCII word at the start, and the text after it and its spaces.
fn split_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_graphic).count());
    (word, rest.trim_start_matches(' '))
}
