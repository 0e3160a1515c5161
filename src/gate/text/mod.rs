//! The little that the gate knows about text as such.

mod clause;
mod fold;

use std::borrow::Cow;

pub use clause::{clauses, first_clause, last_clause};
pub use fold::Folded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    /// Digits, and the letters of every script that is not named below.
    Alphabet,
    Han,
    Hiragana,
    Katakana,
    Hangul,
    Thai,
}

impl Script {
    /// `None` for white space, punctuation and emoji.
    pub fn of(character: char) -> Option<Self> {
        match character {
            '\0'..='\x7f' => character.is_ascii_alphanumeric().then_some(Self::Alphabet),
            '\u{4e00}'..='\u{9fff}' | '\u{3400}'..='\u{4dbf}' | '々' => Some(Self::Han),
            '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}' => Some(Self::Han),
            '\u{3041}'..='\u{3096}' => Some(Self::Hiragana),
            '\u{30a1}'..='\u{30fa}' | 'ー' | '\u{ff66}'..='\u{ff9f}' => Some(Self::Katakana),
            '\u{ac00}'..='\u{d7a3}' => Some(Self::Hangul),
            '\u{e01}'..='\u{e4e}' => Some(Self::Thai),
            // Symbols, emoji, and the loose jamo of ㅠㅠ.
            '\u{2000}'..='\u{2bff}' | '\u{3131}'..='\u{318e}' | '\u{1f000}'..='\u{1faff}' => None,
            _ => character.is_alphanumeric().then_some(Self::Alphabet),
        }
    }

    pub fn at_start(text: &str) -> Option<Self> {
        text.chars().next().and_then(Self::of)
    }

    pub fn at_end(text: &str) -> Option<Self> {
        text.chars().next_back().and_then(Self::of)
    }

    pub fn has_spaces(self) -> bool {
        matches!(self, Self::Alphabet | Self::Hangul)
    }
}

pub fn is_letter(character: char) -> bool {
    Script::of(character).is_some()
}

pub fn is_alphabetic(character: char) -> bool {
    Script::of(character) == Some(Script::Alphabet)
}

pub fn has_letters(text: &str) -> bool {
    text.contains(is_letter)
}

/// The text from its first letter.
pub fn skip_marks(text: &str) -> &str {
    text.trim_start_matches(|mark| !is_letter(mark))
}

/// The text up to its last letter.
pub fn trim_marks(text: &str) -> &str {
    text.trim_end_matches(|mark| !is_letter(mark))
}

/// White space, and the invisible characters that editors and clipboards leave behind.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}'..='\u{200f}')
}

/// Whether one word runs on from `left` into `right`. Scripts without spaces never say so.
pub fn splits_word(left: &str, right: &str) -> bool {
    let right = right.strip_prefix('\'').unwrap_or(right);
    Script::at_end(left)
        .is_some_and(|last| last.has_spaces() && Script::at_start(right) == Some(last))
}

/// Whether `typed` is `word` with one typo, of a kind that seldom gives another real word.
pub fn is_slip(typed: &[u8], word: &[u8]) -> bool {
    let same = typed.iter().zip(word).take_while(|(a, b)| a == b).count();
    let length = word.len();
    same > 0
        && match (&typed[same..], &word[same..]) {
            ([a, b, rest @ ..], [c, d, end @ ..]) if (a, b, rest) == (d, c, end) => true,
            (rest, [_, end @ ..]) if rest == end => length >= 5,
            // `sooo`
            (rest @ [_, ..], []) => rest.iter().all(|letter| word.last() == Some(letter)),
            // Another last letter makes another word: `manager`.
            ([_, rest @ ..], end @ [_, ..]) if rest == end => length >= 5,
            ([_, rest @ ..], [_, end @ ..]) if rest == end => length >= 7 && !end.is_empty(),
            _ => false,
        }
}

/// The text up to the first space, and the rest.
pub fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

/// At most the first `bytes` of the text.
pub fn head(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

/// At most the last `bytes` of the text.
pub fn tail(text: &str, bytes: usize) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(bytes))..]
}

/// How much is read at each end of a huge text: people write above or below what they paste.
pub const END: usize = 8 * 1024;

/// The text, or both ends of a huge one.
pub fn sample(text: &str) -> Cow<'_, str> {
    if text.len() <= 2 * END {
        return text.into();
    }
    [head(text, END), tail(text, END)].join("\n").into()
}

/// The ASCII twin of a full-width character.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    }
}
