//! What a run keeps when the user breaks in and then goes on.

use std::fs;

use serde_json::json;

use crate::runs::verifying;
use crate::support::{Conversation, PLAN};

fn start_in_background(conversation: &Conversation) {
    let input = json!({ "command": "./codegen.sh", "run_in_background": true });
    let response = json!({ "backgroundTaskId": "b1" });
    conversation.send(&conversation.after_event("Bash", input, response));
}

#[test]
fn a_command_in_the_background_is_remembered_across_a_pause() {
    for (starts_in_pause, mode) in [(false, "ralph"), (true, "ralph"), (false, "autopilot")] {
        let conversation = verifying();
        let pause = || conversation.send(&conversation.event("Interrupt", json!({})));
        if starts_in_pause {
            pause();
        }
        start_in_background(&conversation);
        pause();
        conversation.prompt(mode);
        let refusal = conversation.begin_step("verifier").specific;
        let reason = refusal.permission_decision_reason;
        assert!(reason.contains("in the background"), "{reason}");
    }
}

#[test]
fn typing_a_mode_loses_no_finding() {
    for (mode, notice) in [("ralph", "goes on"), ("autopilot", "has started")] {
        let conversation = verifying();
        conversation.step("verifier", "the form is a stub\nVERDICT: FAIL");
        conversation.prompt(mode).notifies(notice);
        let brief = conversation.begin_step("verifier").specific.updated_input;
        assert!(brief.to_string().contains("the form is a stub"), "{mode}");
    }
}

#[test]
fn a_loop_stands_again_if_a_vague_prompt_meant_no_new_task() {
    let conversation = Conversation::new();
    conversation.prompt("ralph fix this");
    conversation.draft(PLAN);
    conversation.prompt("ralph go");
    conversation.prompt("no, carry on planning");
    assert_eq!(conversation.begin_step("architect").decision(), "allow");
}

#[test]
fn a_vague_prompt_says_that_it_ends_a_run() {
    verifying()
        .prompt("ralph also add tests")
        .notifies("replaces the earlier run");
}

#[test]
fn one_bad_value_costs_none_of_the_other_front_matter() {
    let conversation = verifying();
    let plan = conversation.project().join(".omc/plans/ralplan-a.md");
    let text = fs::read_to_string(&plan).unwrap();
    let edited = text.replace("status: approved", "status: in progress\nowner: me");
    fs::write(&plan, edited.replace("rounds: 0", "rounds: 2")).unwrap();
    conversation.step("verifier", "VERDICT: PASS");
    let text = fs::read_to_string(&plan).unwrap();
    for line in ["status: done", "owner: me", "rounds: 2"] {
        assert!(text.contains(line), "{text}");
    }
}
