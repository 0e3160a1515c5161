//! A plan reads the same however it is laid out.

use ralplan::plan::Depth;

use crate::{PLAN, edited, faults, report, sample_report};

/// `PLAN` with another content under one heading.
fn with_section(heading: &str, content: &str) -> String {
    let (before, rest) = PLAN.split_once(&format!("\n## {heading}\n")).unwrap();
    let after = rest.find("\n## ").map_or("", |at| &rest[at..]);
    format!("{before}\n## {heading}\n\n{content}\n{after}")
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
fn the_manuals_example_is_a_plan() {
    let manual = include_str!("../../docs/plan-format.md");
    let example = manual
        .split("```markdown")
        .nth(1)
        .unwrap()
        .split("```")
        .next();
    assert_eq!(faults(example.unwrap(), Depth::Steps), [""; 0]);
}
