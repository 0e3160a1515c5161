//! Word lists, one file for each language, and the three ways to look a word up.
//!
//! A list is lower-case words and phrases, separated by `, `. An entry matches whole words,
//! except at an end marked `*` and in scripts without spaces. People mix languages, so every
//! list is tried on every prompt: leave out a word that means something else in another.
//! The lists are searched where they lie, because a hook has no time to build an index.

mod de;
mod en;
mod es;
mod fr;
mod ja;
mod ko;
mod pt;
mod ru;
mod th;
mod tr;
mod vi;
mod zh;

use memchr::memmem::Finder;

use super::text::{Script, is_alphabetic, splits_word};

/// The part that a word plays. The examples put it beside a keyword.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Changes nothing: *ok now* ralph *just* fix it.
    Filler,
    /// Makes an order of a wish or a question: *can you* use ralph?
    Request,
    /// Starts a new clause without a comma: fix it *and* use ralph.
    Joiner,
    /// A `Joiner` that no subject or negation reaches across: I have no time *so* use ralph.
    Hence,
    /// Starts a mode: *use* ralph.
    Launch,
    /// Starts a mode, from behind: ralph *を起動して*.
    LaunchAfter,
    /// Hands work to a mode or a person: *have* ralph fix it.
    Delegate,
    /// Names a mode as the tool: fix it *with* ralph.
    Means,
    /// A `Means` that is never said of people: *using* Ralph.
    Tool,
    /// A `Means` that needs the word "mode": *in* team mode.
    Place,
    /// Names a mode as the tool, from behind: ralph *で*.
    MeansAfter,
    /// Ends a mode: *stop* ralph, ralph *stop*.
    Stop,
    /// What is stopped: cancel the ralph *run*.
    Run,
    /// Closes an order, so that no object can follow: clean it *up* ralph.
    Tail,
    /// Stands between a verb and its keyword: use *the* autopilot.
    Article,
    /// Marks the keyword as the object: ralph *を*.
    Case,
    /// Makes it clear that the mode is meant: team *mode*.
    ModeWord,
    /// Leads from the keyword to the task: use ralph *to* fix it.
    Link,
    /// Opens a dependent clause: fix it *when* it fails.
    Subordinator,
    /// Closes a dependent clause that stands before its noun: 登入失敗*的*問題.
    Relativizer,

    /// An imperative that opens its clause: *fix*.
    Verb,
    /// An imperative that is often a noun: team *update*.
    NounVerb,
    /// An imperative that is also its own past tense: Ralph *set* it up.
    PastVerb,
    /// An imperative that asks for an answer, not for work: *explain*.
    Inquiry,
    /// An imperative that closes its clause: 直*して*.
    FinalVerb,
    /// The ending of a verb that no list has: docker*ize*.
    VerbEnding,
    /// Opens an object, so the word before it is a verb: update *the* docs.
    Determiner,
    /// Opens a description of the task: ralph *we* need a cache.
    Subject,
    /// What software work is about: ralph *dark mode*.
    Work,

    /// A finite verb that nothing else can be taken for: ralph *is* slow.
    Auxiliary,
    /// Any other sign of a statement, anywhere in a clause: ralph *crashed*.
    Predicate,
    /// Shows, straight after the keyword, that the talk is about it: Ralph *from* QA.
    Remark,
    /// The same, but only when written on to the keyword: ralph*가*.
    Particle,
    /// The ending of a word that is no imperative: delet*ed*.
    Inflection,
    /// Makes a statement of the verb before it: 改*了*.
    Aspect,
    /// Closes a report of what has happened: 弄*壞了*.
    PastEnd,
    /// Puts a clause in the past: *yesterday*.
    Past,
    /// Closes a question that may lack its mark: *嗎*.
    QuestionEnd,
    /// Negates, asks or supposes: *don't*, *how*, *if*.
    Hedge,
    /// Makes a mode the topic or a companion, not the tool: *compare* it with ralph.
    Talk,
    /// Introduces somebody else's words: *translate* this:.
    Reporting,
    /// Labels the user's own words: *task*: ralph fix it.
    Heading,
    /// Comes before a person's name: *thanks*, Ralph.
    Courtesy,
    /// What a colleague is: Ralph, our *designer*.
    Person,
    /// Has an autopilot of its own: *Tesla*.
    Vehicle,
    /// Something that a mode has: ralph *logs*.
    Part,
    /// Something that a team has: team *page*.
    TeamNoun,

    /// Comes before a work item's number: *issue* 42.
    Ticket,
    /// Makes a rank or a colour of a number: #1 *priority*.
    Rank,
    /// Comes before a step's number.
    Step,
    /// The label of acceptance criteria.
    Criteria,
    /// Names work of high risk.
    Risk,
    /// Holds a word of `Risk`, harmlessly: *input validation*.
    Harmless,
}

type Lists = &'static [(Class, &'static str)];

const LATIN: [Lists; 7] = [
    en::LISTS,
    es::LISTS,
    de::LISTS,
    fr::LISTS,
    pt::LISTS,
    vi::LISTS,
    tr::LISTS,
];
const OTHERS: [Lists; 4] = [ja::LISTS, ko::LISTS, ru::LISTS, th::LISTS];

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
                    .filter_map(|at| after_entry(list[at..].split(',').next()?, text))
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

    fn lists(self, text: &str) -> impl Iterator<Item = &'static str> + use<> {
        let is_ascii = text.is_ascii();
        // Japanese uses the same characters to other ends: 会員 is no "will", 不具合 no "not".
        let is_chinese = !is_ascii
            && !text
                .chars()
                .any(|letter| Script::of(letter) == Some(Script::Hiragana));
        LATIN
            .iter()
            .chain(OTHERS.iter().filter(move |_| !is_ascii))
            .chain(is_chinese.then_some(&zh::LISTS))
            .filter_map(move |lists| lists.iter().find(|(class, _)| *class == self))
            .map(|(_, list)| *list)
    }
}

/// Whether a word stands inside a path or an identifier: `users-can-export.md`.
fn is_in_name(before: &str, after: &str) -> bool {
    const GLUE: [char; 3] = ['-', '_', '/'];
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
    list.split(',')
        .map(str::trim_ascii_start)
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
        for lists in LATIN.iter().chain(&OTHERS).chain([&zh::LISTS]) {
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
    fn entries_match_whole_words_and_the_longest_wins() {
        assert_eq!(Class::Verb.strip_start("fix it"), Some(" it"));
        assert_eq!(Class::Verb.strip_start("fixture"), None);
        assert_eq!(Class::Verb.strip_start("修復它"), Some("它"));
        assert_eq!(Class::Launch.strip_end("please use"), Some("please "));
        assert_eq!(Class::Launch.strip_end("misuse"), None);
        assert!(Class::Risk.within("run the migrations") && !Class::Risk.within("an author page"));
    }
}
