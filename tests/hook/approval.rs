//! Prompts that come close to approving a plan, and do not.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::support::{Conversation, PLAN};

fn pending() -> (Conversation, PathBuf) {
    let conversation = Conversation::new();
    conversation.prompt("ralph fix this");
    let plan = conversation.draft(PLAN);
    conversation.step("architect", "sound");
    conversation.step("critic", "VERDICT: APPROVE");
    (conversation, plan)
}

fn is_pending(plan: &Path) -> bool {
    let text = fs::read_to_string(plan).unwrap();
    text.contains("status: pending approval")
}

#[test]
fn words_or_flags_about_a_plan_do_not_approve_it() {
    for prompt in [
        "ralph PLAN, don't run it, only shorten it",
        "ralph PLAN but do not run it yet",
        "ralph PLAN: delete it",
        "ralph PLAN (do not execute)",
        "team PLAN, is it any good?",
        "ralph PLAN，不要執行，只要檢查",
        "ralph PLAN\nDo not run it. Shorten it.",
        "ralph --review PLAN",
        "ralph --dry-run PLAN",
        "ralph --Critic codex",
        "/ralph --help",
        "/ralph ?",
        "/ralph 👎",
    ] {
        let (conversation, plan) = pending();
        conversation.prompt(&prompt.replace("PLAN", plan.to_str().unwrap()));
        assert!(is_pending(&plan), "{prompt}");
    }
}

#[test]
fn a_plan_that_cannot_start_can_be_mended_at_once() {
    let (conversation, plan) = pending();
    let text = fs::read_to_string(&plan).unwrap();
    fs::write(&plan, text.replacen("Verify", "Check", 1)).unwrap();
    conversation.prompt("ralph").notifies("was not started");
    let admitted = conversation.begin_step("planner");
    assert_eq!(admitted.decision(), "allow");
    let brief = admitted.specific.updated_input.to_string();
    assert!(brief.contains(".reviews.md"), "{brief}");
}

#[test]
fn whatever_the_user_types_takes_back_an_approval_in_advance() {
    for prompt in ["wait, I want to see it first", "/ralplan --fast x"] {
        let conversation = Conversation::new();
        conversation.prompt("/ralplan --then ralph add a page");
        conversation.prompt(prompt);
        let plan = conversation.draft(PLAN);
        conversation.step("architect", "sound");
        conversation.step("critic", "VERDICT: APPROVE");
        assert!(is_pending(&plan), "{prompt}");
    }
}

#[test]
fn a_cancel_cannot_be_scheduled() {
    let (conversation, _) = pending();
    conversation.prompt("ralph");
    let event = conversation.before_event("CronCreate", json!({ "prompt": "cancelomc" }));
    assert_eq!(conversation.send(&event).decision(), "deny");
}
