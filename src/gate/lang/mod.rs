//! Word lists, one file for each language, and the ways to look a word up.
//!
//! A list is lower-case words and phrases, separated by `, `. An entry matches whole words,
//! except at an end marked `*` and in scripts without spaces. People mix languages, so every
//! list is tried on every prompt: leave out a word that means something else in another.
//! The lists are searched where they lie, because a hook has no time to build an index.

mod class;
mod de;
mod en;
mod es;
mod fr;
mod ja;
mod ko;
mod pairs;
mod pt;
mod ru;
mod th;
mod tr;
mod vi;
mod zh;

use memchr::memmem::Finder;

use super::text::{Script, is_alphabetic, is_slip, splits_word};
pub use class::Class;
use pairs::Pairs;

type Lists = &'static [(Class, &'static str)];

/// First those that ASCII text can be written in, and Chinese last.
const LANGUAGES: [Lists; 12] = [
    en::LISTS,
    es::LISTS,
    de::LISTS,
    fr::LISTS,
    pt::LISTS,
    vi::LISTS,
    tr::LISTS,
    ja::LISTS,
    ko::LISTS,
    ru::LISTS,
    th::LISTS,
    zh::LISTS,
];
const LATIN: usize = 7;

/// For each class, its list in each language.
static BY_CLASS: [[&str; LANGUAGES.len()]; Class::Harmless as usize + 1] = {
    let mut table = [[""; _]; _];
    let mut language = 0;
    while language < LANGUAGES.len() {
        let mut lists = LANGUAGES[language];
        while let [(class, list), rest @ ..] = lists {
            table[*class as usize][language] = *list;
            lists = rest;
        }
        language += 1;
    }
    table
};

impl Class {
    /// The text after the longest entry that it starts with.
    pub fn strip_start(self, text: &str) -> Option<&str> {
        let first = text.chars().next()?;
        let is_pair = first.is_ascii_alphabetic()
            && text.as_bytes().get(1).is_some_and(u8::is_ascii_alphabetic);
        let finder = Finder::new(&text[..first.len_utf8() + usize::from(is_pair)]);
        self.lists(text)
            .flat_map(|list| {
                finder
                    .find_iter(list.as_bytes())
                    .filter(|&at| {
                        matches!(
                            list.as_bytes()[..at],
                            [] | [b'*'] | [.., b',', b' '] | [.., b' ', b'*']
                        )
                    })
                    .filter_map(|at| {
                        let rest = &list[at..];
                        let same = rest
                            .bytes()
                            .zip(text.bytes())
                            .take_while(|&(a, b)| a == b && a != b',')
                            .count();
                        match rest.as_bytes().get(same) {
                            None | Some(b',') => after_entry(&rest[..same], text),
                            Some(b'*') => after_entry(&rest[..=same], text),
                            _ => None,
                        }
                    })
            })
            .min_by_key(|rest| rest.len())
    }

    /// The text before the longest entry that it ends with.
    pub fn strip_end(self, text: &str) -> Option<&str> {
        let mut last = [0; 5];
        let length = text.chars().next_back()?.encode_utf8(&mut last).len();
        last[length] = b',';
        let finder = Finder::new(&last[..=length]);
        self.lists(text)
            .flat_map(|list| {
                let ends = finder
                    .find_iter(list.as_bytes())
                    .map(|at| at + length)
                    .chain([list.len()]);
                ends.filter_map(|end| {
                    // Most entries differ in the byte before, which is quicker to see.
                    let previous = list.as_bytes()[..end].iter().rev().nth(1);
                    if previous.is_some_and(|byte| {
                        !b" *".contains(byte) && text.as_bytes().iter().rev().nth(1) != Some(byte)
                    }) {
                        return None;
                    }
                    let entry = list[..end].rsplit(',').next()?.trim_start();
                    let rest = text.strip_suffix(entry.trim_start_matches('*'))?;
                    (!splits_word(rest, entry)).then_some(rest)
                })
            })
            .min_by_key(|rest| rest.len())
    }

    /// For each place where the text has an entry, what stands before and after it.
    pub fn split_all(self, text: &str) -> impl Iterator<Item = (&str, &str)> {
        self.lists(text)
            .flat_map(move |list| split_at_entries(list, text))
            .filter(|(before, after)| !is_in_name(before, after))
    }

    pub fn starts(self, text: &str) -> bool {
        self.strip_start(text).is_some()
    }

    pub fn ends(self, text: &str) -> bool {
        self.strip_end(text).is_some()
    }

    pub fn is(self, text: &str) -> bool {
        self.strip_start(text) == Some("")
    }

    pub fn within(self, text: &str) -> bool {
        self.split_all(text).next().is_some()
    }

    /// Whether the word is an entry, but for one slip of the fingers.
    pub fn has_misspelt(self, word: &str) -> bool {
        (3..16).contains(&word.len())
            && word.is_ascii()
            && self
                .lists(word)
                .flat_map(entries)
                .any(|entry| is_slip(word.as_bytes(), entry.as_bytes()))
    }

