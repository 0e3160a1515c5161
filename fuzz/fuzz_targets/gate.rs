#![no_main]

use ralplan::gate::{self, Intent, Rules, Verdict};

libfuzzer_sys::fuzz_target!(|prompt: &str| {
    let rules = Rules::default();
    let intent = gate::read(prompt, &rules);
    assert!(gate::has_keyword(prompt) || intent == Intent::Ordinary);
    if let Intent::Execute(forced) = gate::read(&format!("force: {prompt}"), &rules) {
        assert_eq!(forced.verdict, Verdict::Bypass);
    }
    gate::names_high_risk(prompt);
});
