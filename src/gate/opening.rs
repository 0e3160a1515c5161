//! Reads the words after a keyword: do they give it work, or say something about it?
//!
//! All text here is folded.

use super::lang::Class::{self, *};
use super::text::{self, Script, clauses, first_clause, first_word, has_letters, is_letter};

/// No real sentence stacks more fillers, or holds its order back for more clauses.
const MOST_FILLERS: usize = 6;
const MOST_CLAUSES: usize = 8;

/// From the surest sign of an invocation to none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opening {
    /// `fix the login`
    Order,
    /// `update dependencies`, `성능 개선해줘`: an order, unless the first word is a team's.
    LooseOrder,
    /// No words.
    Nothing,
    /// `#42`, a path, a list of steps.
    Material,
    /// `the login is broken, fix it`
    Problem,
    /// `a todo app`
    Object,
    /// `dark mode`
    Topic,
    /// Words that no list knows.
    Unknown,
    /// `is slow`, `deleted my tests`, a question.
    Comment,
}

/// The text from its first letter, or from the mark that starts a path or a number.
pub fn skip_marks(text: &str) -> &str {
    text.trim_start_matches(|mark| !is_letter(mark))
}

/// The text after any fillers, requests and the punctuation between them.
pub fn skip_fillers(mut text: &str) -> &str {
    for _ in 0..MOST_FILLERS {
        text = skip_marks(text);
        let rest = [Filler, Request]
            .iter()
            .filter_map(|class| class.strip_start(text))
            .min_by_key(|rest| rest.len());
        match rest {
            // 先 is "first", but 先頭 and 好好 are not fillers with something after them.
            Some(rest) if !is_longer_than(rest, text, &[Verb, NounVerb, Remark]) => text = rest,
            _ => break,
        }
    }
    skip_marks(text)
}

/// Whether an entry of one of the classes takes more of `text` than leaves `rest`.
fn is_longer_than(rest: &str, text: &str, classes: &[Class]) -> bool {
    classes
        .iter()
        .filter_map(|class| class.strip_start(text))
        .any(|other| other.len() < rest.len())
}

/// Whether the first clause is a question, and not a polite request.
pub fn asks(lead: &str, text: &str) -> bool {
    let (clause, mark, _) = first_clause(text);
    let is_question =
        mark == Some('?') || lead.contains('¿') || QuestionEnd.ends(trim_marks(clause));
    is_question && !(has_letters(clause) && (Request.within(lead) || Request.within(clause)))
}

fn trim_marks(clause: &str) -> &str {
    clause.trim_end_matches(|mark| !is_letter(mark))
}

/// Whether the clause is an order to do work, by its first or its last word.
pub fn is_order(clause: &str) -> bool {
    let clause = skip_fillers(clause);
    let clause = Joiner.strip_start(clause).map_or(clause, skip_fillers);
    verb(clause).is_some_and(|(opening, _)| opening <= Opening::LooseOrder)
        && !Inquiry.starts(clause)
        || ends_in_order(clause)
}

fn ends_in_order(clause: &str) -> bool {
    let clause = trim_marks(clause);
    let bare = Filler.strip_end(clause).map_or(clause, str::trim_end);
    (FinalVerb.ends(clause) || FinalVerb.ends(bare)) && !Inquiry.ends(clause) && !Stop.ends(clause)
}

/// Whether one of the first clauses, or its part after "so" or "please", is an order.
pub fn has_order(text: &str) -> bool {
    clauses(text).take(MOST_CLAUSES).any(|(clause, _)| {
        is_order(clause)
            || [Joiner, Request].iter().any(|class| {
                class
                    .split_all(clause)
                    .take(2)
                    .any(|(_, rest)| is_order(rest))
            })
    })
}

/// Whether the main part of the clause has a word of these classes.
fn states(clause: &str, classes: &[Class]) -> bool {
    let end = [Subordinator, Joiner]
        .iter()
        .flat_map(|class| class.split_all(clause))
        .map(|(main, _)| main.len())
        .min();
    let main = &clause[..end.unwrap_or(clause.len())];
    let main = Relativizer
        .split_all(main)
        .map(|(_, noun)| noun)
        .min_by_key(|noun| noun.len())
        .unwrap_or(main);
    classes.iter().any(|class| class.within(main))
}

pub fn is_statement(clause: &str) -> bool {
    states(clause, &[Auxiliary, Predicate])
}

/// What the clause is, and the text after its verb, if it starts with what may be an imperative.
fn verb(clause: &str) -> Option<(Opening, &str)> {
    let (word, after_word) = first_word(clause);
    let (class, rest) = [Verb, PastVerb, NounVerb, Inquiry]
        .into_iter()
        .filter_map(|class| Some((class, class.strip_start(clause)?)))
        .min_by_key(|(_, rest)| rest.len())
        .or_else(|| VerbEnding.ends(word).then_some((Verb, after_word)))?;
    if is_longer_than(rest, clause, &[Remark, Auxiliary, Predicate, Part]) {
        return None;
    }
    let object = rest.trim_start();
    let opening = if Aspect.starts(object) && !Work.starts(object)
        || Auxiliary.starts(object) && Script::at_start(object) == Some(Script::Alphabet)
        || PastEnd.ends(trim_marks(clause)) && !Request.within(clause)
        || class == PastVerb && Past.within(clause)
    {
        Opening::Comment
    } else if Determiner.starts(object) {
        Opening::Order
    } else if matches!(class, NounVerb | Inquiry) {
        if is_statement(object) {
            Opening::Comment
        } else {
            Opening::LooseOrder
        }
    } else {
        Opening::Order
    };
    Some((opening, object))
}

