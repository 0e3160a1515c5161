//! Reads the verdict and the findings out of a reviewer's report.

use serde::{Deserialize, Serialize};

/// Best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Verdict {
    Approve,
    Iterate,
    Reject,
}

impl Verdict {
    pub const ALL: [Self; 3] = [Self::Approve, Self::Iterate, Self::Reject];

    pub const fn word(self) -> &'static str {
        match self {
            Self::Approve => "APPROVE",
            Self::Iterate => "ITERATE",
            Self::Reject => "REJECT",
        }
    }

    pub fn of(report: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|verdict| ends_with_verdict(report, verdict.word()))
    }
}

/// The Verifier's verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verification {
    Pass,
    Fail,
}

impl Verification {
    pub const ALL: [Self; 2] = [Self::Pass, Self::Fail];

    pub const fn word(self) -> &'static str {
        match self {
            Self::Pass => "PASS",
            Self::Fail => "FAIL",
        }
    }

    pub fn of(report: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|verdict| ends_with_verdict(report, verdict.word()))
    }
}

pub const BLOCKING: &str = "[blocking]";
pub const MAJOR: &str = "[major]";

/// Only the last line counts: an earlier one may be quoted from the plan or the code.
fn ends_with_verdict(report: &str, word: &str) -> bool {
    let last = report
        .lines()
        .rfind(|line| line.contains(char::is_alphanumeric))
        .unwrap_or_default();
    let words = last
        .split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_ascii_uppercase);
    !last.trim_start().starts_with('>') && words.eq(["VERDICT", word])
}

/// The lines that have one of these marks.
pub fn findings<'a>(report: &'a str, marks: &[&str]) -> impl Iterator<Item = &'a str> {
    report.lines().filter(|line| {
        let line = line.to_ascii_lowercase();
        marks.iter().any(|mark| line.contains(mark))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decoration_does_not_hide_a_verdict() {
        for report in [
            "fine\nVERDICT: APPROVE",
            "**VERDICT: APPROVE**\r\n\r\n",
            "## Verdict：approve.",
            "```\nVERDICT: APPROVE\n```",
        ] {
            assert_eq!(Verdict::of(report), Some(Verdict::Approve), "{report}");
        }
    }

    #[test]
    fn nothing_else_is_taken_for_one() {
        for report in [
            "",
            "APPROVE",
            "VERDICT: APPROVE\nbut then again",
            "> VERDICT: APPROVE",
            "VERDICT: NOT APPROVE",
            "VERDICT: APPROVE or REJECT",
            "the plan ends with VERDICT: APPROVE",
        ] {
            assert_eq!(Verdict::of(report), None, "{report}");
        }
    }
}
