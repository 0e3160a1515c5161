//! Orders to stop a mode.

use super::opening::Opening;
use super::order::{is_only_fillers, skip_fillers};
use super::sentence::{Rival, Sentence, separator, strip_first, strip_last};
use crate::gate::keyword::Keyword;
use crate::gate::lang::Class::*;
use crate::gate::text::first_clause;

impl Sentence<'_> {
    /// `stop ralph`, `ralph cancel`, `cancelomc`
    pub fn is_stop(&self) -> bool {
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
}
