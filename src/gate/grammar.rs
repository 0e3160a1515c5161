//! Tells an order to a mode from a mention of it, by the words on both sides of the keyword.
//!
//! Each way to invoke a mode is one method of [`Sentence`]. What fits none is a mention.

use std::ops::Range;

use super::keyword::{Hit, Keyword};
use super::lang::Class::{self, *};
use super::opening::{self, Opening, asks, skip_fillers, skip_marks};
use super::text::{self, Folded, Script, first_clause, first_word, has_letters, last_clause};
use super::words;
use crate::mode::Mode;

/// How many bytes are read on each side of a keyword.
const REACH: usize = 600;

pub enum Role {
    Mentioned,
    Stopped,
    /// With the span of the words that invoke, which are no part of the task.
    Invoked(Range<usize>),
}

/// What else the keyword could mean. The commoner that is, the clearer the order has to be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rival {
    None,
    /// `Ralph`, with a capital.
    Colleague,
    /// An aircraft's or a cluster's autopilot.
    Machine,
    /// A team of people.
    Group,
}

pub fn role(typed: &str, hit: &Hit, forced: bool) -> Role {
    let Range { start, end } = hit.span;
    let earlier = text::tail(&typed[..start], REACH);
    let (before, after) = (
        Folded::new(earlier),
        Folded::new(text::head(&typed[end..], REACH)),
    );
    let sentence = Sentence::new(
        &before.text,
        &typed[start..end],
        hit.keyword,
        &after.text,
        forced,
    );
    if sentence.is_stop() {
        return Role::Stopped;
    }
    let Some((kept_before, kept_after)) = sentence.invocation() else {
        return Role::Mentioned;
    };
    // Fillers with nothing before them are no part of the task either.
    let kept_before = if is_only_fillers(kept_before) {
        ""
    } else {
        kept_before
    };
    let from = start - earlier.len() + before.origin(kept_before.len());
    Role::Invoked(from..end + after.origin(after.text.len() - kept_after.len()))
}

/// Whether a slash command's arguments only say to stop: `/ralph cancel`.
pub fn is_only_stop(arguments: &str) -> bool {
    let arguments = Folded::new(text::head(arguments, REACH)).text;
    Stop.strip_start(skip_fillers(&arguments))
        .is_some_and(is_only_fillers)
}

fn is_only_fillers(text: &str) -> bool {
    skip_fillers(text).is_empty()
}

/// The text without the entry and the space at its end.
fn strip_last(class: Class, text: &str) -> Option<&str> {
    class.strip_end(text.trim_end_matches([' ', '*']))
}

fn strip_first(class: Class, text: &str) -> Option<&str> {
    class.strip_start(text.trim_start_matches([' ', '*']))
}

/// The punctuation that sets a keyword off from its task, and the text after it.
fn separator(after: &str) -> (Option<char>, &str) {
    let text = after.trim_start_matches([' ', '*', ']', '】', ')']);
    let rest = match text.strip_prefix("- ").or(text.strip_prefix("-- ")) {
        Some(rest) => rest,
        // The dot of `.omc/plans` is the task's.
        None if text.starts_with('.')
            && !text[1..].starts_with(['.', ' ', '\n'])
            && text.len() > 1 =>
        {
            text
        }
        None if text.starts_with("../") => text,
        None => text.trim_start_matches([',', ':', ';', '.', '!', '、', ' ']),
    };
    let mark = text
        .chars()
        .next()
        .filter(|&mark| rest.len() < text.len() || mark == '\n');
    (mark, rest)
}

/// The folded text around one keyword.
struct Sentence<'a> {
    keyword: Keyword,
    rival: Rival,
    /// Up to the keyword, or to a word such as "modo" in front of it.
    before: &'a str,
    /// From the keyword, or from a word such as "mode" behind it.
    after: &'a str,
    /// The keyword comes with the word "mode".
    is_named: bool,
    /// A bypass prefix, a slash, a flag or `3:executor` shows that the user knows the mode.
    is_deliberate: bool,
    /// The keyword runs on into a word or a particle that makes it a noun.
    is_inflected: bool,
}

/// The text that stays in the task, before and after the words that invoke.
type Kept<'a> = Option<(&'a str, &'a str)>;

