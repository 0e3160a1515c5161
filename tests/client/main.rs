//! The plugin in the real Claude Code, against a scripted model. Run `.ci/real-client [FILTER]`.

#![cfg(all(feature = "real-client", unix))]

// Public, so that a part of the harness that no scenario needs today is not dead code.
pub mod harness;

mod boundary;
mod codex;
mod company;
mod execution;
mod gate;
mod install;
mod planning;
mod recovery;
mod terminal;
