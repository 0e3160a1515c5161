//! The plan format, through the library and through `lint` and `status`.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ralplan::plan::{
    BodyHash, Consensus, Deliberation, Depth, Document, FrontMatter, Report, Status, Step,
    StepFile, StepId, Verify, lint, slug, waves,
};
use serde_json::json;

const PLAN: &str = include_str!("cases/plan.md");

/// As version 0.1 wrote it. Every later version must open it.
const FORMAT_1: &str = "---
format: 1
status: approved
consensus: not reached
rounds: 5
deliberation: deliberate
hash: 94a361707ad6d766bd65cbd4036809cd
verified: [1, 3]
---
";

fn report(body: &str, depth: Depth) -> Report {
    lint(body, depth, &|path| ["app", "app/login.py"].contains(&path))
}

fn faults(body: &str, depth: Depth) -> Vec<String> {
    report(body, depth)
        .faults
        .iter()
        .map(ToString::to_string)
        .collect()
}

/// `PLAN` with each pair's first text replaced by its second.
fn edited(pairs: &[(&str, &str)]) -> String {
    pairs.iter().fold(PLAN.to_owned(), |plan, (from, to)| {
        assert!(plan.contains(from), "{from}");
        plan.replace(from, to)
    })
}

/// `PLAN` with another content under one heading.
fn with_section(heading: &str, content: &str) -> String {
    let (before, rest) = PLAN.split_once(&format!("\n## {heading}\n")).unwrap();
    let after = rest.find("\n## ").map_or("", |at| &rest[at..]);
    format!("{before}\n## {heading}\n\n{content}\n{after}")
}

/// The last of five steps, with `value` after one of its labels; or its faults.
fn step_with(label: &str, value: &str) -> Result<Step, String> {
    let step = |id| format!("### {id}. Do\n- Files: none\n- After: none\n- Verify: `make`\n");
    let last = step(5)
        .lines()
        .map(|line| match line.split_once(':') {
            Some((head, _)) if head.ends_with(label) => format!("{head}: {value}\n"),
            _ => format!("{line}\n"),
        })
        .collect::<String>();
    let body = format!(
        "## Goal\nx\n## Steps\n{}{last}",
        (1..5).map(step).collect::<String>()
    );
    let mut report = lint(&body, Depth::Steps, &|_| true);
    match report.faults.first() {
        Some(fault) => Err(fault.to_string()),
        None => Ok(report.steps.remove(4)),
    }
}

fn step(id: u32, files: &[&str], after: &[u32]) -> Step {
    let file = |path: &&str| StepFile {
        path: path.trim_end_matches('+').into(),
        new: path.ends_with('+'),
    };
    Step {
        id: StepId(id),
        title: String::new(),
        files: files.iter().map(file).collect(),
        after: after.iter().copied().map(StepId).collect(),
        verify: Verify::Command("make".into()),
    }
}

fn sample_report() -> Report {
    let full = |step, title: &str, command: &str| Step {
        title: title.into(),
        verify: Verify::Command(command.into()),
        ..step
    };
    let steps = vec![
        full(
            step(1, &["app/attempts.py+", "tests/test_attempts.py+"], &[]),
            "Record failures",
            "python3 -m unittest tests.test_attempts",
        ),
        full(
            step(2, &["docs/login.md+"], &[]),
            "Document the limit",
            "grep -q \"ten minutes\" docs/login.md",
        ),
        full(
            step(3, &["app/login.py", "tests/test_login.py+"], &[1]),
            "Refuse the sixth attempt",
            "python3 -m unittest tests.test_login",
        ),
    ];
    Report {
        steps,
        faults: Vec::new(),
    }
}

