//! Prompt in, verdict out. So far it reads a keyword at the start of the prompt only.

use serde::Serialize;
use unicode_segmentation::UnicodeSegmentation;

use crate::mode::Mode;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub max_words: usize,
    pub disabled: Vec<String>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            max_words: 15,
            disabled: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    Ordinary,
    Cancel,
    Plan { consensus: bool, arguments: String },
    Execute(Invocation),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invocation {
    pub mode: Mode,
    pub verdict: Verdict,
    pub task: String,
    pub words: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Bypass,
    Pass,
    Redirect,
}

pub fn has_keyword(prompt: &str) -> bool {
    read(prompt, &Rules::default()) != Intent::Ordinary
}

pub fn read(prompt: &str, rules: &Rules) -> Intent {
    let prompt = prompt.trim();
    let forced = prompt.strip_prefix("force:").or(prompt.strip_prefix('!'));
    let text = forced.unwrap_or(prompt).trim();
    let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let name = first
        .trim_start_matches("/oh-my-claudecode:")
        .trim_start_matches('/');
    if rules
        .disabled
        .iter()
        .any(|off| off.eq_ignore_ascii_case(name))
    {
        return Intent::Ordinary;
    }
    let task = rest.trim().to_owned();
    if ["cancelomc", "/cancel", "/oh-my-claudecode:cancel"].contains(&first)
        || ["stop ralph", "ralph cancel"].contains(&text)
    {
        return Intent::Cancel;
    }
    if name == "ralplan" || first == "/oh-my-claudecode:plan" {
        return Intent::Plan {
            consensus: name == "ralplan",
            arguments: task,
        };
    }
    let Some(mode) = Mode::named(name) else {
        return Intent::Ordinary;
    };
    let words = task
        .split_whitespace()
        .filter(|word| !word.starts_with(|first: char| first == '-' || first.is_ascii_digit()))
        .flat_map(str::unicode_words)
        .count();
    let verdict = if forced.is_some() {
        Verdict::Bypass
    } else if words > rules.max_words || task.contains(['/', '#', '_']) {
        Verdict::Pass
    } else {
        Verdict::Redirect
    };
    Intent::Execute(Invocation {
        mode,
        verdict,
        task,
        words,
    })
}

pub fn names_high_risk(request: &str) -> bool {
    let request = request.to_lowercase();
    ["authentication", "security", "migration", "使用者驗證"]
        .iter()
        .any(|risk| request.contains(risk))
}
