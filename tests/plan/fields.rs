//! The values of a step's `Files`, `After` and `Verify`.

use ralplan::plan::{Depth, Step, Verify, lint};

use crate::step;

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
