//! Turns vague requests for Claude Code's heavy modes into reviewed plans, and holds the
//! model to the rules of planning and execution. `docs/architecture.md` is the map.

#![forbid(unsafe_code)]

pub mod cli;
pub mod codex;
pub mod config;
mod disk;
pub mod fingerprint;
pub mod flag;
pub mod gate;
pub mod host;
pub mod install;
pub mod mode;
pub mod plan;
mod printable;
pub mod shell;
pub mod skill;
mod staging;
mod store;
pub mod text_file;
pub mod workflow;

/// The plugin's name, and so the prefix of its skills and agents.
pub const PLUGIN: &str = "oh-my-claudecode";

/// The environment variable that turns every hook off, when it is `1`.
const OFF_SWITCH: &str = "DISABLE_OMC";
