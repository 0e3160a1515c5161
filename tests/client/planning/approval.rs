//! Each way in which the user approves a plan, or does not.

use super::scenario::*;

/// A request that names a mode only in words ends with the dialog.
const ASKS: &str = "ralplan add a retry limit, and leave the rest to ralph";

fn at_the_dialog() -> Host {
    let host = project();
    roles_agree(&host);
    follows(&host, 4);
    host
}

/// The model is sent to the mode's skill, which it may call without a question.
fn hands_over(mode: &'static str) -> Turn {
    with(move |request| {
        let order = format!("invoke the skill oh-my-claudecode:{mode} with ");
        let latest = request.latest();
        let (_, plan) = latest.split_once(&order).expect("no hand-over");
        skill(mode, plan.split(',').next().unwrap())
    })
}

#[test]
fn execute_hands_the_plan_to_the_chosen_mode() {
    for mode in ["team", "ralph"] {
        let host = at_the_dialog();
        host.script(Main, [hands_over(mode)]);
        let run = host.print().answers([mode]).run([ASKS]);
        assert_eq!(
            run.questions[0].options,
            [
                "Execute with team (Recommended)",
                "Execute with ralph",
                "Compact first",
                "Reject"
            ]
        );
        assert_smooth(&run);
        assert_plan(&host, Status::Approved, Consensus::Reached, 1);
    }
}

#[test]
fn then_approves_in_advance() {
    let host = project();
    roles_agree(&host);
    follows(&host, 3);
    host.script(Main, [hands_over("ralph")]);
    let run = host
        .print()
        .run(["/ralplan --then ralph add a retry limit"]);
    assert_smooth(&run);
    assert!(run.questions.is_empty());
    assert_plan(&host, Status::Approved, Consensus::Reached, 1);
}

#[test]
fn reject_marks_the_plan_and_ends_the_run() {
    let host = at_the_dialog();
    host.script(Main, [say("Dropped."), build(&host)]);
    let client = host.print().mode(Permissions::AcceptEdits);
    let run = client.answers(["Reject"]).run([ASKS, "add a constant"]);
    assert_plan(&host, Status::Rejected, Consensus::Reached, 1);
    assert_smooth(&run);
    assert!(is_built(&host));
}

#[test]
fn compact_first_asks_again_after_the_compaction() {
    let host = at_the_dialog();
    let chat = host.print().answers(["Compact", "ralph"]).start();
    chat.say(ASKS);
    assert_contains(&chat.so_far().notices(), "run /compact");
    assert_pending(&host, Consensus::Reached, 1);
    chat.say("/compact");
    host.script(Main, [next(), hands_over("ralph")]);
    chat.say("ready");
    assert_eq!(chat.finish().questions.len(), 2);
    assert_plan(&host, Status::Approved, Consensus::Reached, 1);
}

#[test]
fn typed_text_is_answered_or_revises_the_plan_on_a_fresh_budget() {
    let host = at_the_dialog();
    drafts(&host, [version(2)]);
    reviews(&host, [APPROVE]);
    host.script(Main, [skill("ralph", ""), next(), skill("planner", "")]);
    follows(&host, 3);
    let answers = ["yes but is it safe", "allow ten tries"];
    let run = host.print().answers(answers).run([ASKS]);

    assert_eq!(run.questions.len(), 3);
    assert_refused(
        &run,
        &[
            ("Skill", "no plan is approved"),
            ("AskUserQuestion", "declined"),
        ],
    );
    assert_contains(&briefs(&run, Planner)[1], "allow ten tries");
    assert_lacks(&run.notices(), "round 2/5");
    assert_body(&host, &version(2));
    assert_pending(&host, Consensus::Reached, 1);
}

#[test]
fn a_bare_mode_approves_the_pending_plan() {
    let host = project();
    reaches_consensus(&host);
    host.script(Main, [hands_over("team")]);
    assert_smooth(&host.print().run([REQUEST, "team"]));
    assert_plan(&host, Status::Approved, Consensus::Reached, 1);
}

#[test]
fn a_vague_mode_request_may_mean_the_plan_so_the_user_is_asked() {
    let host = project();
    reaches_consensus(&host);
    let chat = host.print().permits([false, true]).start();
    chat.say(REQUEST);
    host.script(Main, [skill("ralph", "go")]);
    chat.say("ralph go");
    assert_pending(&host, Consensus::Reached, 1);
    host.script(Main, [skill("ralph", "")]);
    chat.say("I meant yes");
    let prompts = chat.finish().prompts;
    assert_eq!(prompts.len(), 2);
    for prompt in prompts {
        assert_contains(&prompt.reason, "Yes approves .omc/plans/ralplan-");
    }
    assert_plan(&host, Status::Approved, Consensus::Reached, 1);
}

#[test]
fn after_a_no_to_that_the_plan_can_still_be_changed() {
    let host = project();
    reaches_consensus(&host);
    host.script(Main, [skill("ralph", "go"), say("Not yet, then.")]);
    host.script(Main, [skill("planner", ""), next(), next()]);
    drafts(&host, [version(2)]);
    reviews(&host, [APPROVE]);
    host.print()
        .run([REQUEST, "ralph go", "first allow ten tries"]);
    assert_body(&host, &version(2));
    assert_pending(&host, Consensus::Reached, 1);
}

#[test]
fn a_dismissed_dialog_does_not_come_back() {
    let host = at_the_dialog();
    host.script(Main, [say("As you wish.")]);
    let run = host.print().run([ASKS]);
    assert_eq!(run.replies, ["As you wish."]);
    assert_contains(&run.notices(), "type `team` or `ralph` to approve");
    assert_pending(&host, Consensus::Reached, 1);
}
