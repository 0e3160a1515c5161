//! Counts effective words: about as many as the request would have in English.

use unicode_segmentation::UnicodeSegmentation;

use super::options::{skip_flags, skip_options};
use super::quoted;
use super::text::{Script, is_blank};

// Weights in hundredths of a word, fitted to the translations in `tests/cases/prompts-pairs.jsonl`.
const WORD: usize = 100;
const HAN: usize = 64;
const HIRAGANA: usize = 38;
const KATAKANA: usize = 33;
const HANGUL: usize = 50;
const THAI: usize = 23;
const VIETNAMESE_SYLLABLE: usize = 84;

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
        rest = skip_flags(rest[length..].trim_start_matches(is_blank));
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
