//! What lint finds, and at which line.

use ralplan::plan::Depth;

use crate::{edited, faults, report};

#[test]
fn each_fault_is_found_alone_at_its_line() {
    let stray = "per address.\n\n### 4. More\n- Files: none\n- After: 3\n- Verify: `make`\n";
    for (from, to, fault) in [
        ("## Goal", "## 目標", "line 1: the plan has no `Goal`"),
        (
            "- No new service to run.",
            "",
            "line 7: `Principles` lists 2; list 3 to 5",
        ),
        (
            "to run.",
            "to run.\n- d\n- e\n- f",
            "line 7: `Principles` lists 6",
        ),
        (
            "to revert.",
            "to revert.\n4. d",
            "line 13: `Decision drivers` lists 4",
        ),
        (
            "- Pros: no schema change.",
            "- Pros:",
            "line 26: this option has no `Pros`",
        ),
        (
            "- Pros: no schema change.\n- Cons",
            "- Also",
            "line 19: `Options` needs two",
        ),
        (
            "### 2.",
            "### 1.",
            "line 41: an earlier step is also number 1",
        ),
        ("After: 1", "After: 7", "line 50: step 3 comes after step 7"),
        (
            "After: 1",
            "After: 3",
            "line 50: steps wait for each other in a circle (3 after 3)",
        ),
        (
            "attempts.py` (new)\n- After: none",
            "attempts.py` (new)\n- After: 3",
            "line 36: steps wait for each other in a circle (1 after 3 after 1)",
        ),
        ("- After: 1\n", "", "line 47: step 3 has no `After`"),
        (
            "- Verify: `grep",
            "- Try: `grep",
            "line 41: step 2 has no `Verify`",
        ),
        (
            "After: 1",
            "After: 1\n- Verify: `make`",
            "line 52: step 3 has a second `Verify`",
        ),
        (
            "- Files: `docs/login.md` (new)",
            "- Files:",
            "line 41: step 2 has no `Files`",
        ),
        (
            "login.md` (new)",
            "login.md`",
            "line 43: step 2 lists `docs/login.md`, which does not exist",
        ),
        (
            "`app/login.py`",
            "`lib/*.py`",
            "line 49: step 3 lists `lib/*.py`, which does not",
        ),
        (
            "### 1. Record",
            "### Prepare\n- Verify: `make`\n### 1. Record",
            "line 34: this belongs to no step",
        ),
        ("per address.\n", stray, "line 89: this belongs to no step"),
        ("- Someone", "<!-- Someone", "line 60: `Risks` is empty"),
        ("3. Support", "Support", "line 64: `Pre-mortem` lists 2"),
        (
            "- Observability",
            "- Logs",
            "line 70: `Test plan` lacks `Observability`",
        ),
        (
            "- Follow-ups: limits per address.",
            "- Follow-ups:",
            "line 77: `ADR` lacks `Follow-ups`",
        ),
    ] {
        let plan = edited(&[(from, to), ("extend it.", "extend it. -->")]);
        let faults = faults(&plan, Depth::Deliberate);
        assert!(
            faults.len() == 1 && faults[0].starts_with(fault),
            "{fault}: {faults:?}"
        );
    }
}

#[test]
fn depth_decides_which_sections_are_wanted() {
    let body = "Goal: fix it\n\nSteps:\n1. Fix\n   Files: app/login.py\n   After: none\n   Verify: make test\n";
    let counts =
        [Depth::Steps, Depth::Short, Depth::Deliberate].map(|depth| faults(body, depth).len());
    assert_eq!(counts, [0, 6, 8]);
    assert!(faults("## Goal\nx\n## Steps\nDo it.", Depth::Steps)[0].contains("has no step"));
}

#[test]
fn a_file_may_come_from_an_earlier_step() {
    assert_eq!(
        faults(
            &edited(&[("`app/login.py`", "`docs/login.md`, `app/**`")]),
            Depth::Short
        ),
        [""; 0]
    );
    let early = edited(&[("`app/attempts.py` (new)", "`docs/login.md`")]);
    assert!(report(&early, Depth::Short).faults[0].is_missing_file());
    let waiting = report(&early.replacen("After: none", "After: 2", 1), Depth::Short);
    let order: Vec<_> = waiting.steps.iter().map(|step| step.id.0).collect();
    assert_eq!((waiting.faults, order), (vec![], vec![2, 1, 3]));
}

#[test]
fn limits_are_refused_with_their_figure() {
    let plan = |steps: u32, files: usize| {
        let files = "`app`, ".repeat(files);
        let step = |id| {
            format!(
                "### {id}. x\n- Files: {files}\n- After: {}\n- Verify: `make`\n",
                id + 1
            )
        };
        let steps = (1..=steps)
            .map(step)
            .collect::<String>()
            .replace(&format!("After: {}", steps + 1), "After: -");
        format!("## Goal\nx\n## Steps\n{steps}")
    };
    assert_eq!(faults(&plan(200, 10), Depth::Steps), [""; 0]);
    assert!(faults(&plan(201, 1), Depth::Steps)[0].contains("more than 200 steps"));
    assert!(faults(&plan(1, 2001), Depth::Steps)[0].contains("more than 2000 files"));
}