#[test]
fn other_forms_of_the_sample_read_the_same() {
    let forms: &[&[(&str, &str)]] = &[
        &[],
        &[("\n", "\r\n"), ("# Rate", "\u{feff}# Rate")],
        &[("\n", "\r")],
        &[("\n", "  \n")],
        &[("\n\n", "\n")],
        &[("\n- ", "\n* ")],
        &[("\n- ", "\n• ")],
        &[("\n- ", "\n  + ")],
        &[("\n- ", "\n- [ ] ")],
        &[("\n- ", "\n\n- ")],
        &[
            (": ", "："),
            (" (new)", "（new）"),
            ("`, `", "`、`"),
            ("1. ", "１、"),
            ("2. ", "２、"),
            ("3. ", "３、"),
        ],
        &[("\n##", "\n###")],
        &[("\n##", "\n#")],
        &[("\n### ", "\n## ")],
        &[("## ", "##")],
        &[
            ("## Goal", "## 🎯 **GOAL:**"),
            ("## Steps", "## 5. Steps (步驟)"),
            ("## Risks", "## VII. 風險 / Risks"),
        ],
        &[
            ("## Goal\n\n", "## Goal: "),
            ("## ADR", "ADR\n---"),
            ("## Pre-mortem", "### Pre-Mortem — 事前驗屍"),
        ],
        &[
            ("### 1.", "### Step 1:"),
            ("### 2.", "### **Step 2** —"),
            ("### 3.", "### 步驟 3："),
        ],
        &[
            ("### 1. Record failures", "**1. Record failures**"),
            ("### 2.", "**Step 2:**"),
            ("### 3.", "Step 3."),
        ],
        &[
            ("### 1.", "1."),
            ("### 2.", "2."),
            ("### 3.", "3)"),
            ("- Files", "   - Files"),
            ("- After:", "   - After:"),
            ("- Verify", "   - Verify"),
        ],
        &[
            ("- Files:", "**Files:**"),
            ("- After:", "**After**:"),
            ("- Verify:", "__verify__ (驗證):"),
            ("Pros:", "**Pros**"),
        ],
        &[
            ("- Files: ", "#### Files\n"),
            ("- After: ", "#### After\n"),
            ("- Verify: ", "#### Verify\n"),
        ],
        &[
            ("Files: ", "Files:\n  - "),
            ("), `", ")\n  - `"),
            ("Pros: ", "✅ Pros:\n  - "),
        ],
        &[("`", "")],
        &[
            ("login`\n\n", "login`\n"),
            ("login.md`\n", "login.md`\n---\n"),
        ],
        &[
            ("- Files:", "Files:"),
            ("- After:", "After:"),
            ("- Verify:", "Verify:"),
            ("login.md`\n", "login.md`\n---\n"),
        ],
        &[
            ("### 3.", "## Phase two\n\n### 3."),
            (
                "## Acceptance",
                "## 6. Notes\n\n## Files\n\nx\n\n## Acceptance",
            ),
        ],
        &[(
            "Store the",
            "#### Risks\n\n1. One\n2. Two\n\nBefore: open.\nAfter: shut.\n\n```\n## Risks\n- Verify: x\n```\nStore the",
        )],
        &[
            ("- Decision: ", "### Decision\n"),
            ("- Drivers: ", "### Drivers\n"),
        ],
    ];
    for form in forms {
        assert_eq!(
            report(&edited(form), Depth::Deliberate),
            sample_report(),
            "{form:?}"
        );
    }
}

