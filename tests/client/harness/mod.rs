//! Drives the real Claude Code client against a scripted model on loopback.
//!
//! ```ignore
//! use crate::harness::*;
//!
//! let host = Host::new();
//! host.script(Role::Main, [skill("planner", ""), say("done")]);
//! host.script(Role::Planner, [with(|request| say(request.prompt()))]);
//! let run = host.print().mode(Permissions::AcceptEdits).run(["ralph fix this"]);
//! assert_contains(&run.notices(), "ralplan");
//! assert!(!run.result("Skill").is_error);
//! ```
//!
//! [`Host`] is the user's machine, [`Turn`] what the model does, [`Print`] and [`Terminal`]
//! the two faces of the client. A failing test prints what the client and the model saw.

mod host;
mod model;
mod print;
mod record;
mod terminal;
mod turn;
mod user;
mod wire;

#[cfg(test)]
mod tests;

use std::thread;
use std::time::{Duration, Instant};

pub use host::{Finished, Host};
pub use model::{Role, Route};
pub use print::{Chat, Permissions, Print};
pub use record::{Hook, Prompt, Question, Request, Run, Seen, ToolResult};
pub use serde_json::json;
pub use terminal::Terminal;
pub use turn::*;

/// Long, because it only ever runs out in a failing test, and machines get busy.
const PATIENCE: Duration = Duration::from_secs(180);

/// Polls until `condition` holds, and fails the test if it never does.
#[track_caller]
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !condition() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(50));
    }
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[track_caller]
pub fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "{part:?} is in:\n{text}");
}