impl<'a> Sentence<'a> {
    fn new(
        before: &'a str,
        spelling: &str,
        keyword: Keyword,
        after: &'a str,
        forced: bool,
    ) -> Self {
        let named_before = strip_last(ModeWord, before).filter(|_| {
            !before.ends_with("mode ")
                || Article.ends(before[..before.len() - 5].trim_end())
                || Means.ends(before[..before.len() - 5].trim_end())
        });
        let named_after = strip_first(ModeWord, after.strip_prefix('-').unwrap_or(after));
        let is_named = named_before.or(named_after).is_some();
        let after = named_after.unwrap_or(after);
        let options = &after[..after.len() - words::skip_options(after).len()];
        let is_deliberate = forced && is_only_fillers(before)
            || spelling.starts_with('/')
            || options.contains(['-', ':']);
        let rival = match keyword {
            Keyword::Mode(Mode::Autopilot) if !is_deliberate => Rival::Machine,
            _ if is_deliberate || is_named => Rival::None,
            Keyword::Mode(Mode::Team) => Rival::Group,
            Keyword::Mode(Mode::Ralph) if spelling == "Ralph" => Rival::Colleague,
            _ => Rival::None,
        };
        let is_inflected = Particle.starts(after)
            || after
                .strip_prefix('\'')
                .is_some_and(|ending| Script::at_start(ending).is_some())
            || named_after.is_none() && text::splits_word(spelling, after) && !Filler.starts(after);
        Self {
            keyword,
            rival,
            before: named_before.unwrap_or(before),
            after,
            is_named,
            is_deliberate,
            is_inflected,
        }
    }