impl Opening {
    /// After a "can you" in front of the keyword, a question mark asks nothing.
    pub fn of(after: &str, is_request: bool) -> Self {
        if !has_letters(after) {
            return if after.contains('?') {
                Self::Comment
            } else {
                Self::Nothing
            };
        }
        let text = skip_fillers(after);
        let lead = &after[..after.len() - text.len()];
        let with_marks = &after[lead
            .trim_end_matches(|mark: char| mark.is_ascii_punctuation())
            .len()..];
        if let Some(start) = [after.trim_start_matches([' ', '\n', '*']), with_marks]
            .into_iter()
            .find(|start| is_material(start))
        {
            let (clause, mark, _) = first_clause(start);
            let is_comment = mark == Some('?') || is_statement(clause) && !has_order(start);
            return if is_comment {
                Self::Comment
            } else {
                Self::Material
            };
        }
        let (clause, _, later) = first_clause(text);
        if lead.contains('?') || !is_request && asks(lead, text) {
            return Self::Comment;
        }
        if clause.is_empty() {
            // `ralph please` and `ralph go ahead`, but not `ralph thanks` or `team ok`.
            return if Request.within(lead) {
                Self::Nothing
            } else {
                Self::Unknown
            };
        }
        if let Some((opening, _)) = verb(clause) {
            return opening;
        }
        if [Remark, Auxiliary, Predicate, Part]
            .iter()
            .any(|class| class.starts(clause))
        {
            return Self::Comment;
        }
        if ends_in_order(clause) {
            return if Hedge.ends(trim_marks(clause)) {
                Self::Comment
            } else {
                Self::LooseOrder
            };
        }
        Self::of_description(lead, clause, later)
    }

    /// A clause that neither starts nor ends with an imperative.
    fn of_description(lead: &str, clause: &str, later: &str) -> Self {
        let (word, rest) = first_word(clause);
        let has_determiner = Determiner.starts(clause);
        let is_work = Work.within(text::head(clause, 30));
        let is_spelled = Script::at_start(clause) == Some(Script::Alphabet);
        let describes = has_determiner
            || Subject.starts(clause)
            || Subordinator.starts(clause)
            || Work.starts(clause);
        let is_wanted = || {
            let has_inner_verb =
                || !is_spelled && is_work && Verb.within(clause) && !is_statement(clause);
            Request.within(lead)
                || has_order(clause)
                || has_order(later)
                || Subordinator.starts(clause) && !Hedge.starts(clause) && Request.within(clause)
                || describes && has_inner_verb()
        };
        if Person.within(text::head(clause, 30)) && !is_work
            || is_spelled && !describes && Inflection.ends(word)
        {
            Self::Comment
        } else if (describes || !is_spelled) && is_wanted() {
            Self::Problem
        } else if is_statement(clause) {
            if describes && is_work {
                Self::Topic
            } else {
                Self::Comment
            }
        } else if has_determiner || word.is_ascii() && has_object(rest) {
            Self::Object
        } else if Work.starts(clause) || is_spelled && Work.starts(rest) || names_material(clause) {
            Self::Topic
        } else {
            Self::Unknown
        }
    }
}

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

fn has_object(after_verb: &str) -> bool {
    Determiner.starts(after_verb) || is_material(after_verb)
}

/// Whether a clause with an unknown verb has a path or the like, and does not end as a report.
fn names_material(clause: &str) -> bool {
    clause
        .split(|letter: char| !letter.is_ascii_graphic())
        .take(40)
        .any(is_material)
        && !Aspect.ends(trim_marks(clause))
}

/// Whether the text starts with a path, an identifier, a work item or a list.
fn is_material(text: &str) -> bool {
    let word = text
        .split(|letter: char| !letter.is_ascii_graphic())
        .next()
        .unwrap_or_default();
    let inside = word.trim_end_matches(['.', ',', ':', '!']);
    let is_number = |digits: &str| digits.starts_with(|first: char| first.is_ascii_digit());
    let is_list = ["1.", "1)", "1、", "(1)", "①", "第一步", "- ", "• ", "・"]
        .iter()
        .any(|mark| text.strip_prefix(mark).is_some_and(|rest| !is_number(rest)));
    is_list
        || [Ticket, Step]
            .iter()
            .filter_map(|class| class.strip_start(text))
            .any(|rest| is_number(skip_marks(rest)))
        || Criteria.starts(text)
        || inside.strip_prefix('#').is_some_and(is_number)
        || inside.split_once('-').is_some_and(|(project, number)| {
            project.len() > 1 && !is_number(project) && is_number(number)
        })
        || inside.contains(['/', '\\', '_', '`', '.'])
            && inside.bytes().filter(u8::is_ascii_alphabetic).count() > 2
        || inside.ends_with("()")
}
