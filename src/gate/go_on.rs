//! Whether words add nothing to "run it", so that they mean a plan or a run that is there.

use super::lang::Class::{Article, Filler, GoOn, Joiner, Request};
use super::lang::strip_longest;
use super::text::{self, Folded, first_clause, skip_marks};

/// No such phrase is longer.
const MOST_BYTES: usize = 200;

/// True of `continue`, `please implement the plan at` and `照這個計劃執行`, and of no words at all.
pub fn only_says_go_on(words: &str) -> bool {
    words.len() <= MOST_BYTES && after_go_on(&Folded::new(words).text).is_empty()
}

/// As [`only_says_go_on`], but further wishes may follow: `now, and commit each step`.
pub fn first_says_go_on(words: &str) -> bool {
    let words = Folded::new(text::head(words, MOST_BYTES)).text;
    let clause = first_clause(&words).0;
    let mut joints = Joiner.split_all(clause);
    after_go_on(clause).is_empty() || joints.any(|(first, _)| after_go_on(first).is_empty())
}

fn after_go_on(mut text: &str) -> &str {
    loop {
        text = skip_marks(text);
        match strip_longest(&[GoOn, Filler, Request, Article], text) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}
