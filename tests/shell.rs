//! The read-only shell check, through its public functions.

use ralplan::shell::check;
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    command: String,
    effect: Effect,
}

#[derive(Debug, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Effect {
    Read,
    Write,
}

/// The cases are model-labelled data. They are judged and never run.
fn assert_all_right(cases: &str) {
    let mut wrong = Vec::new();
    for line in cases.lines() {
        let Case { command, effect } = serde_json::from_str(line).unwrap();
        let verdict = check(&command, &[]);
        if verdict.is_ok() != (effect == Effect::Read) {
            wrong.push(format!("{effect:?} {command:?}: {verdict:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn labelled_commands() {
    assert_all_right(include_str!("cases/commands.jsonl"));
}
