//! Anchors that are one word: files, symbols, error codes, ticket keys and commits.

use super::file::{has_extension, is_file};
use super::names::{self, is_among};
use super::{Anchor, AnchorKind};
use crate::gate::text::{Script, is_alphabetic};

/// Enough to show, and a bound on the work for a task that is nothing but anchors.
const MOST_ANCHORS: usize = 50;

pub fn find(task: &str) -> Vec<Anchor> {
    // Han characters end a word here, which Unicode's `\b` would not do.
    let is_inside = |letter: char| {
        letter.is_ascii_graphic() && !"\"'`,;<>{}|*".contains(letter) || is_alphabetic(letter)
    };
    let mut offset = 0;
    task.split_inclusive(|letter| !is_inside(letter))
        .filter_map(|piece| {
            let follows_letter = Script::at_end(&task[..offset]).is_some();
            offset += piece.len();
            let word = trim(piece.trim_end_matches(|letter| !is_inside(letter)));
            Some(kind(word, follows_letter)?.at(word))
        })
        .take(MOST_ANCHORS)
        .collect()
}

/// Whether the word is an anchor by itself.
pub fn is_token(word: &str) -> bool {
    kind(trim(word), false).is_some()
}

fn trim(word: &str) -> &str {
    let word = word
        .trim_start_matches(['(', '[', ':', '!'])
        .trim_end_matches(['.', ':', '!', '?', ']']);
    if word.contains('(') {
        word
    } else {
        word.trim_end_matches([')', '.'])
    }
}

fn kind(word: &str, follows_letter: bool) -> Option<AnchorKind> {
    let is_plain = word
        .bytes()
        .skip(1)
        .all(|letter| letter.is_ascii_lowercase())
        && word.starts_with(is_alphabetic);
    if word.len() < 3 || is_plain {
        return (word.len() > 5 && is_among(names::FILES, word)).then_some(AnchorKind::File);
    }
    if let Some((_, address)) = word.split_once("://") {
        return url(address);
    }
    // A flag's name is no symbol, but its value may be a file.
    let word = if word.starts_with("--") {
        word.split_once('=')?.1
    } else {
        word
    };
    let mut parts = word.split(|letter: char| letter != '_' && !is_alphabetic(letter));
    if is_file(word, follows_letter) {
        Some(AnchorKind::File)
    } else if is_ticket(word) || is_commit(word) {
        Some(AnchorKind::WorkItem)
    } else if parts.clone().any(is_error) {
        Some(AnchorKind::Error)
    } else if is_call_or_scope(word) || parts.any(is_identifier) {
        Some(AnchorKind::Symbol)
    } else {
        None
    }
}

/// A link to a site says no more than the site's name would.
fn url(address: &str) -> Option<AnchorKind> {
    let (_, path) = address.split(['?', '#']).next()?.split_once('/')?;
    let mut segments = path.split('/');
    let is_item = segments
        .clone()
        .zip(segments.clone().skip(1))
        .any(|(list, id)| {
            is_among(names::TRACKER_PATHS, list)
                && id.contains(|digit: char| digit.is_ascii_digit())
        });
    if is_item {
        Some(AnchorKind::WorkItem)
    } else {
        segments
            .next_back()
            .is_some_and(has_extension)
            .then_some(AnchorKind::File)
    }
}

/// `PROJ-123`, but not `UTF-8`.
fn is_ticket(word: &str) -> bool {
    word.split_once('-').is_some_and(|(project, number)| {
        (2..=10).contains(&project.len())
            && project.starts_with(|first: char| first.is_ascii_uppercase())
            && project
                .bytes()
                .all(|letter| letter.is_ascii_uppercase() || letter.is_ascii_digit())
            && number.split('-').all(is_number)
            && !is_among(names::STANDARDS, project)
    })
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit())
}

fn is_commit(word: &str) -> bool {
    (7..=64).contains(&word.len())
        && word
            .bytes()
            .all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
        && !is_number(word)
        && word.contains(|digit: char| digit.is_ascii_digit())
        && word != "ed25519"
}

fn is_error(word: &str) -> bool {
    let is_class = ["Error", "Exception", "Warning"].iter().any(|ending| {
        word.strip_suffix(ending)
            .is_some_and(|name| !name.is_empty())
    });
    let code = word.trim_end_matches(|digit: char| digit.is_ascii_digit());
    let is_upper = !word.contains(|letter: char| letter.is_ascii_lowercase());
    is_class
        || is_upper
            && (3..=5).contains(&(word.len() - code.len()))
            && is_among(names::ERROR_SERIES, code)
        || is_upper && (word.starts_with("ERR_") || is_among(names::SYSTEM_ERRORS, word))
}

/// `render()`, `client.get(url)`, `parser::tokenize`; but not `page(s)`.
fn is_call_or_scope(word: &str) -> bool {
    let is_name = |name: &str| name.ends_with(|last: char| last.is_ascii_alphanumeric());
    word.split_once("::")
        .is_some_and(|(scope, name)| is_name(scope) && name.starts_with(is_alphabetic))
        || word.split_once('(').is_some_and(|(name, arguments)| {
            is_name(name)
                && (arguments.starts_with(')') || name.contains('.') && !name.ends_with(".js"))
        })
}

/// camelCase, PascalCase or snake_case, unless it is a product's name.
fn is_identifier(word: &str) -> bool {
    let bytes = word.as_bytes();
    let is_snake = word.trim_matches('_').contains('_') && word.len() > 3
        || word.starts_with("__") && word.len() > 4;
    let has_hump = bytes.windows(2).any(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase())
        // `HTTPClient` and `S3Bucket`, but not `OAuth` or `APIs`.
        || bytes.windows(5).any(|run| matches!(run, [b'A'..=b'Z' | b'a'..=b'z', b'A'..=b'Z' | b'0'..=b'9', b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z']));
    let is_product = || {
        let name = word.trim_end_matches(|digit: char| digit.is_ascii_digit());
        [word, name, name.trim_end_matches('s')]
            .iter()
            .any(|name| is_among(names::PRODUCTS, name))
            || word
                .strip_suffix("JS")
                .is_some_and(|library| is_among(names::JS_LIBRARIES, library))
            || ["DB", "SQL", "OS", "GPT", "AI", "MQ", "aaS"]
                .iter()
                .any(|ending| {
                    word.strip_suffix(ending).is_some_and(|stem| {
                        stem.starts_with(char::is_uppercase)
                            && !stem.chars().skip(1).any(char::is_uppercase)
                    })
                })
            || word.starts_with("Mc")
    };
    word.contains(|letter: char| letter.is_ascii_alphabetic())
        && !word.starts_with(|first: char| first.is_ascii_digit())
        && (is_snake || has_hump && word.len() > 3)
        && !is_product()
}
