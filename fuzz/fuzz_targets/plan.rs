#![no_main]

use ralplan::plan::{self, Depth, Document};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let report = Document::lint_text(text, Depth::Deliberate, &|_| true);
    if report.faults.is_empty() {
        assert_eq!(
            plan::waves(&report.steps, 3).concat().len(),
            report.steps.len()
        );
    }
    if let Ok(mut document) = Document::parse(text) {
        document.front.get_or_insert_default();
        let reread = Document::parse(&document.to_string()).unwrap();
        assert_eq!(reread.body, document.body);
    }
});
