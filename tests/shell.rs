//! The read-only shell check, through its public functions.

use ralplan::shell::{MAX_BYTES, Refusal, WeakCheck, check, is_one_check, leaves_files_alone};
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    command: String,
    effect: Effect,
}

#[derive(Debug, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Effect {
    Read,
    Write,
}

/// The cases are model-labelled data. They are judged and never run.
fn assert_all_right(cases: &str) {
    let mut wrong = Vec::new();
    for line in cases.lines() {
        let Case { command, effect } = serde_json::from_str(line).unwrap();
        let verdict = check(&command, &[]);
        if verdict.is_ok() != (effect == Effect::Read) {
            wrong.push(format!("{effect:?} {command:?}: {verdict:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn labelled_commands() {
    assert_all_right(include_str!("cases/commands.jsonl"));
    assert_all_right(include_str!("cases/commands-blind.jsonl"));
}

/// Mostly where tree-sitter's reading differs from bash's, or a write hides in a reader.
#[test]
fn corners_of_the_syntax() {
    assert_all_right(include_str!("cases/commands-syntax.jsonl"));
}

#[test]
fn a_refusal_names_its_cause() {
    for (command, reason) in [
        ("sed -ni p f", "`sed -i` edits in place"),
        ("ls && npm test", "`npm test` is not known to be read-only"),
        (
            "python3 -m unittest",
            "`python -m unittest` is not known to be read-only",
        ),
        ("ls > f", "it redirects output to a file"),
        ("sort -o f f", "`sort -o` writes a file"),
        ("git branch -D old", "`git branch -D` makes a change"),
        ("PATH=. ls", "setting `PATH` can change what a command does"),
        ("echo 'open", "it does not parse as a shell command"),
    ] {
        assert_eq!(check(command, &[]).unwrap_err().to_string(), reason);
    }
}

#[test]
fn a_refusal_quotes_little_and_no_control_characters() {
    let command = format!("'\u{1b}[2J\n`{}'", "長".repeat(500));
    let reason = check(&command, &[]).unwrap_err().to_string();
    assert!(reason.chars().count() < 80, "{reason}");
    assert!(!reason.contains(char::is_control), "{reason:?}");
    assert_eq!(reason.matches('`').count(), 2);
}

#[test]
fn configured_commands_match_by_leading_words() {
    let also = ["make help", "./tool", " "].map(String::from);
    for command in ["make help", "'make' help -s | head", "timeout 5 ./tool x"] {
        assert_eq!(check(command, &also), Ok(()), "{command}");
    }
    for command in ["make", "make helper", "./tool > f", "./tool $(rm f)"] {
        assert!(check(command, &also).is_err(), "{command}");
    }
}

#[test]
fn committing_leaves_files_alone() {
    for command in [
        "git status",
        "git add -A && git -C app commit -qam 'rm > x' 2>&1 | tail -1",
        "git commit -m \"$(cat <<'EOF'\nDon't `rm` it (yet)\n\nIt's $(needed).\nEOF\n)\"",
        "git commit -F - <<EOF\nSubject\nEOF",
    ] {
        assert!(leaves_files_alone(command, &[]), "{command}");
    }
    for command in [
        "git commit -m \"$(rm f)\"",
        "git commit -m a > log",
        "git add . && git stash",
        "git -c core.hooksPath=x commit",
    ] {
        assert!(!leaves_files_alone(command, &[]), "{command}");
    }
}

#[test]
fn a_check_is_one_command_that_can_fail() {
    for command in [
        "cargo test",
        "cargo test 2>&1\r\n",
        "cd app && FOO=1 npm test && echo ok",
        "(cd app && make check) > check.log",
        "! grep -q TODO src/a.rs",
        "[ -f a ] && [[ $(wc -l < a) -gt 3 ]]",
        "./app --help | tr A-Z a-z | grep -q usage 2>/dev/null",
        "curl -s localhost | jq -e .ok",
        "./app | diff - expected.txt",
        "echo input | ./app",
        "pytest -k 'a || b; c' # all of them",
        "make check || { echo failed; exit 1; }",
        "bash -c 'cd app && make'",
    ] {
        assert_eq!(is_one_check(command), Ok(()), "{command}");
    }
    for (command, fault) in [
        ("npm test || true", WeakCheck::Fallback),
        ("(npm test || exit 0) && ls", WeakCheck::Fallback),
        ("sh -c 'npm test || :'", WeakCheck::Fallback),
        ("npm test; ls", WeakCheck::Sequence),
        ("npm test\nls", WeakCheck::Sequence),
        ("npm test 2>&1 | tail", WeakCheck::Pipeline("tail".into())),
        ("./app | jq .ok", WeakCheck::Pipeline("jq .ok".into())),
        ("npm test &", WeakCheck::Background),
        ("for t in a b; do ./$t; done", WeakCheck::Compound),
        ("true", WeakCheck::Nothing),
        (":", WeakCheck::Nothing),
        ("exit 0", WeakCheck::Nothing),
        ("cd app && /bin/echo \"$(make)\"", WeakCheck::Nothing),
        ("", WeakCheck::Nothing),
        ("npm test &&", Refusal::Malformed.into()),
    ] {
        assert_eq!(is_one_check(command), Err(fault), "{command}");
    }
}

#[test]
fn hostile_input_is_refused_within_the_limits() {
    let longest = format!("echo {}", "a".repeat(MAX_BYTES - 5));
    assert_eq!(check(&longest, &[]), Ok(()));
    assert_eq!(check(&format!("{longest}a"), &[]), Err(Refusal::TooLong));

    let nested = |core| format!("{}{core}{}", "echo $(".repeat(900), ")".repeat(900));
    assert_eq!(check(&nested("ls"), &[]), Ok(()));
    assert!(check(&nested("rm f"), &[]).is_err());

    for endless in ["env ".repeat(2000), "a='eval $a'; eval $a".to_owned()] {
        assert!(check(&endless, &[]).is_err());
    }
}

#[test]
fn any_script_is_ordinary_text() {
    for letter in (0xa0..=0x10_ffff)
        .step_by(0x1003)
        .filter_map(char::from_u32)
    {
        let command = format!("cat {{{letter}}} $a{letter} <<{letter}\n{{1..{letter}\n{letter}");
        assert_eq!(check(&command, &[]), Ok(()), "{command}");
    }
}

/// Builds commands from local file tools and runs those that pass in a scratch repository.
#[cfg(unix)]
mod what_passes_changes_nothing {
    use std::cell::Cell;
    use std::collections::BTreeMap;
    use std::fs;
    use std::os::unix::fs::PermissionsExt;
    use std::path::{Path, PathBuf};
    use std::process::{Command, Stdio};

    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::{Config, RngSeed, TestRunner};

    /// Each tool, and arguments for it that read or write, separated by commas.
    const TOOLS: &[(&str, &str)] = &[
        ("cat", "a, b, -n, -"),
        ("echo", "a, -n, '>' out, \"$f\", *"),
        ("sort", "a, -r, -o out, -ro b, --out=out, -k1, '-'o out, --"),
        ("uniq", "a, -c, out, -f 1, [ab], {a,out}, \"$f\""),
        ("sed -n p", "a, b, -E, -i, -si, --in-pl, $f"),
        (
            "sed",
            "-n, 1p a, s/a/b/ a, 's/[/]/w x/' a, 'w out' a, 's/a/b/w out' a",
        ),
        (
            "awk",
            "-F:, '$1 > 0' a, '{print ($1 > 0)}' a, '{print > \"out\"}' a",
        ),
        (
            "find .",
            "-name a, -type f, -name b -delete, -fprint out, -exec cat {} +",
        ),
        ("tee", "/dev/null, -a, out"),
        (
            "git",
            "status, log, diff, branch, tag, stash, config, add .",
        ),
        ("git branch", "-a, -v, --list, new, --contains, -m"),
        ("git config", "--get, --list, user.name, --local, new"),
        ("git diff", "--stat, HEAD, --output=out, -- a"),
        ("touch", "out, a"),
        ("rm", "a, -f"),
    ];

    /// `A` and `B` stand for commands.
    const FORMS: &[&str] = &[
        "A; B",
        "A | B",
        "A && B",
        "A\nB",
        "A | cat | cat\nB 2>/dev/null",
        "(A)",
        "{ A; } 2>&1",
        "A > out",
        "A # B",
        "echo \"$(A)\"",
        "echo ${none:-$(A)}",
        "cat <(A)",
        "cat <<E\n$(A)\nE\nB",
        "if A; then B; fi",
        "for f in a -i; do A; done",
        "f=b; A",
        "case a in a) A;; esac",
    ];

    fn simple_command() -> impl Strategy<Value = String> {
        let wrapper = select(&["", "", "", "env ", "command ", "echo b | xargs "][..]);
        let gap = select(&[" ", " ", " \\\n", " 2>/dev/null "][..]);
        (wrapper, select(TOOLS), gap).prop_flat_map(|(wrapper, (tool, args), gap)| {
            let arg = select(args.split(", ").collect::<Vec<_>>());
            prop::collection::vec(arg, 1..3)
                .prop_map(move |args| format!("{wrapper}{tool}{gap}{}", args.join(gap)))
        })
    }

    fn command() -> impl Strategy<Value = String> {
        simple_command().prop_recursive(2, 4, 2, |inner| {
            (select(FORMS), inner.clone(), inner).prop_map(|(form, a, b)| {
                let pieces: Vec<_> = form.split('A').map(|p| p.replace('B', &b)).collect();
                pieces.join(&a)
            })
        })
    }

    fn run(command: &str, directory: &Path) -> bool {
        let output = Command::new("bash")
            .args(["-c", command])
            .current_dir(directory)
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap())
            .env("GIT_CONFIG_NOSYSTEM", "1")
            .stdin(Stdio::null())
            .output();
        output.unwrap().status.success()
    }

    /// Every path with its mode and content, but for the index, in which git caches file times.
    fn snapshot(root: &Path) -> BTreeMap<PathBuf, (u32, Option<Vec<u8>>)> {
        let mut entries = BTreeMap::new();
        let mut pending = vec![root.to_owned()];
        while let Some(path) = pending.pop() {
            let children = fs::read_dir(&path).into_iter().flatten();
            pending.extend(children.map(|child| child.unwrap().path()));
            let mode = path.metadata().unwrap().permissions().mode();
            let content = fs::read(&path).ok();
            entries.insert(path, (mode, content));
        }
        entries.remove(&root.join(".git/index"));
        entries
    }

    #[test]
    fn in_a_scratch_repository() {
        let scratch = tempfile::tempdir().unwrap();
        let root = scratch.path();
        // The change to `b` is left unstaged, so that `git add` and `git stash` would show.
        let setup = "git init -q --template= && printf 'b\\na\\n' | tee a b && git add . && \
                     git -c user.name=a -c user.email=a@example.com commit -qm a && echo c >> b";
        assert!(run(setup, root));
        let before = snapshot(root);

        let (succeeded, refused) = (Cell::new(0), Cell::new(0));
        let mut runner = TestRunner::new(Config {
            cases: 1000,
            max_shrink_iters: 0,
            rng_seed: RngSeed::Fixed(7),
            failure_persistence: None,
            ..Config::default()
        });
        let result = runner.run(&command(), |command| {
            match ralplan::shell::check(&command, &[]) {
                Ok(()) => succeeded.update(|n| n + u32::from(run(&command, root))),
                Err(_) => refused.update(|n| n + 1),
            }
            prop_assert!(snapshot(root) == before, "the tree changed");
            Ok(())
        });
        result.unwrap();
        assert!(succeeded.get() > 100, "only {succeeded:?} ran to success");
        assert!(refused.get() > 100, "only {refused:?} were refused");
    }
}
