//! Every subcommand but `hook`. With no client and no Codex on PATH, those that drive one
//! are timed up to the point where they say so: the rest is the other program's time.

use crate::case::Case;
use crate::events::add_plans;
use crate::support::{Conversation, EXECUTABLE, PLAN};

fn case(
    name: &'static str,
    arguments: &[&str],
    plans: usize,
    input: String,
    expected: &'static str,
) -> Case {
    let place = Conversation::new();
    add_plans(&place, plans);
    place.write(
        "long.md",
        &(PLAN.to_owned() + &"- A further follow-up, in `code`.\n".repeat(25_000)),
    );
    let mut command = place.command(EXECUTABLE);
    command.args(arguments);
    Case::new(name, place, command, input, expected)
}

#[rustfmt::skip]
pub fn cases() -> Vec<Case> {
    let (none, plan) = (String::new, ".omc/plans/ralplan-0.md");
    let long = format!("ralph {}", "make the page load faster ".repeat(40_000));
    vec![
        case("--version", &["--version"], 0, none(), "ralplan"),
        case("check", &["check", "ralph fix this"], 0, none(), "redirect"),
        case("check: 1 MB", &["check", "--json"], 0, long, "pass").slow(),
        case("lint", &["lint", plan], 1, none(), "no faults"),
        case("lint: 850 kB", &["lint", "long.md"], 0, none(), "no faults").slow(),
        case("status", &["status"], 3, none(), "ralplan-0"),
        case("status: 1,000 plans", &["status", "--json"], 1000, none(), "ralplan-0").slow(),
        case("bundle", &["bundle", "../bundle"], 0, none(), "bundle").slow(),
        case("doctor: no client", &["doctor"], 0, none(), "Claude Code").slow(),
        case("install: no client", &["install"], 0, none(), "").slow(),
        case("uninstall: no client", &["uninstall"], 0, none(), "").slow(),
        case("review: no Codex", &["review", "critic", "--brief", plan], 1, none(), "").slow(),
    ]
}
