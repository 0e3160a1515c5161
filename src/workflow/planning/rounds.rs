//! The reviews of one loop, and the best version of the plan so far.

use serde::{Deserialize, Serialize};

use crate::plan::BodyHash;
use crate::workflow::text::section;
use crate::workflow::verdict::{BLOCKING, MAJOR, Verdict, findings};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rounds {
    limit: u8,
    finished: u8,
    /// Reviews that are not yet kept beside the plan. They wait here, where the Critic
    /// cannot come across them.
    unsaved: Vec<Round>,
    best: Option<Version>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub number: u8,
    pub hash: BodyHash,
    pub architect: String,
    pub critic: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Version {
    pub round: u8,
    pub body: String,
    pub verdict: Verdict,
    pub objections: Vec<String>,
}

impl Rounds {
    pub fn new(limit: u8) -> Self {
        Self {
            limit,
            finished: 0,
            unsaved: Vec::new(),
            best: None,
        }
    }

    /// A fresh budget.
    pub fn restart(&mut self) {
        *self = Self::new(self.limit);
    }

    pub fn finished(&self) -> u8 {
        self.finished
    }

    pub fn is_spent(&self) -> bool {
        self.finished >= self.limit
    }

    /// As in `round 2/5`, for the one under way.
    pub fn label(&self) -> String {
        format!("round {}/{}", self.finished.saturating_add(1), self.limit)
    }

    pub fn last(&self) -> Option<&Round> {
        self.unsaved.last()
    }

    pub fn record(&mut self, body: &str, verdict: Verdict, architect: String, critic: String) {
        self.finished += 1;
        let version = Version {
            round: self.finished,
            body: body.to_owned(),
            verdict,
            objections: findings(&critic, &[BLOCKING]).map(str::to_owned).collect(),
        };
        let rank = |version: &Version| (version.verdict, version.objections.len());
        if self
            .best
            .as_ref()
            .is_none_or(|best| rank(&version) <= rank(best))
        {
            self.best = Some(version);
        }
        self.unsaved.push(Round {
            number: self.finished,
            hash: BodyHash::of(body),
            architect,
            critic,
        });
    }

    pub fn take_best(&mut self) -> Option<Version> {
        self.best.take()
    }

    /// The reviews as Markdown, for the file beside the plan.
    pub fn take_unsaved(&mut self) -> String {
        self.unsaved
            .drain(..)
            .map(|round| round.sections())
            .collect()
    }
}

impl Round {
    pub fn weighty_findings(&self) -> usize {
        findings(&self.architect, &[BLOCKING, MAJOR]).count()
    }

    pub fn sections(&self) -> String {
        let number = self.number;
        section(
            &format!("Round {number}: the Architect's review"),
            &self.architect,
        ) + &section(
            &format!("Round {number}: the Critic's review"),
            &self.critic,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_version_goes_by_verdict_then_findings_then_recency() {
        let mut rounds = Rounds::new(5);
        for (verdict, blocking) in [
            (Verdict::Iterate, 2),
            (Verdict::Iterate, 1),
            (Verdict::Iterate, 1),
            (Verdict::Reject, 0),
            (Verdict::Iterate, 3),
        ] {
            rounds.record(
                "body",
                verdict,
                String::new(),
                "- [Blocking] x\n".repeat(blocking),
            );
        }
        assert!(rounds.is_spent());
        assert_eq!(rounds.take_best().map(|best| best.round), Some(3));
    }
}
