//! Whatever comes in, the hook exits 0, blocks nothing and names the cause.

use serde_json::json;

use crate::support::{Answer, Conversation, EXECUTABLE, answer};

#[test]
fn bad_input_is_let_through_with_its_cause() {
    let conversation = Conversation::new();
    for (input, cause) in [
        (&b""[..], "empty"),
        (b" \n", "empty"),
        (
            br#"{"hook_event_name":"UserPromptSubmit","prompt":"ral"#,
            "EOF",
        ),
        (b"{\"prompt\":\"\xff\"}", "not UTF-8"),
        (b"42", "invalid type"),
        (b"{}", "hook_event_name"),
        (br#"{"hook_event_name":"UserPromptSubmit"}"#, "no `prompt`"),
        (
            br#"{"hook_event_name":"UserPromptSubmit","prompt":7}"#,
            "`prompt` is wrong",
        ),
        (
            br#"{"hook_event_name":"Stop","session_id":[]}"#,
            "`session_id` is wrong",
        ),
    ] {
        let answer = answer(conversation.command(EXECUTABLE).arg("hook"), input);
        assert_eq!(answer.notifies(cause).specific, Default::default());
    }
}

#[test]
fn unknown_events_and_arguments_are_passed_over() {
    let conversation = Conversation::new();
    let event = conversation.event("Novelty", json!({ "prompt": { "is": "no string" } }));
    let mut command = conversation.command(EXECUTABLE);
    let answer = answer(
        command.args(["hook", "--novelty"]),
        event.to_string().as_bytes(),
    );
    assert_eq!(answer, Answer::default());
}

#[test]
fn unknown_fields_and_a_byte_order_mark_change_nothing() {
    let conversation = Conversation::new();
    let mut event = conversation.prompt_event("ralph fix this");
    event["novelty"] = json!([{ "prompt": 1 }]);
    let input = format!("\u{feff}{event}\r\n");
    answer(
        conversation.command(EXECUTABLE).arg("hook"),
        input.as_bytes(),
    )
    .notifies("planned first");
}

#[test]
fn a_call_that_cannot_be_read_does_not_cross_the_boundary() {
    let conversation = Conversation::new();
    conversation.prompt("ralph fix this");
    for (tool, input) in [
        ("Bash", json!({ "command": 1 })),
        ("Write", json!(null)),
        ("Novelty", json!({})),
    ] {
        let answer = conversation.send(&conversation.before_event(tool, input));
        assert_eq!(answer.decision(), "deny", "{tool}");
    }
}

#[test]
fn disable_omc_turns_the_hook_off() {
    let conversation = Conversation::new();
    let event = conversation.prompt_event("ralph fix this").to_string();
    let mut command = conversation.command(EXECUTABLE);
    command.arg("hook").env("DISABLE_OMC", "1");
    assert_eq!(answer(&mut command, event.as_bytes()), Answer::default());
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let conversation = Conversation::new();
    for arguments in [&["hook"][..], &["check", "ralph fix it"], &["status"]] {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = conversation.command(EXECUTABLE);
        let output = command.args(arguments).stdout(closed).output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{arguments:?}: {output:?}"
        );
    }
}
