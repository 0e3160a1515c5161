//! The front matter: what the executable records about a plan.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{BodyHash, StepId};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FrontMatter {
    pub status: Status,
    /// `None` while the plan is a draft.
    pub consensus: Option<Consensus>,
    pub rounds: u8,
    pub deliberation: Deliberation,
    /// Of the body that was reviewed.
    pub hash: Option<BodyHash>,
    /// The steps whose `Verify` was seen to pass.
    pub verified: BTreeSet<StepId>,
    /// The user's own lines, as written.
    pub extra: Vec<String>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the plan has format {0}, and this ralplan reads format {FORMAT}; upgrade ralplan")]
    NewerFormat(u32),
    #[error("line {line}: `{key}` must be {expected}")]
    BadValue {
        line: usize,
        key: String,
        expected: &'static str,
    },
    #[error("line {line}: `{key}` is set twice; remove one")]
    Repeated { line: usize, key: String },
    #[error("line 1: the front matter does not end; add a line `---` after it")]
    Unclosed,
}

/// An enum with one spelling for each value: in the file, in JSON and on the screen.
macro_rules! words {
    ($(#[$meta:meta])* $name:ident { $($(#[$own:meta])* $value:ident = $word:literal),+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        $(#[$meta])*
        pub enum $name {
            $($(#[$own])* #[serde(rename = $word)] $value),+
        }

        impl $name {
            fn read(word: &str) -> Result<Self, &'static str> {
                match word.replace(['_', '-'], " ").as_str() {
                    $($word => Ok(Self::$value),)+
                    _ => Err(concat!("one of" $(, " `", $word, "`")+)),
                }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.pad(match self { $(Self::$value => $word),+ })
            }
        }
    };
}

words!(#[derive(Default)] Status {
    #[default] Draft = "draft",
    PendingApproval = "pending approval",
    Approved = "approved",
    Rejected = "rejected",
    Done = "done"
});
words!(Consensus { Reached = "reached", NotReached = "not reached", Skipped = "skipped" });
words!(#[derive(Default)] Deliberation { #[default] Short = "short", Deliberate = "deliberate" });

impl FrontMatter {
    /// Reads the lines between the two `---`, of which the first is line `first` of the file.
    /// A line that is wrong is left out, and the first such fault comes with the rest.
    pub(super) fn parse(block: &str, first: usize) -> Result<(Self, Option<Error>), Error> {
        // A later format may have values that this one would call bad.
        if let Some(newer) = format_of(block).filter(|&format| format > FORMAT) {
            return Err(Error::NewerFormat(newer));
        }
        let (mut front, mut seen, mut fault) = (Self::default(), Vec::new(), None);
        for (line, text) in (first..).zip(block.lines()) {
            let (key, value) = entry(text).unwrap_or_default();
            match front.set(&key, &value) {
                Ok(false) => front.extra.push(text.to_owned()),
                Ok(true) if seen.contains(&key) => {
                    fault = fault.or(Some(Error::Repeated { line, key }))
                }
                Ok(true) => seen.push(key),
                Err(expected) => {
                    fault = fault.or(Some(Error::BadValue {
                        line,
                        key,
                        expected,
                    }))
                }
            }
        }
        Ok((front, fault))
    }

    /// Whether the key is ours, or else what its value must be.
    fn set(&mut self, key: &str, value: &str) -> Result<bool, &'static str> {
        match key {
            "format" if value.parse() == Ok(FORMAT) => {}
            "format" => return Err("1"),
            "status" => self.status = Status::read(value)?,
            "consensus" => self.consensus = Some(Consensus::read(value)?),
            "rounds" => self.rounds = value.parse().or(Err("a number from 0 to 255"))?,
            "deliberation" => self.deliberation = Deliberation::read(value)?,
            "hash" => {
                self.hash = Some(
                    value
                        .parse()
                        .or(Err("32 hexadecimal digits, or left out"))?,
                )
            }
            "verified" => {
                let numbers = value
                    .split(['[', ',', ' ', ']'])
                    .filter(|id| !id.is_empty());
                let ids: Result<_, _> = numbers.map(|id| id.parse().map(StepId)).collect();
                let ids = ids.ok().filter(|_| !value.is_empty());
                self.verified = ids.ok_or("step numbers on one line, such as [1, 2]")?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

impl fmt::Display for FrontMatter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "---\nformat: {FORMAT}\nstatus: {}", self.status)?;
        if let Some(consensus) = self.consensus {
            writeln!(formatter, "consensus: {consensus}")?;
        }
        writeln!(formatter, "rounds: {}", self.rounds)?;
        writeln!(formatter, "deliberation: {}", self.deliberation)?;
        if let Some(hash) = self.hash {
            writeln!(formatter, "hash: {hash}")?;
        }
        if !self.verified.is_empty() {
            let ids: Vec<_> = self.verified.iter().map(StepId::to_string).collect();
            writeln!(formatter, "verified: [{}]", ids.join(", "))?;
        }
        for line in &self.extra {
            writeln!(formatter, "{line}")?;
        }
        writeln!(formatter, "---")
    }
}

pub(super) fn format_of(block: &str) -> Option<u32> {
    let mut entries = block.lines().filter_map(entry);
    entries.find(|(key, _)| key == "format")?.1.parse().ok()
}

/// A top-level `key: value`, in lower case and without quotes or comment.
pub(super) fn entry(line: &str) -> Option<(String, String)> {
    let (key, value) = line.split_once([':', '：'])?;
    let value = value.split(" #").next()?.trim().trim_matches(['"', '\'']);
    key.starts_with(|c: char| c.is_alphanumeric() || "_\"'".contains(c))
        .then(|| (key.trim_end().to_lowercase(), value.to_lowercase()))
}
