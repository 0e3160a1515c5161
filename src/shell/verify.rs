//! Whether a plan's `Verify` command can tell failure by its exit status.

use tree_sitter::Node;

use super::rules::List;
use super::syntax::{Script, Word, parse, text_of};
use super::variables::assignment;
use super::{Excerpt, Refusal, table};

/// Commands whose status says nothing about the work.
const NO_CHECKS: List = List(
    "true false : echo printf exit return cd pushd popd pwd sleep export set unset date whoami",
);

/// Commands that judge their input, and so may end a pipeline.
const JUDGES: List = List("grep egrep fgrep rg test diff cmp");

/// Displays as one short clause that names the cause.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum WeakCheck {
    #[error(transparent)]
    Unreadable(#[from] Refusal),
    #[error("`||` hides a failure")]
    Fallback,
    #[error("only the last of several commands sets the exit status; join them with `&&`")]
    Sequence,
    #[error("a loop or a conditional can hide a failure; use `&&`, `!` or `test`")]
    Compound,
    #[error("the pipe into {0} hides a failure")]
    Pipeline(Excerpt),
    #[error("`&` does not wait for the result")]
    Background,
    #[error("it checks nothing")]
    Nothing,
}

/// Passes one command, or a chain of `&&`, that fails when the thing it checks is wrong.
pub fn is_one_check(command: &str) -> Result<(), WeakCheck> {
    let mut scripts = vec![command.trim().to_owned()];
    let mut checks_something = false;
    while let Some(source) = scripts.pop() {
        let tree = parse(&source)?;
        let mut nodes = vec![tree.root_node()];
        while let Some(node) = nodes.pop() {
            if node.kind() != "command" {
                checks_something |= is_test(node);
                nodes.extend(deciding_parts(node, &source)?);
                continue;
            }
            match words(node, &source).as_slice() {
                [shell, flags, script, ..]
                    if List("sh bash zsh dash").has(shell) && List("-c -*c").has(flags) =>
                {
                    scripts.push(script.clone());
                }
                [name, ..] if NO_CHECKS.has(name) => {}
                _ => checks_something = true,
            }
        }
    }
    checks_something.then_some(()).ok_or(WeakCheck::Nothing)
}

fn is_test(node: Node<'_>) -> bool {
    matches!(node.kind(), "test_command" | "binary_expression")
}

/// The parts of a compound command whose failure becomes its own.
fn deciding_parts<'t>(node: Node<'t>, source: &str) -> Result<Vec<Node<'t>>, WeakCheck> {
    let children: Vec<_> = node.children(&mut node.walk()).collect();
    let has = |token| children.iter().any(|child| child.kind() == token);
    let mut parts = children.clone();
    parts.retain(|child| child.is_named() && !child.is_extra());
    match node.kind() {
        "program" | "subshell" | "compound_statement" if has("&") => Err(WeakCheck::Background),
        "program" | "subshell" | "compound_statement" if parts.len() > 1 => {
            Err(WeakCheck::Sequence)
        }
        "list" if has("||") => match parts.pop() {
            Some(fallback) if always_fails(fallback, source) => Ok(parts),
            _ => Err(WeakCheck::Fallback),
        },
        "pipeline" => match parts.pop() {
            Some(last) if !judges_input(last, source) && !only_feed(&parts, last, source) => {
                Err(WeakCheck::Pipeline(text_of(last, source).into()))
            }
            last => Ok(Vec::from_iter(last)),
        },
        "for_statement"
        | "c_style_for_statement"
        | "while_statement"
        | "if_statement"
        | "case_statement" => Err(WeakCheck::Compound),
        "program"
        | "subshell"
        | "compound_statement"
        | "list"
        | "negated_command"
        | "redirected_statement" => Ok(parts),
        _ => Ok(Vec::new()),
    }
}

/// `false`, `exit 1`, or a group that ends in one of them.
fn always_fails(node: Node<'_>, source: &str) -> bool {
    let mut last = node;
    if matches!(node.kind(), "compound_statement" | "subshell") {
        last = node.named_children(&mut node.walk()).last().unwrap_or(node);
    }
    match words(last, source).as_slice() {
        [name] => name == "false",
        [name, status] => name == "exit" && status.parse().is_ok_and(|status: u8| status > 0),
        _ => false,
    }
}

/// Whether the stages only supply text to one last command, and so have no failure to hide.
fn only_feed(stages: &[Node<'_>], last: Node<'_>, source: &str) -> bool {
    !text_of(last, source).contains('|')
        && stages.iter().all(|&stage| {
            words(stage, source)
                .first()
                .is_some_and(|name| NO_CHECKS.has(name))
        })
}

fn judges_input(mut node: Node<'_>, source: &str) -> bool {
    // tree-sitter nests the later stages when one of them has a redirect.
    while let Some(inner) = match node.kind() {
        "redirected_statement" => node.child_by_field_name("body"),
        "pipeline" => node.named_children(&mut node.walk()).last(),
        _ => None,
    } {
        node = inner;
    }
    let words = words(node, source);
    let Some((name, args)) = words.split_first() else {
        return is_test(node);
    };
    let has = |flags| args.iter().any(|arg| List(flags).has(arg));
    match name.as_str() {
        "jq" | "yq" => has("-e -er -re --exit-status"),
        "sort" | "sha256sum" | "shasum" | "md5sum" => has("-c --check"),
        "xargs" => has("test"),
        "awk" => has("*exit*"),
        name => JUDGES.has(name),
    }
}

/// A simple command's program and arguments.
fn words(node: Node<'_>, source: &str) -> Vec<String> {
    if node.kind() != "command" {
        return Vec::new();
    }
    let script = Script::read(text_of(node, source)).unwrap_or_default();
    let words = script.commands.first().into_iter().flatten();
    let mut words: Vec<_> = words
        .map(Word::to_string)
        .skip_while(|word| assignment(word).is_some() || List("env command time").has(word))
        .collect();
    if let Some(program) = words.first_mut() {
        *program = table::program_name(program).to_owned();
    }
    words
}