#[test]
fn sections_may_take_other_shapes() {
    for (heading, content) in [
        (
            "Principles",
            "Ours:\n\n1. a\n   - why\n   - how\n2. b\n   - why\n3. c",
        ),
        (
            "Decision drivers",
            "### Speed\n- a\n- b\n### Cost\n### Size",
        ),
        (
            "Options",
            "| Option | Pros | Cons |\n|-|-|-|\n| A | x | y |\n| B | x | y |",
        ),
        (
            "Options",
            "- **A**: a table. Pros: x. Cons: y.\n- **B**: memory. Pros: x; Cons: y.",
        ),
        (
            "Options",
            "### A\n#### Pros\nx\n#### Cons\ny\n### B\n**Pros:**\n- x\n\n**Cons:**\n- y\n### Choice\nA",
        ),
        (
            "Options",
            "### A\n- Pros: x\n- Cons: y\n## Why no alternative\nThe law says so.",
        ),
        (
            "Options",
            "### A\n- Pros: x\n- Cons: y\n\n**Why no alternative:** the law.",
        ),
        ("Risks", "| Risk | Mitigation |\n|-|-|\n| a | b |"),
        (
            "Pre-mortem",
            "**Scenario 1**\n- cause\n- fix\n\n**Scenario 2**\n- cause\n\n**Scenario 3**\n- cause",
        ),
        (
            "Test plan",
            "| Level | What |\n|-|-|\n| Unit | a |\n| Integration | b |\n| E2E | c |\n| Observability | d |",
        ),
    ] {
        assert_eq!(
            report(&with_section(heading, content), Depth::Deliberate),
            sample_report(),
            "{content}"
        );
    }
}

#[test]
fn a_step_may_be_named_like_a_key() {
    for title in ["Verify", "Test plan", "ADR", "Files"] {
        let report = report(&edited(&[("Document the limit", title)]), Depth::Deliberate);
        assert_eq!((report.faults, &*report.steps[1].title), (vec![], title));
    }
}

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
fn after_is_read_or_refused() {
    let cases: [(&[u32], &[&str]); 3] = [
        (
            &[],
            &[
                "None.",
                "-",
                "—",
                "`none`",
                "無",
                "なし",
                "N/A",
                "none (beside 2)",
                "(none)",
            ],
        ),
        (
            &[1, 2],
            &[
                "1, 2",
                "steps 1 and 2",
                "1、2",
                "步驟１和步驟２",
                "Step 1, Step 2.",
                "[2, 1]",
                "#1 & #2",
                "1 (the table), 2",
                "1, 2 — both",
                "\n  - 1\n  - 2",
                "1,\n2",
            ],
        ),
        (&[1, 2, 3], &["1-3", "steps 1 – 3", "1 to 3", "1, 2, and 3"]),
    ];
    for (ids, values) in cases {
        for value in values {
            assert_eq!(
                step_with("After", value).map(|step| step.after),
                Ok(step(0, &[], ids).after),
                "{value}"
            );
        }
    }
    for value in [
        "all",
        "1 or 2",
        "the first",
        "1.2",
        "3-1",
        "1-",
        "1-4000000000",
        "99999999999",
        "not 1",
        "全部",
    ] {
        assert!(
            step_with("After", value)
                .unwrap_err()
                .contains("unclear `After`"),
            "{value}"
        );
    }
}

#[test]
fn files_are_read_or_refused() {
    let cases: &[(&str, &[&str])] = &[
        ("none", &[]),
        (
            "\n  - `files/a.py`\n  - verify/b.py: its header",
            &["files/a.py", "verify/b.py"],
        ),
        ("`none.py`", &["none.py"]),
        (
            "`a.py (new)`, `b.py` **(NEW)**, `c.py` (new file)",
            &["a.py+", "b.py+", "c.py+"],
        ),
        (
            "a.py(new); b.py and `c.py` `d.py`",
            &["a.py+", "b.py", "c.py", "d.py"],
        ),
        ("`a.py` (add a new `f`, `g`), b.py", &["a.py", "b.py"]),
        (
            "`a.py` — adds `f()`, a test, and `src/b.py` (new)",
            &["a.py", "src/b.py+"],
        ),
        (
            "\n  - Create `a.py`\n  - Modify `b.py:10-20`\n  - c.py: its header",
            &["a.py+", "b.py", "c.py"],
        ),
        ("\n  - New: a.py\n  - Edit: b.py", &["a.py+", "b.py"]),
        ("\n  ```\n  a.py (new)\n  b.py\n  ```", &["a.py+", "b.py"]),
        (r"`.\src\a.py`, `./docs/`, `.`", &["src/a.py", "docs", "."]),
        (
            "pkg/__init__.py, src/**/*.rs, *.md",
            &["pkg/__init__.py", "src/**/*.rs", "*.md"],
        ),
        (
            "`app/(auth)/[id].tsx`, app/(shop)/{a,b}.ts",
            &["app/(auth)/[id].tsx", "app/(shop)/{a,b}.ts"],
        ),
        (
            "`使用者 專案/a, b.md`, [c.py](../c.py), **d.py**",
            &["使用者 專案/a, b.md", "c.py", "d.py"],
        ),
    ];
    for (value, files) in cases {
        assert_eq!(
            step_with("Files", value).map(|step| step.files),
            Ok(step(0, files, &[]).files),
            "{value}"
        );
    }
    for value in [
        "`/etc/hosts`",
        "../a.py (new)",
        "`a/../../b`",
        r"`C:\a.py`",
        "`~/a`",
        r"`\\host\a`",
    ] {
        assert!(
            step_with("Files", value)
                .unwrap_err()
                .contains("from the project's root"),
            "{value}"
        );
    }
    for value in ["a.py b.py (new)", "whatever is needed", "(to be decided)"] {
        assert!(
            step_with("Files", value)
                .unwrap_err()
                .contains("not one path"),
            "{value}"
        );
    }
}

