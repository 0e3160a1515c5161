//! `plan` without `--consensus`.

use super::scenario::*;

#[test]
fn an_interview_waits_for_each_answer_and_passes_them_all_on() {
    let host = project();
    host.script(
        Main,
        [
            bash("grep -rn login app"),
            build(&host),
            ask("Safer from what?", &["Guessing", "Phishing"]),
            say("Tell me how many tries to allow."),
            next(),
        ],
    );
    drafts(&host, [PLAN]);
    let prompts = ["/oh-my-claudecode:plan make it safer", "five at most"];
    let run = host.print().answers(["Guessing"]).run(prompts);
    assert_refused(&run, &[("Write", "interview the user")]);
    assert_eq!(run.agents(), [Planner]);
    for answer in ["Safer from what?", "Guessing", "five at most"] {
        assert_contains(&briefs(&run, Planner)[0], answer);
    }
    assert_pending(&host, Consensus::Skipped, 0);
}

#[test]
fn direct_drafts_at_once_inside_the_boundary() {
    let host = project();
    host.script(Main, [say("I could draft it."), next(), build(&host)]);
    drafts(&host, [PLAN]);
    let client = host.print().mode(Permissions::AcceptEdits);
    let run = client.run(["/oh-my-claudecode:plan --direct add a retry limit"]);
    assert_eq!(run.agents(), [Planner]);
    assert_refused(&run, &[("Write", "only the user can approve")]);
    assert_pending(&host, Consensus::Skipped, 0);
}

#[test]
fn review_has_the_critic_judge_a_plan_in_any_format_and_leaves_it_alone() {
    let host = Host::new();
    host.write(
        "docs/my plan.md",
        "First count the failures, then refuse.\n",
    );
    let host = committed(host);
    host.script(Main, [next(), skill("planner", "mend it")]);
    host.script(Critic, [report(ITERATE)]);
    let run = host
        .print()
        .run(["/oh-my-claudecode:plan --review docs/my plan.md"]);
    assert_eq!(run.agents(), [Critic]);
    let critic = run.requests_of(Critic)[0];
    assert_eq!(briefed_path(critic), host.path("docs/my plan.md"));
    assert_lacks(&critic.prompt(), "Lint faults");
    assert_contains(&run.notices(), "Critic says ITERATE");
    assert_refused(&run, &[("Skill", "the Planner cannot start now")]);
    assert_untouched(&host);
}

#[test]
fn a_deliberate_plan_is_reviewed_as_one() {
    let host = project();
    reaches_consensus(&host);
    let chat = host.print().start();
    chat.say("ralplan --deliberate add a retry limit");
    host.script(Critic, [report(ITERATE)]);
    follows(&host, 1);
    let plan = plan_path(&host);
    chat.say(&format!(
        "/oh-my-claudecode:plan --review {}",
        plan.display()
    ));
    assert_contains(&briefs(&chat.finish(), Critic)[1], "Mode: deliberate");
    assert_contains(&kept_reviews(&host), "The window is wrong.");
}
