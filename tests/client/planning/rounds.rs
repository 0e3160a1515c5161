//! How the loop goes on, and ends, without an `APPROVE`.

use super::scenario::*;

fn without_adr() -> String {
    PLAN.split("## ADR").next().unwrap().into()
}

#[test]
fn five_rounds_deliver_the_best_version_and_there_is_no_sixth() {
    let host = project();
    let objection = |round| format!("- [blocking] Objection of round {round}.\n");
    drafts(&host, (1..=5).map(version));
    reviews(
        &host,
        [
            objection(1) + "VERDICT: ITERATE",
            objection(2) + "VERDICT: ITERATE",
            objection(3) + ITERATE,
            "VERDICT: REJECT".into(),
            objection(5) + ITERATE,
        ],
    );
    follows(&host, 15);
    host.script(
        Main,
        [
            skill("planner", "round 6"),
            skill("ralplan", "a task in other words"),
            skill("planner", "round 1 again"),
            skill("cancel", ""),
            skill("planner", "after the cancel"),
        ],
    );
    let run = host.print().mode(Permissions::Bypass).run([REQUEST]);

    assert_eq!(run.agents(), ROUND.repeat(5));
    let over = ("Skill", "The loop is over. Stop");
    assert_refused(&run, &[over, over, ("Skill", "declined"), over]);
    assert_pending(&host, Consensus::NotReached, 5);
    assert_body(&host, &version(2));
    let objections = format!("Open objections\n\n> {}", objection(2));
    assert_contains(&run.told(Main), &objections);
    assert_contains(&kept_reviews(&host), "Objection of round 5.");
}

#[test]
fn a_revision_that_changes_nothing_ends_the_loop_unapproved() {
    let host = project();
    drafts(&host, [PLAN, PLAN]);
    reviews(&host, [ITERATE]);
    follows(&host, 4);
    let run = host.print().run(["ralplan --then team add a retry limit"]);
    assert_eq!(run.agents(), [Planner, Architect, Critic, Planner]);
    assert_contains(&run.notices(), "the revision changed nothing");
    assert_pending(&host, Consensus::NotReached, 1);
}

#[test]
fn a_revised_plan_that_skips_review_has_no_consensus() {
    let host = project();
    drafts(&host, [version(1), version(2)]);
    reviews(&host, ["VERDICT: REJECT"]);
    follows(&host, 4);
    host.script(Main, [say("Revised, and final."), say("It is final.")]);
    let run = host.print().run([REQUEST]);
    let sent_on = run.requests_of(Main).last().unwrap().latest();
    assert_contains(&sent_on, "invoke the skill oh-my-claudecode:architect");
    assert_eq!(run.replies, ["It is final."]);
    assert_contains(&run.notices(), "stopped before the Architect");
    assert_pending(&host, Consensus::NotReached, 1);
}

#[test]
fn lint_sends_a_draft_back_twice_and_then_rules_out_consensus_for_the_round() {
    let host = project();
    drafts(&host, [without_adr(), without_adr(), without_adr()]);
    drafts(&host, [without_adr(), version(2)]);
    reviews(&host, [APPROVE, APPROVE]);
    follows(&host, 9);
    let run = host.print().run([REQUEST]);

    let bounced = |times| [vec![Planner; times], ROUND.into()].concat();
    assert_eq!(run.agents(), [bounced(2), bounced(1)].concat());
    assert_contains(&briefs(&run, Planner)[0], "Mode: short");
    assert_contains(&briefs(&run, Planner)[1], "Lint faults");
    for role in [Architect, Critic] {
        assert_contains(&briefs(&run, role)[0], "ADR");
        assert_lacks(&briefs(&run, role)[1], "Lint faults");
    }
    assert_contains(&run.notices(), "APPROVE, but lint faults remain");
    assert_pending(&host, Consensus::Reached, 2);
}

#[test]
fn a_risky_request_needs_a_pre_mortem() {
    let host = project();
    drafts(&host, [PLAN.replace("## Pre-mortem", "## Thoughts")]);
    follows(&host, 1);
    reaches_consensus(&host);
    let run = host.print().run(["ralplan add user authentication"]);
    let bounce = briefs(&run, Planner)[1].to_lowercase();
    assert_contains(&bounce, "pre-mortem");
    assert_contains(&briefs(&run, Architect)[0], "Mode: deliberate");
    assert_pending(&host, Consensus::Reached, 1);
}