#[test]
fn verify_is_read_or_refused() {
    let read = |value: &str| step_with("Verify", value).map(|step| step.verify);
    for (value, command) in [
        (
            "pytest tests/*_a*.py tests/__b__.py",
            "pytest tests/*_a*.py tests/__b__.py",
        ),
        (
            r"grep -q 'the a\.b &amp; <c>' x",
            r"grep -q 'the a\.b &amp; <c>' x",
        ),
        (
            "CI=1 npm test && ruff check .",
            "CI=1 npm test && ruff check .",
        ),
        ("Run `make` (must pass).", "make"),
        ("執行 `$ make`", "make"),
        ("`make`\nThen call `f`.", "make"),
        ("`` grep -q '`' a ``", "grep -q '`' a"),
        ("\n  - `make`", "make"),
        ("\n```sh\n# all of it\nmake \\\n  test\n```", "make test"),
        ("`manual_test.sh`", "manual_test.sh"),
    ] {
        assert_eq!(read(value), Ok(Verify::Command(command.into())), "{value}");
    }
    for value in [
        "manual: open `/a`",
        "`manual` — open `/a`",
        "**Manual:** open `/a`",
        "manual\n  - open `/a`",
    ] {
        assert_eq!(
            read(value),
            Ok(Verify::Manual("open `/a`".into())),
            "{value}"
        );
    }
    for (value, fault) in [
        ("`make a` and `make b`", "more than one"),
        ("`make a`\n`make b`", "more than one"),
        ("`make a` && make b", "more than one"),
        ("make a\n  make b", "more than one"),
        ("\n  - `make a`\n  - `make b`", "more than one"),
        ("\n  ```\n  make a\n  make b\n  ```", "more than one"),
        ("all tests pass", "does not read as a command"),
        ("make sure it builds", "does not read as a command"),
        ("npm test 通過", "does not read as a command"),
        ("cd web && `npm test`", "does not read as a command"),
        ("N/A", "does not read as a command"),
        ("manual", "does not say how"),
        ("`make || true`", "proves nothing"),
        ("`make a; make b`", "proves nothing"),
        ("`echo done`", "proves nothing"),
        (
            &format!("`make {}`", "a".repeat(2000)),
            "more than 2000 bytes",
        ),
    ] {
        assert!(read(value).unwrap_err().contains(fault), "{value}");
    }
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

fn wave_numbers(steps: &[Step], workers: usize) -> Vec<Vec<u32>> {
    waves(steps, workers)
        .iter()
        .map(|wave| wave.iter().map(|id| id.0).collect())
        .collect()
}

#[test]
fn waves_follow_after_files_and_workers() {
    assert_eq!(
        wave_numbers(&sample_report().steps, 3),
        [vec![1, 2], vec![3]]
    );
    assert_eq!(wave_numbers(&sample_report().steps, 0), [[1], [2], [3]]);
    for (first, second, count) in [
        ("src/a.rs", "SRC/A.rs", 2),
        ("src", "src/a.rs", 2),
        ("src/*.rs", "src/a.rs", 2),
        (".", "a", 2),
        ("src", "src2/a.rs", 1),
        ("src/*.rs", "tests/*.rs", 1),
    ] {
        assert_eq!(
            waves(&[step(1, &[first], &[]), step(2, &[second], &[])], 3).len(),
            count,
            "{first}"
        );
    }
    // Step 3 is free to start, but step 2 creates its file.
    let steps = [
        step(1, &[], &[]),
        step(2, &["a+"], &[1]),
        step(3, &["a"], &[]),
    ];
    assert_eq!(wave_numbers(&steps, 3), [[1], [2], [3]]);
}

#[test]
fn a_format_1_plan_opens_whole() {
    let text = format!("{FORMAT_1}{PLAN}");
    let document = Document::parse(&text).unwrap();
    let front = FrontMatter {
        consensus: Some(Consensus::NotReached),
        rounds: 5,
        hash: Some(BodyHash::of(PLAN)),
        verified: [StepId(1), StepId(3)].into(),
        ..FrontMatter::new(Status::Approved, Deliberation::Deliberate)
    };
    assert_eq!(
        document,
        Document {
            front: Some(front),
            body: PLAN.into()
        }
    );
    assert_eq!(document.to_string(), text);
    assert_eq!(report(&document.body, document.depth()), sample_report());

    let saved = text.replace("status: approved", "Status: \"Approved\" # by me");
    for line_end in ["\r\n", "\r"] {
        let saved =
            Document::parse(&format!("\u{feff}{saved}\n\n").replace('\n', line_end)).unwrap();
        assert!(saved.front == document.front && saved.is_as_reviewed());
    }
    assert!(
        !Document::parse(&text.replace("sixth", "fifth"))
            .unwrap()
            .is_as_reviewed()
    );
}

#[test]
fn a_rewrite_keeps_what_the_user_wrote() {
    let own = "# mine\ntags:\n  - a\n  - status: b\n\"due date\": soon\n";
    let mut document = Document::parse(&format!("---\nstatus: draft\n{own}---\n\n body ")).unwrap();
    document.set_front(FrontMatter::new(
        Status::PendingApproval,
        Deliberation::Short,
    ));
    let ours = "format: 1\nstatus: pending approval\nrounds: 0\ndeliberation: short\n";
    assert_eq!(
        document.to_string(),
        format!("---\n{ours}{own}---\n\n body ")
    );
    for text in [
        "---\n# Title\n---\nx",
        "---\n\n## Goal\nNote: x\n\n---\n",
        "---",
        "",
    ] {
        assert_eq!(
            Document::parse(text),
            Ok(Document {
                front: None,
                body: text.into()
            })
        );
    }
}

#[test]
fn bad_front_matter_names_its_cause() {
    for (block, cause) in [
        (
            "status: paused\nformat: 2\n---",
            "format 2, and this ralplan reads format 1",
        ),
        (
            "format: 1\nstatus: ready\n---",
            "line 3: `status` must be one of `draft`",
        ),
        ("rounds: 300\n---", "line 2: `rounds` must be a number"),
        (
            "status: draft\nstatus: done\n---",
            "line 3: `status` is set twice",
        ),
        ("format: 1\nstatus: done", "does not end"),
    ] {
        let text = format!("---\n{block}\n{PLAN}");
        let error = Document::parse(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert!(Document::body_of(&text).ends_with(PLAN));
    }
    assert_eq!(Document::body_of("---\nstatus: ready\n---\nx"), "x");
}

#[test]
fn slugs_keep_the_words() {
    for (task, name) in [
        ("Add OAuth2 login!", "add-oauth2-login"),
        ("加入使用者驗證機制", "加入使用者驗證機制"),
        ("แก้บั๊ก Größe ❤️", "แก้บั๊ก-größe"),
        ("../../etc\0/a.reviews", "etc-a-reviews"),
        ("?! …", "plan"),
        (
            &"migrate ".repeat(20_000),
            "migrate-migrate-migrate-migrate-migrate-migrate",
        ),
        (&"字".repeat(40_000), &"字".repeat(16)),
    ] {
        assert_eq!(slug(task), name);
    }
}

/// The sample, with pieces of Markdown put in anywhere.
fn damaged_plan() -> impl Strategy<Value = String> {
    let piece = r"(\n|\r|\n- |\n### |\n\|a\|b\|\n\|-\|-\|\n|```|\*\*|---|Verify:|Files:|After:|[`()（：、—_|\\ 1-3]|\PC){1,5}";
    prop::collection::vec((0..PLAN.len(), piece), 0..40).prop_map(|pieces| {
        pieces
            .into_iter()
            .fold(format!("{FORMAT_1}{PLAN}"), |mut plan, (at, piece)| {
                plan.insert_str(plan.floor_char_boundary(at), &piece);
                plan
            })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_linted_and_survives_a_rewrite(text in damaged_plan()) {
        let inside = |path: &str| !path.starts_with('/') && path.split('/').all(|part| part != "..");
        let report = Document::lint_text(&text, Depth::Deliberate, &inside);
        prop_assert!(report.faults.iter().all(|fault| !fault.is_missing_file()));
        if let Ok(document) = Document::parse(&text) {
            prop_assert!(text.ends_with(&document.body));
            prop_assert_eq!(Document::parse(&document.to_string()), Ok(document));
        }
    }

    #[test]
    fn any_task_has_a_safe_slug(task in any::<String>()) {
        let slug = slug(&task);
        prop_assert!((1..=48).contains(&slug.len()) && !slug.ends_with('-'));
        prop_assert!(slug.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c > '¡'));
    }

    #[test]
    fn waves_run_each_step_once_and_safely(shapes in prop::collection::vec(("[a-f]", 0..12_u32), 1..12), workers in 1..5_usize) {
        let steps: Vec<_> = (0..).zip(&shapes).map(|(id, (file, after))| step(id, &[file], &Vec::from_iter((*after < id).then_some(*after)))).collect();
        let waves = waves(&steps, workers);
        let wave_of = |id| waves.iter().position(|wave| wave.contains(&id)).unwrap();
        prop_assert_eq!(waves.concat().len(), steps.len());
        prop_assert!(waves.iter().all(|wave| (1..=workers).contains(&wave.len())));
        for (at, step) in steps.iter().enumerate() {
            for earlier in steps[..at].iter().filter(|other| other.files == step.files || step.after.contains(&other.id)) {
                prop_assert!(wave_of(earlier.id) < wave_of(step.id));
            }
        }
    }
}

/// A home folder that is a repository too, with a project in `work`.
struct Home(tempfile::TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        for file in [
            ".git/HEAD",
            "work/.git/HEAD",
            "work/app/login.py",
            "loose/note",
        ] {
            home.write(file, "", 0);
        }
        home
    }

    fn write(&self, path: &str, text: &str, day: u64) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        let file = fs::File::options().write(true).open(path).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(day * 86_400))
            .unwrap();
    }

    /// The exit code, and stdout followed by stderr.
    fn run(&self, folder: &str, arguments: &[&str]) -> (i32, String) {
        let output = assert_cmd::cargo::cargo_bin_cmd!("ralplan")
            .envs([("HOME", self.0.path()), ("USERPROFILE", self.0.path())])
            .env("NO_COLOR", "1")
            .current_dir(self.0.path().join(folder))
            .args(arguments)
            .output()
            .unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.code().unwrap(), text)
    }
}

