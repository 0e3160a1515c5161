//! A plan file as its two parts: our front matter, and a body that is never rewritten.

use std::fmt;

use super::front::{entry, format_of};
use super::{BodyHash, Consensus, Deliberation, Depth, Error, FrontMatter, Report};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub front: Option<FrontMatter>,
    pub body: String,
}

impl Document {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let parts = Parts::of(text);
        if parts.unclosed {
            return Err(Error::Unclosed);
        }
        let front = parts
            .block
            .map(|(block, line)| FrontMatter::parse(block, line));
        Ok(Self {
            front: front.transpose()?,
            body: parts.body.to_owned(),
        })
    }

    /// The body, whatever the front matter says.
    pub fn body_of(text: &str) -> &str {
        Parts::of(text).body
    }

    /// Replaces our keys and keeps the user's.
    pub fn set_front(&mut self, mut front: FrontMatter) {
        if let Some(old) = self.front.take() {
            front.extra = old.extra;
        }
        self.front = Some(front);
    }

    pub fn is_as_reviewed(&self) -> bool {
        let hash = self.front.as_ref().and_then(|front| front.hash);
        hash.is_some_and(|hash| hash == BodyHash::of(&self.body))
    }

    /// How much this plan must hold, going by its front matter.
    pub fn depth(&self) -> Depth {
        match &self.front {
            Some(FrontMatter {
                consensus: Some(Consensus::Skipped),
                rounds: 0,
                ..
            }) if !super::lint::has_options(&self.body) => Depth::Steps,
            Some(FrontMatter {
                deliberation: Deliberation::Deliberate,
                ..
            }) => Depth::Deliberate,
            _ => Depth::Short,
        }
    }

    /// With the line numbers of the file as this document would be written.
    pub fn lint(&self, depth: Depth, exists: &dyn Fn(&str) -> bool) -> Report {
        let front = self.front.as_ref().map(FrontMatter::to_string);
        super::lint(&self.body, depth, exists).below(&front.unwrap_or_default())
    }

    /// With the line numbers of `text`, a whole file whose front matter anybody may have written.
    pub fn lint_text(text: &str, depth: Depth, exists: &dyn Fn(&str) -> bool) -> Report {
        let body = Self::body_of(text);
        super::lint(body, depth, exists).below(&text[..text.len() - body.len()])
    }
}

impl fmt::Display for Document {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.front {
            Some(front) if self.body.contains("\r\n") => {
                formatter.write_str(&front.to_string().replace('\n', "\r\n"))?;
            }
            Some(front) => front.fmt(formatter)?,
            None => {}
        }
        formatter.write_str(&self.body)
    }
}

struct Parts<'a> {
    /// The lines between the two `---`, and the number of the first.
    block: Option<(&'a str, usize)>,
    unclosed: bool,
    body: &'a str,
}

impl<'a> Parts<'a> {
    fn of(text: &'a str) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        let mut parts = Self {
            block: None,
            unclosed: false,
            body: text,
        };
        let is_fence = |line: &str| line.trim_end() == "---";
        let Some((_, rest)) = text
            .trim_start()
            .split_once('\n')
            .filter(|(line, _)| is_fence(line))
        else {
            return parts;
        };
        // A rule above Markdown is no front matter, so stop at the first line that YAML lacks.
        let is_yaml = |line: &&str| {
            line.starts_with([' ', '\t', '\r', '\n', '-', '#']) && !line.starts_with("## ")
                || entry(line).is_some()
        };
        let lines = rest
            .split_inclusive('\n')
            .take_while(|line| !is_fence(line));
        let (block, rest_of_file) = rest.split_at(lines.take_while(is_yaml).map(str::len).sum());
        let (fence, body) = rest_of_file.split_once('\n').unwrap_or((rest_of_file, ""));
        if !is_fence(fence) {
            parts.unclosed = format_of(block).is_some();
        } else if block.lines().any(|line| entry(line).is_some()) {
            let line = text[..text.len() - rest.len()].split('\n').count();
            parts.block = Some((block, line));
            parts.body = body;
        }
        parts
    }
}