    fn lists(self, text: &str) -> impl Iterator<Item = &'static str> + use<> {
        let is_hiragana = |letter| Script::of(letter) == Some(Script::Hiragana);
        let languages = if text.is_ascii() {
            LATIN
        } else {
            // Japanese uses Chinese characters to other ends: 会員 is no "will", 不具合 no "not".
            LANGUAGES.len() - usize::from(text.contains(is_hiragana))
        };
        BY_CLASS[self as usize][..languages]
            .iter()
            .copied()
            .filter(|list| !list.is_empty())
    }
}

/// The text after the longest entry, of any of the classes, that it starts with.
pub fn strip_longest<'a>(classes: &[Class], text: &'a str) -> Option<&'a str> {
    classes
        .iter()
        .filter_map(|class| class.strip_start(text))
        .min_by_key(|rest| rest.len())
}

/// Whether a word stands inside a path or an identifier: `users-can-export.md`.
fn is_in_name(before: &str, after: &str) -> bool {
    const GLUE: [char; 4] = ['-', '_', '/', '.'];
    before
        .strip_suffix(GLUE)
        .is_some_and(|rest| rest.ends_with(is_alphabetic))
        || after
            .strip_prefix(GLUE)
            .is_some_and(|rest| rest.starts_with(|next: char| next.is_ascii_alphabetic()))
}

/// The text after `entry`, if it starts with it.
fn after_entry<'a>(entry: &str, text: &'a str) -> Option<&'a str> {
    match entry.strip_suffix('*') {
        Some(stem) => {
            let script = Script::at_end(stem);
            Some(
                text.strip_prefix(stem)?
                    .trim_start_matches(|letter| script.is_some() && Script::of(letter) == script),
            )
        }
        None => text
            .strip_prefix(entry)
            .filter(|rest| !splits_word(entry, rest)),
    }
}

/// For each place where the text has an entry of the list, what stands before and after it.
pub fn split_at_entries<'a>(
    list: &'static str,
    text: &'a str,
) -> impl Iterator<Item = (&'a str, &'a str)> {
    let pairs = Pairs::of(text);
    entries(list)
        .filter(move |entry| pairs.may_hold(entry))
        .flat_map(move |entry| {
            let stem = entry.trim_matches('*');
            // `contains` is much quicker to start than `match_indices`, and nearly always says no.
            let places = text.contains(stem).then(|| text.match_indices(stem));
            places.into_iter().flatten().filter_map(move |(at, _)| {
                let (before, rest) = text.split_at(at);
                if splits_word(before, entry) {
                    return None;
                }
                Some((before, after_entry(entry.trim_start_matches('*'), rest)?))
            })
        })
}

fn entries(list: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b',', list.as_bytes()).chain([list.len()]);
    ends.map(move |end| &list[std::mem::replace(&mut start, end + ", ".len())..end])
}

/// Whether the word is an entry of a list that has only plain entries.
pub fn is_listed(list: &str, word: &str) -> bool {
    word.starts_with(is_alphabetic)
        && Finder::new(word).find_iter(list.as_bytes()).any(|at| {
            let (before, after) = (&list[..at], &list[at + word.len()..]);
            (before.is_empty() || before.ends_with(", "))
                && (after.is_empty() || after.starts_with(','))
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gate::text::Folded;

    #[test]
    fn every_entry_is_in_the_form_that_text_is_folded_to() {
        for lists in LANGUAGES {
            for (index, (class, list)) in lists.iter().enumerate() {
                assert!(
                    lists[..index].iter().all(|(other, _)| other != class),
                    "two lists of {class:?}"
                );
                for entry in list.split(", ") {
                    assert_eq!(Folded::new(entry).text.trim(), entry, "in {class:?}");
                    assert!(
                        !entry.trim_matches('*').is_empty() && !entry.contains(','),
                        "{entry:?} in {class:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_typo_is_forgiven_but_another_word_is_not() {
        for typo in ["fxi", "implment", "refacter", "improove", "fixx"] {
            assert!(Class::Verb.has_misspelt(typo), "{typo}");
        }
        for word in ["fox", "remote", "compiler", "sprint"] {
            assert!(!Class::Verb.has_misspelt(word), "{word}");
        }
    }

    #[test]
    fn entries_match_whole_words_and_the_longest_wins() {
        assert_eq!(Class::Verb.strip_start("fix it"), Some(" it"));
        assert_eq!(Class::Verb.strip_start("fixture"), None);
        assert_eq!(Class::Verb.strip_start("修復它"), Some("它"));
        assert_eq!(Class::Launch.strip_end("please use"), Some("please "));
        assert_eq!(Class::Launch.strip_end("misuse"), None);
        assert!(Class::Risk.within("run the migrations") && !Class::Risk.within("an author page"));
    }
}