#[test]
fn lint_uses_the_plans_project_depth_and_lines() {
    let home = Home::new();
    let lint = |text: &str, flags: &[&str]| {
        home.write("work/.omc/plans/a.md", text, 0);
        home.run(
            "loose",
            &[&["lint", "../work/.omc/plans/a.md"], flags].concat(),
        )
    };
    assert_eq!(
        lint(PLAN, &[]),
        (0, "../work/.omc/plans/a.md: no faults, 3 steps\n".into())
    );
    let short = edited(&[("- Unit", "- Small")]);
    assert_eq!(
        (lint(&short, &[]).0, lint(&short, &["--deliberate"]).0),
        (0, 1)
    );
    let (code, text) = lint(
        &format!("\n---\ndeliberation: deliberate\n---\n{short}"),
        &[],
    );
    assert!(
        code == 1 && text.starts_with("line 74: `Test plan` lacks `Unit`"),
        "{text}"
    );

    let direct = "---\nconsensus: skipped\nrounds: 0\n---\n## Goal\nx\n## Steps\n### 1. x\n- Files: app\n- After: -\n- Verify: `make`\n";
    assert_eq!(
        (
            lint(direct, &[]).0,
            lint(&format!("{direct}## Options\nx"), &[]).0
        ),
        (0, 1)
    );
    assert!(
        !lint(&edited(&[("app/login", "\u{1b}[2J")]), &[])
            .1
            .contains('\u{1b}')
    );
    let (code, text) = home.run("work", &["lint", "gone.md"]);
    assert!(code == 1 && text.contains("cannot read gone.md"), "{text}");

    home.write("loose/a.md", PLAN, 0);
    assert_eq!(home.run("work/app", &["lint", "../../loose/a.md"]).0, 0);
}

