//! Other projects' hooks on the same input, each in a home of its own.

use std::path::{Path, PathBuf};

use crate::case::Case;
use crate::events::{ORDINARY, PIPELINE, SHORT, before_bash};
use crate::support::Conversation;

pub const NODE_PROMPT: &str = "oh-my-claude-sisyphus: ordinary prompt";
pub const NODE_TOOL: &str = "oh-my-claude-sisyphus: before a tool";
pub const GUARD_SHORT: &str = "cc-toolgate: one command";
pub const GUARD_PIPELINE: &str = "cc-toolgate: pipeline";

pub fn cases() -> Vec<Case> {
    let Some(peers) = std::env::var_os("RALPLAN_PEERS").map(PathBuf::from) else {
        println!("The peers are left out. `.ci/bench` installs and includes them.\n");
        return Vec::new();
    };
    vec![
        // It registers a second hook for prompts, which is not counted.
        node(NODE_PROMPT, &peers, "keyword-detector.mjs", |place| {
            place.prompt_event(ORDINARY)
        }),
        node(
            NODE_TOOL,
            &peers,
            "pre-tool-enforcer.mjs",
            before_bash(PIPELINE),
        ),
        guard(GUARD_SHORT, &peers, SHORT),
        guard(GUARD_PIPELINE, &peers, PIPELINE),
    ]
}

fn node(
    name: &'static str,
    peers: &Path,
    script: &str,
    event: impl FnOnce(&Conversation) -> serde_json::Value,
) -> Case {
    let (place, plugin) = (
        Conversation::new(),
        peers.join("node_modules/oh-my-claude-sisyphus"),
    );
    let mut command = place.command(which::which("node").unwrap());
    command.args(["run.cjs", script].map(|script| plugin.join("scripts").join(script)));
    command.env("CLAUDE_PLUGIN_ROOT", plugin);
    let input = event(&place).to_string();
    Case::new(name, place, command, input, "continue").slow()
}

fn guard(name: &'static str, peers: &Path, line: &str) -> Case {
    let place = Conversation::new();
    let command = place.command(peers.join("bin/cc-toolgate"));
    let input = before_bash(line)(&place).to_string();
    Case::new(name, place, command, input, "permissionDecision")
}
