//! Sentences that only look like an order: `team build times doubled`.

use super::opening::{Opening, has_object, is_material};
use super::order::{has_order, skip_marks, states, verb};
use crate::gate::lang::Class::*;
use crate::gate::text::{Script, first_clause, first_word};

/// Whether the verb could as well be a noun in a longer subject: `delete button doesn't work`.
pub fn is_compound(after: &str) -> bool {
    let (clause, mark, later) = first_clause(skip_marks(after));
    match verb(clause) {
        Some((_, object)) if has_object(object) => false,
        Some((Opening::Order, object)) if !PastVerb.starts(clause) => {
            let has_finite_verb = clause.is_ascii() && states(first_word(object).1, &[Predicate]);
            states(object, &[Auxiliary]) || has_finite_verb && !has_order(later)
        }
        Some((_, "")) => mark != Some('\n'),
        Some((_, object)) => after.contains('?') || !is_noun_phrase(object),
        None => false,
    }
}

/// Whether the words could as well go on from the noun "team": `team invite emails`.
pub fn could_follow_team(after: &str) -> bool {
    let (clause, ..) = first_clause(skip_marks(after));
    is_compound(after)
        || TeamNoun.starts(clause) && !verb(clause).is_some_and(|(_, object)| has_object(object))
}

/// Whether the text is an object such as `user docs for v2`, with no verb as in `times doubled`.
fn is_noun_phrase(text: &str) -> bool {
    if Script::at_start(text) != Some(Script::Alphabet) {
        return true;
    }
    let ends_phrase = |word: &str| {
        [Link, Joiner, Subordinator, Remark]
            .iter()
            .any(|class| class.is(word))
    };
    let words: Vec<&str> = text
        .split(' ')
        .take(5)
        .take_while(|word| !ends_phrase(word))
        .collect();
    match words[..] {
        [] => false,
        [only] => !TeamNoun.is(only) && !only.ends_with("ed"),
        [ref modifiers @ .., last] => {
            let has_verb = last.ends_with("ed")
                || modifiers
                    .iter()
                    .any(|word| word.ends_with('s') || Determiner.is(word));
            !has_verb
                && !TeamNoun.is(words[0])
                && words.iter().any(|word| Work.is(word) || is_material(word))
        }
    }
}
