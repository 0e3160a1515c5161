//! The harness itself, on the client without the plugin.

use super::*;

fn host_with_executors() -> Host {
    let agents = json!({ "worker": { "description": "works", "prompt": "You are an Executor." } });
    Host::new()
        .without_plugin()
        .args(["--agents", &agents.to_string()])
}

#[test]
fn parallel_agents_get_their_own_turns() {
    let host = host_with_executors();
    let (first, held) = hold(report("first report"));
    host.script(
        Role::Main,
        [together([
            agent("worker", "job-1"),
            agent("worker", "job-2"),
        ])],
    );
    host.script(Role::Executor.about("job-1"), [first]);
    host.script(
        Role::Executor.about("job-2"),
        [
            bash("echo inner"),
            with(|_| {
                held.reached();
                held.release();
                report("second report")
            }),
        ],
    );
    let run = host.print().run(["go"]);
    assert_eq!(run.agents(), [Role::Executor; 2]);
    assert_eq!(run.result("Bash").role, Role::Executor);
    assert_contains(&run.told(Role::Main), "first report");
    assert_contains(&run.told(Role::Main), "second report");
}

#[test]
fn the_user_answers_dialogs_and_prompts_and_the_hooks_are_recorded() {
    let host = Host::new().without_plugin();
    let output = json!({ "systemMessage": "a notice", "hookSpecificOutput": {
        "hookEventName": "PreToolUse", "permissionDecision": "ask", "permissionDecisionReason": "why",
    }});
    let hook = json!({ "type": "command", "command": "echo", "args": [output.to_string()] });
    let settings = json!({ "hooks": { "PreToolUse": [{ "matcher": "Write", "hooks": [hook] }] } });
    host.write(".claude/settings.json", settings.to_string());
    host.script(
        Role::Main,
        [
            ask("Go on?", &["Yes", "Not now"]),
            write(host.path("yes"), ""),
            write(host.path("no"), ""),
            say("done"),
        ],
    );
    let run = host
        .print()
        .answers(["Not"])
        .permits([true, false])
        .run(["go"]);
    assert_eq!(run.questions[0].options, ["Yes", "Not now"]);
    assert_contains(&run.result("AskUserQuestion").text, "Not now");
    assert_eq!(run.prompts[0].reason, "why");
    assert!(host.path("yes").exists() && !host.path("no").exists());
    assert_eq!(run.notices(), "a notice\na notice\n");
    assert_eq!(run.replies, ["done"]);
}

#[test]
fn a_conversation_survives_esc_an_api_error_and_a_restart() {
    let host = Host::named("使用者 家", "使用者 專案").without_plugin();
    let (thinking, held) = hold(say("too late"));
    host.script(
        Role::Main,
        [thinking, fail(500), bash("touch made"), say("back")],
    );
    let chat = host.print().start();
    chat.send("first words");
    held.reached();
    chat.interrupt();
    chat.wait_idle();
    chat.say("second words");
    let first = chat.finish();
    assert_contains(&first.replies[1], "scripted failure");

    let second = host
        .print()
        .resume(&first)
        .mode(Permissions::Bypass)
        .headless()
        .run(["third"]);
    assert_contains(&second.told(Role::Main), "first words");
    assert_eq!(second.session_id, first.session_id);
    assert!(host.path("made").exists());
}

#[test]
fn the_terminal_takes_typing_pastes_and_keys() {
    let host = Host::new().without_plugin();
    host.script(
        Role::Main,
        [ask("Which one?", &["Left", "Right"]), say("All done.")],
    );
    let terminal = host.terminal(Permissions::Bypass);
    terminal.paste("pasted; ");
    terminal.submit("typed 修復這個;");
    terminal.wait_for("Which one?");
    terminal.keys(["Down", "Enter"]);
    terminal.wait_for("All done.");
    assert_contains(&host.seen().told(Role::Main), "pasted; typed 修復這個;");
    assert_contains(&host.seen().result("AskUserQuestion").text, "Right");
}
