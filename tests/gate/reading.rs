//! What the gate hands to the workflow.

use ralplan::gate::{self, AnchorKind, Intent, Rules, Verdict};

use crate::{invocation, read, verdict};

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
        assert_eq!(invocation(prompt).words(), 0, "{prompt}");
    }
    assert_eq!(invocation("ralph go").words(), 1);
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
