//! Whether a word names a file or a folder.

use super::names::{self, is_among};
use crate::gate::text::is_alphabetic;

pub fn is_file(word: &str, follows_letter: bool) -> bool {
    if let [drive, b':', b'\\' | b'/', ..] = word.as_bytes() {
        return drive.is_ascii_alphabetic();
    }
    // What follows a literal `\n` is a new line, not a folder.
    let word = word
        .split("\\n")
        .next()
        .filter(|line| !line.is_empty() && !has_extension(word))
        .unwrap_or(word);
    let path = word.split([':', '#', '(']).next().unwrap_or_default();
    let mention = path.strip_prefix('@');
    let path = mention.unwrap_or(path);
    let mut segments = path.split(['/', '\\']);
    if segments.any(|name| has_extension(name) || name.len() > 5 && is_among(names::FILES, name)) {
        return true;
    }
    match path.split_once(['/', '\\']) {
        Some(("" | "." | ".." | "~", rest)) => {
            !follows_letter && rest.contains(|letter: char| letter.is_ascii_lowercase())
        }
        Some((first, rest)) => mention.is_some() || is_dotfile(first) || is_folder(first, rest),
        // In `說明.md` the name is the text before the word.
        None => match path.strip_prefix('.') {
            Some(extension) if extension != "env" && is_among(names::EXTENSIONS, extension) => {
                follows_letter
            }
            Some(_) => is_dotfile(path),
            None => {
                mention.is_some()
                    && (is_among(names::FOLDERS, path)
                        || ["README", "LICENSE", "CHANGELOG", "CODEOWNERS"].contains(&path))
            }
        },
    }
}

fn is_dotfile(name: &str) -> bool {
    name.strip_prefix('.').is_some_and(|rest| {
        rest.len() > 2
            && rest.starts_with(|first: char| first.is_ascii_lowercase())
            && !["net", "com", "org"].contains(&rest)
    })
}

/// `src/auth`, but not `and/or`, `CI/CD` or `client/server`.
fn is_folder(first: &str, rest: &str) -> bool {
    let is_lower = |name: &str| name.starts_with(|letter: char| letter.is_ascii_lowercase());
    let is_alternative = |name| is_among(names::ALTERNATIVES, name);
    let mut segments = rest.split(['/', '\\']);
    if is_alternative(first) && segments.clone().all(is_alternative) {
        return false;
    }
    is_among(names::FOLDERS, first)
        && (is_lower(first) || !rest.bytes().all(|letter| letter.is_ascii_uppercase()))
        && first != "CI"
        || is_lower(first)
            && first.len() > 2
            && (rest.is_empty()
                || rest.ends_with('/')
                || segments.any(|name| is_among(names::FOLDERS, name) && !is_alternative(name)))
}

pub fn has_extension(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(stem, extension)| {
        let is_library = extension.eq_ignore_ascii_case("js")
            && is_among(names::JS_LIBRARIES, stem.rsplit('-').next().unwrap_or(stem));
        // `e.g.`, `a.m.` and `U.S.` have one letter on each side.
        let is_abbreviation = extension.len() == 1
            && stem.rsplit('.').next().is_some_and(|last| last.len() == 1)
            && !["c", "h"].contains(&extension);
        stem.ends_with(|last: char| is_alphabetic(last) || "_])".contains(last))
            && !stem.ends_with('.')
            && is_among(names::EXTENSIONS, extension)
            && !is_library
            && !is_abbreviation
            && !is_among(names::PRODUCTS, name)
    })
}
