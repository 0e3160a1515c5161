//! Cuts folded text into clauses.

use super::{has_letters, is_alphabetic};

/// Whether a clause ends at byte `at`. The marks inside `a.ts:3` end nothing.
fn is_break(text: &str, at: usize, character: char) -> bool {
    let ends_word = || !text[at + 1..].starts_with(|next: char| next.is_ascii_graphic());
    match character {
        '\n' | ',' | '、' | '¡' => true,
        '.' | ':' | ';' | '!' | '?' => ends_word(),
        '-' => ends_word() && (at == 0 || text[..at].ends_with([' ', '-', '\n'])),
        '(' => at == 0 || !text[..at].ends_with(is_alphabetic),
        _ => false,
    }
}

/// The first clause, the mark that ends it, and the rest.
pub fn first_clause(text: &str) -> (&str, Option<char>, &str) {
    match text
        .char_indices()
        .find(|&(at, character)| is_break(text, at, character))
    {
        Some((at, mark)) => (text[..at].trim(), Some(mark), &text[at + mark.len_utf8()..]),
        None => (text.trim(), None, ""),
    }
}

/// What stands before the last clause, the mark between them, and that clause.
pub fn last_clause(text: &str) -> (&str, Option<char>, &str) {
    match text
        .char_indices()
        .rfind(|&(at, character)| is_break(text, at, character))
    {
        Some((at, mark)) => (&text[..at], Some(mark), &text[at + mark.len_utf8()..]),
        None => ("", None, text),
    }
}

/// The clauses that have words, each with the mark that ends it.
pub fn clauses(mut text: &str) -> impl Iterator<Item = (&str, Option<char>)> {
    std::iter::from_fn(move || {
        let (clause, mark, rest) = (!text.is_empty()).then(|| first_clause(text))?;
        text = rest;
        Some((clause, mark))
    })
    .filter(|(clause, _)| has_letters(clause))
}
