//! `ralplan lint` and `ralplan status`.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use serde_json::json;

use crate::{FORMAT_1, PLAN, edited};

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
