//! Each answer to the dialog on the first draft.

use super::scenario::*;

const INTERACTIVE: &str = "ralplan --interactive add a retry limit";

#[test]
fn proceed_goes_to_the_reviewers_and_only_the_first_draft_is_asked_about() {
    let host = project();
    drafts(&host, [version(1), version(2)]);
    reviews(&host, [ITERATE, APPROVE]);
    follows(&host, 8);
    let run = host.print().answers(["Proceed"]).run([INTERACTIVE]);
    let [draft, approval] = &run.questions[..] else {
        panic!("{:#?}", run.questions)
    };
    assert_eq!(
        draft.options,
        ["Proceed to review", "Request changes", "Skip review"]
    );
    assert_contains(&approval.text, "consensus reached");
    assert_pending(&host, Consensus::Reached, 2);
}

#[test]
fn requested_changes_reach_the_planner() {
    let host = project();
    drafts(&host, [version(1), version(2)]);
    follows(&host, 2);
    host.script(Main, [ask("What should change?", &["Scope", "Steps"])]);
    host.script(Main, [skill("planner", "")]);
    let answers = ["Request changes", "allow ten tries"];
    let run = host.print().answers(answers).run([INTERACTIVE]);
    assert_eq!(run.questions[1].text, "What should change?");
    assert_contains(&briefs(&run, Planner)[1], "allow ten tries");
    assert_body(&host, &version(2));
}

#[test]
fn typed_changes_reach_the_planner_and_the_reviewers() {
    let host = project();
    drafts(&host, [version(1), version(2)]);
    reviews(&host, [APPROVE]);
    follows(&host, 5);
    let run = host.print().answers(["allow ten tries"]).run([INTERACTIVE]);
    assert_contains(&briefs(&run, Planner)[1], "allow ten tries");
    assert_contains(&briefs(&run, Critic)[0], "allow ten tries");
    assert_pending(&host, Consensus::Reached, 1);
}

#[test]
fn skip_goes_straight_to_approval() {
    let host = project();
    drafts(&host, [PLAN]);
    follows(&host, 3);
    let run = host.print().answers(["Skip"]).run([INTERACTIVE]);
    assert_eq!(run.agents(), [Planner]);
    assert_contains(&run.questions[1].text, "not reviewed");
    assert_pending(&host, Consensus::Skipped, 0);
}

#[test]
fn with_no_dialogs_the_draft_waits_and_the_reviews_can_go_on() {
    let host = project();
    roles_agree(&host);
    follows(&host, 1);
    let chat = host.print().headless().start();
    chat.say(INTERACTIVE);
    assert_pending(&host, Consensus::Skipped, 0);
    follows(&host, 2);
    chat.say("go on");
    assert_pending(&host, Consensus::Reached, 1);
}
