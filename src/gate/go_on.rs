//! Whether words add nothing to "run it", so that they mean a plan or a run that is there.

use super::lang::Class::{Article, Filler, GoOn, Hedge, Joiner, Request};
use super::lang::strip_longest;
use super::text::{self, Folded, skip_marks};

/// No such phrase is longer.
const MOST_BYTES: usize = 200;

/// True of `continue`, `please implement the plan at` and `照這個計劃執行`, and of no words at all.
pub fn only_says_go_on(words: &str) -> bool {
    words.len() <= MOST_BYTES && after_go_on(&Folded::new(words).text).is_empty()
}

/// As [`only_says_go_on`], but a further wish may be joined on: `now, and commit each step`.
/// Anything else could be about the plan, as in `, don't run it`.
pub fn first_says_go_on(words: &str) -> bool {
    let words = Folded::new(text::head(words, 5 * MOST_BYTES)).text;
    let adds_wish = |(first, wish): (&str, &str)| {
        after_go_on(first).is_empty() && !Hedge.within(wish) && !wish.contains('?')
    };
    after_go_on(&words).is_empty() || Joiner.split_all(&words).any(adds_wish)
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
