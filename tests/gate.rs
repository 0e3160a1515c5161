//! The gate: labelled prompts, what it hands to the workflow, its properties, and `ralplan check`.

use std::collections::BTreeMap;
use std::fs;

use assert_cmd::Command;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use ralplan::gate::{self, AnchorKind, Intent, Invocation, Rules, Verdict};
use ralplan::mode::Mode;
use serde::Deserialize;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

fn read(prompt: &str) -> Intent {
    gate::read(prompt, &Rules::default())
}

#[track_caller]
fn invocation(prompt: &str) -> Invocation {
    match read(prompt) {
        Intent::Execute(invocation) => invocation,
        other => panic!("{prompt:?} is {other:?}"),
    }
}

fn verdict(prompt: &str) -> Option<Verdict> {
    match read(prompt) {
        Intent::Execute(invocation) => Some(invocation.verdict),
        _ => None,
    }
}

/// A model-labelled prompt.
#[derive(Deserialize)]
struct Case {
    prompt: String,
    verdict: String,
    mode: Option<Mode>,
    /// What an ignored prompt does, where the label says.
    intent: Option<String>,
}

#[track_caller]
fn assert_all_right(cases: &str) {
    let misses: Vec<String> = cases
        .lines()
        .filter_map(|line| {
            let case: Case = serde_json::from_str(line).unwrap();
            let intent = read(&case.prompt);
            let ignored = |name| {
                case.verdict == "ignore" && case.intent.as_deref().is_none_or(|label| label == name)
            };
            let is_right = match &intent {
                Intent::Ordinary => ignored("ordinary"),
                Intent::Cancel => ignored("cancel"),
                Intent::Plan { .. } => ignored("plan"),
                Intent::Execute(run) => {
                    json!(run.verdict) == case.verdict && Some(run.mode) == case.mode
                }
            };
            let is_seen = intent == Intent::Ordinary || gate::has_keyword(&case.prompt);
            (!is_right || !is_seen).then(|| format!("{line}\n    {intent:?}"))
        })
        .collect();
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn the_specification_and_the_main_cases() {
    assert_all_right(include_str!("cases/prompts.jsonl"));
}

#[test]
fn the_edges_of_each_rule() {
    assert_all_right(include_str!("cases/prompts-edges.jsonl"));
}

#[test]
fn prompts_written_without_sight_of_the_rules() {
    assert_all_right(include_str!("cases/prompts-blind.jsonl"));
}

#[test]
fn prompts_written_to_mislead() {
    assert_all_right(include_str!("cases/prompts-hard.jsonl"));
}

#[test]
fn translations_get_the_same_verdict_and_about_the_same_count() {
    let mut totals = BTreeMap::<String, usize>::new();
    for line in include_str!("cases/prompts-pairs.jsonl").lines() {
        let tasks: BTreeMap<String, String> = serde_json::from_str(line).unwrap();
        let english = invocation(&format!("/ralph {}", tasks["en"]));
        for (language, task) in tasks {
            let translated = invocation(&format!("/ralph {task}"));
            assert_eq!(translated.verdict, english.verdict, "{task}");
            *totals.entry(language).or_default() += translated.all_words();
        }
    }
    for (language, total) in &totals {
        assert!(
            total.abs_diff(totals["en"]) * 20 <= totals["en"],
            "{language} is off by over 5%: {totals:?}"
        );
    }
}

const NOTICE: &str = "ralplan: this ralph request names no file, symbol, issue or steps, so it is planned first.\n\
    To run it as it is, put force: in front, as in `force: ralph …`. To end planning, type `cancelomc`.";

#[test]
fn our_own_notices_start_nothing() {
    let wrapped = NOTICE
        .replace("`force: ", "`force:\n     ")
        .replace("type ", "type\n     ");
    let unmarked = NOTICE.replace('`', "");
    let others = [
        "ralplan: round 2/5: Critic says ITERATE",
        "ralplan: plan saved. Run ralph .omc/plans/x.md to start it.",
        "ralplan: run cancelled; the plan is kept.",
        "ralplan: stop ralph with `cancelomc`.",
    ];
    for notice in [NOTICE, &wrapped, &unmarked].into_iter().chain(others) {
        for frame in [
            "",
            "  ⎿  UserPromptSubmit says: ",
            "Stop says: ",
            "PreToolUse:Write hook error: ",
        ] {
            for (before, after) in [
                ("", ""),
                ("what is this?\n", ""),
                ("why: ", ""),
                ("", "\n\nwhat does it mean?"),
            ] {
                let prompt = format!("{before}{frame}{notice}{after}");
                assert_eq!(read(&prompt), Intent::Ordinary, "{prompt}");
            }
        }
    }
}

#[test]
fn the_task_is_the_prompt_without_the_words_that_invoke() {
    for (prompt, task) in [
        ("ralph fix it", "fix it"),
        ("  FORCE： ok now Ralph, fix it \n", "fix it"),
        (
            "team 3:executor --verbose fix it",
            "3:executor --verbose fix it",
        ),
        ("ralph .omc/plans/x.md", ".omc/plans/x.md"),
        ("ralph ../x/plan.md", "../x/plan.md"),
        ("ralph\n- add x\n- test y", "- add x\n- test y"),
        ("/oh-my-claudecode:autopilot \"build it\"", "\"build it\""),
        ("can you use ralph to fix İt?", "fix İt?"),
        ("it is slow, use team mode to fix it", "it is slow, fix it"),
        ("fix the login with autopilot", "fix the login"),
        (
            "fix the login with autopilot, then rest",
            "fix the login, then rest",
        ),
        ("clean this up, ralph", "clean this up"),
        ("請用ralph修復這個", "修復這個"),
        ("ralph で直して", "直して"),
        ("ralph로 고쳐줘", "고쳐줘"),
        (
            "ralph fix <pasted_content id=\"1\">\nx\n</pasted_content id=\"1\">",
            "fix <pasted_content id=\"1\">\nx\n</pasted_content id=\"1\">",
        ),
    ] {
        assert_eq!(invocation(prompt).task, task, "{prompt}");
    }
}

#[test]
fn a_bare_mode_has_no_words() {
    for prompt in [
        "ralph",
        "ok ralph!",
        "use ralph",
        "/team 3",
        "team 3:executor",
        "team --flag",
        "ralph --max-iterations 5",
        "ralph [Image #1]",
    ] {
        assert_eq!(invocation(prompt).words, 0, "{prompt}");
    }
    assert_eq!(invocation("ralph go").words, 1);
}

#[test]
fn planning_gets_its_arguments_as_typed() {
    for (prompt, consensus, arguments) in [
        ("ralplan", true, ""),
        (
            "ralplan --critic codex add search",
            true,
            "--critic codex add search",
        ),
        ("use ralplan to add search", true, "add search"),
        ("/ralplan --then team \"x\"", true, "--then team \"x\""),
        (
            "/oh-my-claudecode:plan --consensus x",
            false,
            "--consensus x",
        ),
    ] {
        assert_eq!(
            read(prompt),
            Intent::Plan {
                consensus,
                arguments: arguments.into()
            }
        );
    }
}

#[test]
fn each_anchor_is_reported_with_its_kind() {
    for (task, kind, text) in [
        ("修復src/a.ts:3的問題", AnchorKind::File, "src/a.ts:3"),
        ("do #42", AnchorKind::WorkItem, "#42"),
        ("fix (getUser).", AnchorKind::Symbol, "getUser"),
        ("fix cargo test", AnchorKind::TestCommand, "cargo test"),
        ("1. add 2. test", AnchorKind::Steps, "1. add 2. test"),
        (
            "x. 驗收標準：能登入",
            AnchorKind::AcceptanceCriteria,
            "驗收標準: 能登入",
        ),
        ("fix TypeError", AnchorKind::Error, "TypeError"),
        ("add\n```py\nx = 1\n```", AnchorKind::CodeBlock, "x = 1"),
    ] {
        let anchors = invocation(&format!("/ralph {task}")).anchors();
        assert_eq!(
            anchors,
            [gate::Anchor {
                kind,
                text: text.into()
            }]
        );
    }
}

#[test]
fn a_disabled_keyword_is_left_alone_but_its_command_works() {
    let rules = Rules {
        disabled: ["RALPH", "ralplan", "cancelomc", "other"]
            .map(String::from)
            .into(),
        ..Rules::default()
    };
    for prompt in [
        "ralph fix it",
        "force: 랄프 고쳐줘",
        "ralplan add search",
        "stop ralph",
    ] {
        assert_eq!(gate::read(prompt, &rules), Intent::Ordinary, "{prompt}");
    }
    for prompt in ["team fix it", "/ralph fix it", "/ralplan x", "cancelomc"] {
        assert_eq!(gate::read(prompt, &rules), read(prompt), "{prompt}");
    }
}

#[test]
fn high_risk_is_known_in_every_language() {
    for request in [
        "add user authentication",
        "run the DB migrations",
        "rotate auth_token",
        "drop the table",
        "fix the prod outage",
        "store PII",
        "a breaking change to the public API",
        "加入使用者驗證機制",
        "加入输入验证并迁移数据库",
        "認証を追加して",
        "개인정보를 암호화해줘",
        "añade autenticación",
        "Benutzerauthentifizierung einbauen",
        "améliore la sécurité",
        "proteja os dados pessoais",
        "сделай миграцию",
        "thêm xác thực",
        "kimlik doğrulama ekle",
        "เพิ่มการยืนยันตัวตน",
    ] {
        assert!(gate::names_high_risk(request), "{request}");
    }
    for request in [
        "",
        "add dark mode",
        "show the author",
        "add input validation",
        "加入輸入驗證",
        "加入輸入驗證機制",
        "提升类型安全",
    ] {
        assert!(!gate::names_high_risk(request), "{request}");
    }
}

#[test]
fn a_huge_prompt_is_read_at_both_ends() {
    for unit in [
        "word ", "team ", "字", "x", "\" ", "<a>", "[I", "\n", "1. ", "``` ```",
    ] {
        let filler = unit.repeat(200_000 / unit.len());
        assert_eq!(
            verdict(&format!("ralph fix it. {filler} see src/a.ts")),
            Some(Verdict::Pass),
            "{unit}"
        );
        assert_eq!(
            verdict(&format!("look {filler}\n\nuse ralph to fix src/a.ts")),
            Some(Verdict::Pass),
            "{unit}"
        );
    }
    for opener in ["```", "<!--", "<pasted_content id=\"1\">"] {
        assert_eq!(
            verdict(&format!(
                "{opener}\n{}\n\nralph fix it",
                "x\n".repeat(100_000)
            )),
            None
        );
    }
}

/// Text that is dense in what the gate looks at, with any characters in between.
fn prompts() -> impl Strategy<Value = String> {
    let pieces = "ralph|Ralph|team|autopilot|ralplan|cancelomc|랄프|ラルフ|/|/cancel|/oh-my-claudecode:|plan|use |with |stop |\
        mode|modo |fix |the |用|で|로|修復|İ|ẞ| | |\n|\r\n|:|：|。|…|—|,|.|?|!|-|--x|3|1.|2)|①|#|#1|'|\"|`|```|<|</a>|<a>|\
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
            let is_vague = invocation.anchors().is_empty() && invocation.all_words() <= 15;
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

/// `ralplan check` in an empty project with an empty home.
fn check(project: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ralplan"));
    command.arg("check").current_dir(project.path());
    for name in ["HOME", "USERPROFILE", "CLAUDE_PROJECT_DIR"] {
        command.env(name, project.path());
    }
    command
}

fn stdout(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

#[test]
fn check_prints_json_for_an_argument_or_stdin() {
    let project = tempdir().unwrap();
    let json = |command: &mut Command| serde_json::from_str::<Value>(&stdout(command)).unwrap();
    assert_eq!(
        json(check(&project).args(["--json", "ralph fix #42"])),
        json!({"verdict": "pass", "mode": "ralph", "words": 2, "anchors": [{"kind": "work_item", "text": "#42"}], "intent": "execute"})
    );
    assert_eq!(
        json(check(&project).args(["--json", "--verbose is broken"])),
        json!({"verdict": "ignore", "mode": null, "words": 0, "anchors": [], "intent": "ordinary"})
    );
    assert_eq!(
        json(check(&project).args(["ralph fix it", "--json"]))["verdict"],
        "redirect"
    );
    assert_eq!(
        json(
            check(&project)
                .arg("--json")
                .write_stdin(b"\xef\xbb\xbfteam fix \xff it\r\n")
        )["verdict"],
        "redirect"
    );
}

#[test]
fn check_tells_a_person_why() {
    let project = tempdir().unwrap();
    for (prompt, expected) in [
        ("team fix it", "`force: team …`"),
        ("ralph fix `a\u{1b}b`", "a\\u{1b}b (symbol)"),
        ("ralplan add search", "starts planning"),
        ("ralph cancel", "cancels"),
    ] {
        let shown = stdout(check(&project).arg(prompt));
        assert!(shown.contains(expected), "{shown}");
    }
}

#[test]
fn check_follows_the_config_and_names_a_broken_one() {
    let project = tempdir().unwrap();
    let config = project.path().join(".claude/omc.jsonc");
    fs::create_dir(config.parent().unwrap()).unwrap();
    fs::write(&config, r#"{"ralplan": {"maxWords": 2}}"#).unwrap();
    assert!(stdout(check(&project).arg("ralph fix it now")).starts_with("pass"));
    fs::write(&config, "{ broken").unwrap();
    let output = check(&project).arg("ralph fix it now").output().unwrap();
    assert!(output.stdout.starts_with(b"redirect"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("omc.jsonc"));
}