    fn invocation(&self) -> Kept<'a> {
        if self.keyword == Keyword::Cancelomc {
            return None;
        }
        let directed = self
            .launched()
            .or_else(|| self.as_final_means())
            .or_else(|| self.as_means())
            .or_else(|| self.delegated());
        directed
            .filter(|_| !self.is_vehicle())
            .or_else(|| self.addressed())
            .or_else(|| self.tagged())
    }

    /// `ralph fix it`, first in the prompt or in a later sentence.
    fn addressed(&self) -> Kept<'a> {
        let (mark, task) = separator(self.after);
        let start = self.clause_start(self.before)?;
        let words = words::skip_options(task);
        let is_greeted = strip_last(Courtesy, self.before.trim_end_matches([' ', ','])).is_some();
        let is_to_people = match self.rival {
            _ if is_greeted && is_only_fillers(words) => true,
            // `team:read` is a scope.
            Rival::Group => {
                is_greeted
                    || self
                        .after
                        .strip_prefix(':')
                        .is_some_and(|scope| scope.starts_with(text::is_alphabetic))
            }
            Rival::Colleague => mark == Some(':') && words.contains('?'),
            _ => false,
        };
        if is_to_people
            || self.is_inflected
            || strip_first(MeansAfter, self.after).is_some()
            || self.is_own_output(mark, words)
        {
            return None;
        }
        let opening = match self.opening(words) {
            Opening::Order | Opening::LooseOrder
                if mark.is_none() && self.reads_as_subject(words) =>
            {
                Opening::Comment
            }
            // `autopilot 模組會抖動，幫我查`: without spaces, any noun may belong to the keyword.
            Opening::Problem
                if mark.is_none()
                    && self.rival == Rival::Machine
                    && !words.starts_with(text::is_alphabetic)
                    && !Work.within(words)
                    && !Request.starts(words) =>
            {
                Opening::Unknown
            }
            opening => opening,
        };
        let weakest = if is_only_fillers(self.before) {
            self.weakest_opening(mark)
        } else if self.is_listed(mark) {
            return None;
        } else if self.rival == Rival::Group {
            Opening::Order
        } else {
            Opening::LooseOrder
        };
        let is_clear = opening <= Opening::Material || !self.is_vehicle();
        (opening <= weakest && is_clear).then_some((start, task))
    }

    /// The least that has to follow a keyword at the very start.
    fn weakest_opening(&self, mark: Option<char>) -> Opening {
        let is_label = matches!(mark, Some(':' | '-' | '\n'));
        match self.rival {
            _ if self.is_deliberate || self.keyword == Keyword::Ralplan => Opening::Unknown,
            _ if self.is_named && !is_label => Opening::Material,
            Rival::Group if is_label => Opening::Problem,
            Rival::Colleague | Rival::None | Rival::Machine
                if matches!(mark, Some(',' | '.' | '!' | '、')) =>
            {
                Opening::Problem
            }
            Rival::Colleague if is_label => Opening::Problem,
            Rival::Group | Rival::Colleague => Opening::Material,
            Rival::Machine if !is_label => Opening::Object,
            Rival::Machine | Rival::None => Opening::Topic,
        }
    }

    /// Whether what looks like an order is a statement with the keyword as its subject.
    fn reads_as_subject(&self, words: &str) -> bool {
        let (clause, ..) = first_clause(skip_marks(words));
        match self.rival {
            Rival::Group => opening::could_follow_team(words),
            Rival::Machine => {
                opening::is_compound(words)
                    || self.is_vehicle() && self.opening(words) != Opening::Order
            }
            Rival::Colleague => {
                PastVerb.starts(clause) || Past.ends(clause) || Person.starts(clause)
            }
            Rival::None => false,
        }
    }

    /// `ralplan: …` is how our notices start, and `ralplan doctor` is our command line.
    fn is_own_output(&self, mark: Option<char>, words: &str) -> bool {
        const SUBCOMMANDS: [&str; 9] = [
            "bundle",
            "check",
            "doctor",
            "hook",
            "install",
            "lint",
            "review",
            "status",
            "uninstall",
        ];
        let (word, rest) = first_word(first_clause(words).0);
        self.keyword == Keyword::Ralplan
            && match mark {
                Some(':') => {
                    // A notice is made of whole sentences, and often names our commands.
                    let is_notice = text::clauses(words)
                        .any(|(_, mark)| matches!(mark, Some('.' | ';' | ':')))
                        || ["cancelomc", "ralph", "ralplan"]
                            .iter()
                            .any(|ours| words.contains(ours));
                    is_notice
                        || self.opening(words) > Opening::LooseOrder
                        || opening::could_follow_team(words)
                }
                _ => {
                    SUBCOMMANDS.contains(&word) && !Determiner.starts(rest)
                        || self.after.starts_with(" --help")
                        || self.after.starts_with(" --version")
                }
            }
    }

    /// Whether the keyword is an item of a list: of names, or of who does what.
    fn is_listed(&self, mark: Option<char>) -> bool {
        let line = self.before.rsplit('\n').next().unwrap_or_default();
        let follows_sentence = self
            .before
            .trim_end_matches(' ')
            .ends_with(['.', '!', '?', '\n']);
        !line.is_empty() && !line.contains(char::is_alphabetic)
            || mark.is_some() && !follows_sentence
    }

    /// `use ralph to fix it`
    fn launched(&self) -> Kept<'a> {
        let (start, has_article) = self.after_verb(Launch)?;
        let (mark, task) = separator(self.after);
        let words = words::skip_options(task);
        let linked = strip_first(Link, words);
        let opening = self.opening(linked.unwrap_or(words));
        let is_sure = opening <= Opening::LooseOrder;
        let fits = match linked {
            _ if self.rival == Rival::Group && has_article => {
                linked.is_some() && opening == Opening::Order
            }
            Some(rest) if self.rival == Rival::Group => {
                is_sure
                    || Determiner.starts(skip_marks(rest)) && !Talk.within(first_clause(rest).0)
                    || opening == Opening::Material
            }
            Some(rest) => {
                is_sure
                    || !Talk.within(first_clause(rest).0)
                        && !Auxiliary.starts(first_word(first_word(first_clause(rest).0).1).1)
            }
            None if mark.is_some() => {
                opening != Opening::Comment
                    || has_letters(words) && !asks("", words) && !Auxiliary.starts(words)
            }
            None if self.rival == Rival::Group && opening::could_follow_team(words) => false,
            // Without spaces, no list of verbs is long enough; only the tool can follow 用.
            None if self.rival != Rival::Group && Script::at_start(words) == Some(Script::Han) => {
                opening != Opening::Comment
            }
            None => {
                opening <= Opening::Material
                    || self.rival != Rival::Group && Subordinator.starts(words)
                    || is_only_fillers(first_clause(words).0)
            }
        };
        let task = linked.filter(|_| words.len() == task.len()).unwrap_or(task);
        (fits && !self.is_inflected && !self.is_question()).then_some((start, task))
    }

    /// `have ralph fix it`
    fn delegated(&self) -> Kept<'a> {
        let (start, has_article) = self.after_verb(Delegate)?;
        let task = strip_first(Link, self.after).unwrap_or(self.after);
        let is_mode =
            matches!(self.rival, Rival::None | Rival::Machine) && !has_article || self.is_named;
        (is_mode && self.opening(task) <= Opening::LooseOrder && !self.is_question())
            .then_some((start, task))
    }

    /// `fix it with ralph`, `with ralph, fix it`
    fn as_means(&self) -> Kept<'a> {
        let bare = strip_last(Article, self.before);
        let kept = strip_last(Means, bare.unwrap_or(self.before))?;
        let (earlier, _, clause) = last_clause(kept);
        let (rest, ..) = first_clause(self.after);
        let is_company = matches!(self.rival, Rival::Colleague | Rival::Group);
        let is_tool =
            !is_company || bare.is_none() && Tool.starts(self.before[kept.len()..].trim_start());
        let needs_name = Place.starts(self.before[kept.len()..].trim_start());
        if !is_tool || needs_name && !self.is_named || self.is_inflected || self.is_question() {
            return None;
        }
        if is_only_fillers(clause) {
            let task = separator(self.after).1;
            let is_ordered = self.opening(task) <= Opening::LooseOrder
                || is_only_fillers(task) && opening::has_order(earlier);
            return is_ordered.then_some((kept, task));
        }
        // One word may follow, for the particle of `räum es mit ralph auf`.
        let ends_phrase = is_only_fillers(rest)
            || [Link, Joiner, Subordinator, Determiner]
                .iter()
                .any(|class| class.starts(rest))
            || FinalVerb.ends(rest);
        let is_ordered = opening::has_order(clause) && !Inquiry.starts(skip_fillers(clause))
            || FinalVerb.is(rest) && !opening::is_statement(clause);
        let with_means = self.before[kept.len() - clause.len()..].trim_end();
        (ends_phrase && is_ordered && !Talk.within(with_means) && !Hedge.within(clause))
            .then_some((kept, self.after))
    }

    /// `ralph で直して`, `ralph를 실행해줘`, `ralph kullan`
    fn as_final_means(&self) -> Kept<'a> {
        let object = strip_first(Case, self.after).unwrap_or(self.after);
        let launched = strip_first(LaunchAfter, object);
        let task = launched.or_else(|| strip_first(MeansAfter, self.after))?;
        let (.., lead) = last_clause(self.before);
        let (clause, ..) = first_clause(task);
        let is_alone = is_only_fillers(lead) || strip_last(Case, lead).is_some();
        let is_company = matches!(self.rival, Rival::Colleague | Rival::Group);
        let is_doubtful = is_company && (!is_alone || Talk.within(clause))
            || Hedge.within(clause)
            || Hedge.within(lead);
        let task = separator(task).1;
        let opening = self.opening(task);
        let fits = opening <= Opening::Problem || launched.is_some() && is_only_fillers(clause);
        let reads_on = launched.is_none()
            && strip_first(Remark, self.after).is_some_and(|rest| rest.len() < task.len());
        (fits && !is_doubtful && !reads_on && !self.is_question()).then_some((self.before, task))
    }

    /// `clean this up, ralph`
    fn tagged(&self) -> Kept<'a> {
        if !is_only_fillers(self.after) || self.after.contains('?') && !Request.within(self.before)
        {
            return None;
        }
        let kept = self
            .before
            .trim_end_matches(|mark: char| !text::is_letter(mark) && !")\"'`".contains(mark));
        let marks = &self.before[kept.len()..];
        let (.., clause) = last_clause(kept);
        let is_set_off = marks.contains([',', '.', '!', '-', '\n', '(', '[', '、', ';']);
        let is_signature = self.rival == Rival::Colleague && marks.contains(['\n', '-', '.']);
        let ends_order = self.rival == Rival::None && (Tail.ends(clause) || FinalVerb.ends(clause));
        let is_item = text::clauses(kept).last().is_some_and(|(last, _)| {
            !last.contains(' ') && last.is_ascii() && !is_only_fillers(last)
        }) || super::keyword::find(clause)
            .next()
            .is_some_and(|hit| hit.span.end == clause.len());
        let is_doubtful = is_signature
            || is_item
            || Courtesy.ends(clause)
            || Talk.within(clause)
            || Hedge.ends(clause)
            || self.is_vehicle();
        ((is_set_off || ends_order) && !is_doubtful && opening::has_order(kept))
            .then_some((kept, ""))
    }

    /// `stop ralph`, `ralph cancel`, `cancelomc`
    fn is_stop(&self) -> bool {
        let is_over = |rest: &str| {
            let (clause, ..) = first_clause(rest);
            let clause = skip_fillers(clause);
            let clause = Stop.strip_start(clause).map_or(clause, skip_fillers);
            clause.is_empty()
                || Joiner.starts(clause)
                || Tail.strip_start(clause).is_some_and(is_only_fillers)
        };
        let is_first = || {
            self.clause_start(strip_last(Case, self.before).unwrap_or(self.before))
                .is_some()
        };
        let is_said = if self.keyword == Keyword::Cancelomc {
            (is_first() || self.after_verb(Launch).is_some())
                && !self.is_inflected
                && self.opening(first_clause(self.after).0) != Opening::Comment
        } else if let Some((_, has_article)) = self.after_verb(Stop) {
            let rest = strip_first(Run, self.after).unwrap_or(self.after);
            is_over(rest) && !(has_article && self.rival == Rival::Group)
        } else {
            let rest = separator(strip_first(Case, self.after).unwrap_or(self.after)).1;
            let rest = strip_first(Stop, rest.trim_start_matches('-'))
                .or_else(|| Stop.strip_start(skip_fillers(rest)));
            rest.is_some_and(is_over) && is_first()
        };
        is_said && !self.is_question() && !self.is_vehicle()
    }

    /// If the keyword is the object of an imperative of this class: the text before that
    /// verb's fillers, and whether an article stands between them.
    fn after_verb(&self, class: Class) -> Option<(&'a str, bool)> {
        let bare = strip_last(Article, self.before);
        let (lead, has_article) = match strip_last(class, self.before) {
            Some(lead) => (lead, false),
            None => (strip_last(class, bare?)?, true),
        };
        // Chinese puts the topic first, with no comma: 這個問題用 ralph 修.
        let start = self.clause_start(lead).or_else(|| {
            let (.., topic) = last_clause(lead);
            let is_unspaced = !Script::at_start(&self.before[lead.len()..])?.has_spaces();
            let is_plain = ![Hedge, Past, Talk, Auxiliary]
                .iter()
                .any(|class| class.within(topic))
                && !Subject.ends(topic);
            (is_unspaced && is_plain && class != Stop).then_some(lead)
        })?;
        Some((start, has_article))
    }

    /// If a clause starts at the end of `lead`, fillers aside: the text before that clause.
    fn clause_start(&self, lead: &'a str) -> Option<&'a str> {
        let (.., clause) = last_clause(lead);
        let is_attachment = |text: &str| {
            text.starts_with('@') && text.contains(['.', '/']) && !text.trim_end().contains(' ')
        };
        if is_only_fillers(clause) {
            return Some(&lead[..lead.len() - clause.len()]);
        }
        let is_joined = || {
            Joiner.split_all(clause).any(|(first, rest)| {
                is_only_fillers(rest) && !Hedge.within(first) && !Subject.starts(first.trim_start())
            })
        };
        let follows = || {
            Hence
                .split_all(clause)
                .any(|(_, rest)| is_only_fillers(rest))
        };
        (is_attachment(clause) || follows() || is_joined()).then_some(lead)
    }

    fn opening(&self, words: &str) -> Opening {
        Opening::of(words, Request.within(last_clause(self.before).2))
    }

    fn is_question(&self) -> bool {
        asks(last_clause(self.before).2, self.after)
    }

    /// Whether the talk is of some other autopilot.
    fn is_vehicle(&self) -> bool {
        self.rival == Rival::Machine
            && (Vehicle.within(text::tail(self.before, 120))
                || Vehicle.within(text::head(self.after, 120)))
    }
}