#[test]
fn status_lists_plans_newest_first() {
    let home = Home::new();
    home.write(
        ".config/claude-omc/config.jsonc",
        r#"{ "planOutput": { "directory": "plans" } }"#,
        0,
    );
    home.write("plans/of-the-home-folder.md", PLAN, 0);
    assert!(
        home.run("loose", &["status"])
            .1
            .contains("/oh-my-claudecode:ralplan TASK")
    );
    assert_eq!(home.run("work", &["status", "--json"]), (0, "[]\n".into()));

    let manual = edited(&[("`python3 -m unittest tests.test_login`", "manual: log in")]);
    home.write("work/plans/b.md", &format!("{FORMAT_1}{PLAN}"), 4);
    home.write("work/plans/b.reviews.md", "", 5);
    home.write("work/plans/c.md", &format!("{FORMAT_1}{manual}"), 3);
    home.write("work/plans/a.md", "---\nformat: 9\n---\n", 2);
    home.write("work/plans/d.md", "notes", 1);
    let name = |name| Path::new("plans").join(name);
    let rows: serde_json::Value =
        serde_json::from_str(&home.run("work/app", &["status", "--json"]).1).unwrap();
    let expected = json!([
        { "plan": name("b.md"), "status": "approved", "consensus": "not reached", "rounds": 5, "steps": 3, "verified": 2, "manual": 0 },
        { "plan": name("c.md"), "status": "approved", "consensus": "edited", "rounds": 5, "steps": 3, "verified": 1, "manual": 1 },
        { "plan": name("a.md"), "error": "the plan has format 9, and this ralplan reads format 1; upgrade ralplan" },
        { "plan": name("d.md"), "status": "draft", "consensus": null, "rounds": 0, "steps": 0, "verified": 0, "manual": 0 },
    ]);
    assert_eq!(rows, expected);

    home.write("work/.claude/omc.jsonc", "{ oops", 0);
    let (code, text) = home.run("work", &["status"]);
    let row = format!(
        "approved          edited            5       1/3  {}  (1 manual, unverified)",
        name("c.md").display()
    );
    assert!(
        code == 0 && text.contains(&row) && text.contains("omc.jsonc, line 1"),
        "{text}"
    );
}

#[test]
fn the_manuals_example_is_a_plan() {
    let manual = include_str!("../docs/plan-format.md");
    let example = manual
        .split("```markdown")
        .nth(1)
        .unwrap()
        .split("```")
        .next();
    assert_eq!(faults(example.unwrap(), Depth::Steps), [""; 0]);
}
