//! Commands that build another command from their arguments.

use crate::shell::environment::{self, Scope};
use crate::shell::rules::{Arg, Call, Nested, Outcome};
use crate::shell::variables::assignment;

pub fn env(call: &Call<'_>) -> Outcome {
    let mut nested = Vec::new();
    let mut command = call.tail();
    while let [first, rest @ ..] = command
        && assignment(&first.text).is_some()
    {
        environment::check(&first.text, Scope::Exported)?;
        nested.push(Nested::Data(first.text.clone()));
        command = rest;
    }
    nested.push(Nested::Command(command.to_vec()));
    Ok(nested)
}

/// `sh -c SCRIPT ARGUMENTS…`
pub fn shell(call: &Call<'_>) -> Outcome {
    let (script, arguments) = call.tail().split_first().ok_or_else(|| call.unknown(""))?;
    let mut nested = vec![Nested::Script(script.text.clone())];
    nested.extend(arguments.iter().map(|arg| Nested::Data(arg.text.clone())));
    Ok(nested)
}

pub fn eval(call: &Call<'_>) -> Outcome {
    let words: Vec<_> = call.tail().iter().map(|arg| arg.text.as_str()).collect();
    Ok(vec![Nested::Script(words.join(" "))])
}

pub fn xargs(call: &Call<'_>) -> Outcome {
    let placeholder = call.values("-I").last();
    let placeholder = placeholder.or(call.has("-i --replace").then_some("{}"));
    let command = match (call.tail(), placeholder) {
        ([], _) => Vec::new(),
        (command, Some(placeholder)) => fill(command, &[placeholder], false),
        (command, None) => [command, &[input(true)]].concat(),
    };
    Ok(vec![Nested::Command(command)])
}

/// Each action that runs a command ends at `;`, or at `{} +`.
pub fn find(call: &Call<'_>) -> Outcome {
    let is_action = |arg: &Arg| matches!(&*arg.text, "-exec" | "-execdir" | "-ok" | "-okdir");
    let mut nested = Vec::new();
    let mut rest = call.args;
    while let Some(action) = rest.iter().position(is_action) {
        rest = &rest[action + 1..];
        let is_end =
            |pair: &[Arg]| matches!((&*pair[0].text, &*pair[1].text), (_, ";") | ("{}", "+"));
        let last = rest.windows(2).position(is_end);
        let (command, after) = rest.split_at(last.ok_or_else(|| call.unknown("-exec"))? + 1);
        nested.push(Nested::Command(fill(
            command,
            &["{}"],
            after[0].text == "+",
        )));
        rest = after;
    }
    Ok(nested)
}

/// Each `-x` or `-X` takes the arguments up to a `;` or the end.
pub fn fd(call: &Call<'_>) -> Outcome {
    const PLACEHOLDERS: &[&str] = &["{}", "{/}", "{//}", "{.}", "{/.}"];
    let mut nested = Vec::new();
    for clause in call.args.split(|arg| arg.text == ";") {
        let Some(at) = clause.iter().position(|arg| is_fd_exec(&arg.text)) else {
            continue;
        };
        let is_batch = match clause[at].text.as_str() {
            "-x" | "--exec" => false,
            "-X" | "--exec-batch" => true,
            joined => return Err(call.unknown(joined)),
        };
        let template = &clause[at + 1..];
        let mut command = fill(template, PLACEHOLDERS, is_batch);
        if command.iter().zip(template).all(|(a, b)| a.text == b.text) {
            command.push(input(is_batch));
        }
        nested.push(Nested::Command(command));
    }
    Ok(nested)
}

fn is_fd_exec(arg: &str) -> bool {
    match arg.strip_prefix('-') {
        Some(long) if long.starts_with('-') => long.starts_with("-exe"),
        // The letters after one that takes a value are that value, as in `-tx`.
        Some(cluster) => cluster
            .split(['e', 't', 'E', 'd', 'S', 'c', 'j', 'o'])
            .next()
            .is_some_and(|flags| flags.contains(['x', 'X'])),
        None => false,
    }
}

/// The command with unknown input in place of each placeholder.
fn fill(command: &[Arg], placeholders: &[&str], is_batch: bool) -> Vec<Arg> {
    let mut command = command.to_vec();
    for arg in &mut command {
        for placeholder in placeholders {
            if arg.text.contains(placeholder) {
                arg.text = arg.text.replace(placeholder, Arg::UNKNOWN);
                arg.splits |= is_batch;
            }
        }
    }
    command
}

fn input(is_batch: bool) -> Arg {
    Arg {
        text: Arg::UNKNOWN.to_owned(),
        splits: is_batch,
    }
}
