//! What holds for any prompt.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use ralplan::gate::{self, Intent, Verdict};

use crate::{read, verdict};

/// Text that is dense in what the gate looks at, with any characters in between.
fn prompts() -> impl Strategy<Value = String> {
    let pieces = "ralph|Ralph|team|autopilot|ralplan|cancelomc|랄프|ラルフ|/|/cancel|/oh-my-claudecode:|plan|use |with |stop |\
        mode|modo |fix |the |用|で|로|修復|İ|ẞ| | |\n|\r\n|:|：|。|…|—|,|.|?|!|-|--x|3|1.|2)|①|#|#1|'|\"|`|```|~~~|~|[Image #1]|<|</a>|<a>|\
        <pasted_content|[Image #|]|(|)|@|\\n|_|\u{feff}|a.ts|aB|ac|step ";
    let piece = prop::sample::select(pieces.split('|').collect::<Vec<_>>()).prop_map(String::from);
    prop::collection::vec(
        prop_oneof![8 => piece, 1 => any::<char>().prop_map(String::from)],
        0..16,
    )
    .prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_gives_a_verdict_and_none_without_a_keyword(prompt in prompts()) {
        gate::names_high_risk(&prompt);
        let intent = read(&prompt);
        prop_assert!(gate::has_keyword(&prompt) || intent == Intent::Ordinary);
        if let Intent::Execute(invocation) = intent {
            let is_vague = invocation.anchors().is_empty() && invocation.words() <= 15;
            prop_assert!(invocation.verdict == Verdict::Bypass || is_vague == (invocation.verdict == Verdict::Redirect));
        }
    }

    #[test]
    fn force_never_redirects(start in "(ralph fix |use team to |/ralph )?", prompt in prompts()) {
        let forced = verdict(&format!("force: {start}{prompt}"));
        prop_assert!(matches!(forced, None | Some(Verdict::Bypass)));
    }

    #[test]
    fn an_anchor_never_makes_a_redirect(
        start in "(ralph fix |use team to fix |/ralph )",
        prompt in prompts(),
        anchor in r"src/a\.ts|issue 42|getUser|cargo test|TypeError",
    ) {
        prop_assert_ne!(verdict(&format!("{start}{prompt} and {anchor}")), Some(Verdict::Redirect));
    }
}
