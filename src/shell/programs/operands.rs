//! Commands whose operands decide whether they write.

use crate::shell::environment::{self, Scope};
use crate::shell::rules::{Arg, Call, List, Nested, Outcome};
use crate::shell::syntax::is_sink;
use crate::shell::{Excerpt, Refusal};

pub fn tee(call: &Call<'_>) -> Outcome {
    refuse_operand(call, |file| !is_sink(file), Refusal::Writes)
}

pub fn assigns(call: &Call<'_>) -> Outcome {
    check_variables(call, Scope::Shell)
}

pub fn exports(call: &Call<'_>) -> Outcome {
    check_variables(call, Scope::Exported)
}

fn check_variables(call: &Call<'_>, scope: Scope) -> Outcome {
    for word in &call.operands {
        environment::check(&word.text, scope)?;
    }
    Ok(Vec::new())
}

/// Only the first argument can be `-v`, which assigns to a variable.
pub fn printf(call: &Call<'_>) -> Outcome {
    match call.args.first() {
        Some(first) if first.text.starts_with("-v") => Err(call.unknown("-v")),
        _ => Ok(Vec::new()),
    }
}

/// To a pager `+…` is a command, and to a shell it turns a flag off.
pub fn no_plus(call: &Call<'_>) -> Outcome {
    refuse_operand(call, |file| file.starts_with('+'), Refusal::Runs)
}

pub fn no_assignment(call: &Call<'_>) -> Outcome {
    refuse_operand(call, |key| key.contains('='), Refusal::Changes)
}

/// `bat cache` rebuilds or clears its themes.
pub fn bat(call: &Call<'_>) -> Outcome {
    refuse_operand(call, |file| file == "cache", Refusal::Changes)
}

/// `git config` takes a section-less word for a subcommand, and a second word for a value.
pub fn git_config_key(call: &Call<'_>) -> Outcome {
    match call.operands.as_slice() {
        [key] if !key.splits && key.text.contains('.') => Ok(Vec::new()),
        operands => Err(call.unknown(operands.first().map_or("", |key| &key.text))),
    }
}

/// A cloud command is a path of groups that ends in a verb: `gcloud run services list`.
pub fn cloud_verb(call: &Call<'_>) -> Outcome {
    const GROUPS: List = List(
        "account acr addresses aks app artifacts auth buckets builds clusters compute config \
         configurations container databases disks firewall-rules functions group iam images \
         instances jobs keyvault logging network networks projects pubsub repositories resource \
         revisions run secrets service-accounts services sql storage subscriptions topics vm \
         webapp",
    );
    const VERBS: List = List("list ls describe show read get get-value info version");
    match call.args.iter().find(|arg| !GROUPS.has(&arg.text)) {
        Some(verb) if VERBS.has(&verb.text) => Ok(Vec::new()),
        verb => Err(call.unknown(verb.map_or("", |verb| &verb.text))),
    }
}

/// A converter that writes a file unless its output is `-`.
pub fn to_stdout(call: &Call<'_>) -> Outcome {
    match call.operands.as_slice() {
        [input, output] if !input.splits && output.text == "-" => Ok(Vec::new()),
        _ => Err(Refusal::Writes(call.name.into())),
    }
}

/// Turns the traditional `tar tzf ARCHIVE` into `tar -t -z -f ARCHIVE`.
pub fn tar(call: &Call<'_>) -> Outcome {
    match call.args {
        [letters, rest @ ..] if letters.text.chars().all(|c| "tvxzjJafO".contains(c)) => {
            let has_archive = letters.text.contains('f');
            let flags = format!("-{}", letters.text.replace('f', ""));
            let mut command = vec![Arg::from(call.name), flags.as_str().into()];
            command.extend(has_archive.then(|| "-f".into()));
            command.extend_from_slice(rest);
            Ok(vec![Nested::Command(command)])
        }
        _ => Err(call.unknown("")),
    }
}

fn refuse_operand(
    call: &Call<'_>,
    is_refused: fn(&str) -> bool,
    reason: fn(Excerpt) -> Refusal,
) -> Outcome {
    match call.operands.iter().find(|arg| is_refused(&arg.text)) {
        Some(arg) => Err(reason(call.with(&arg.text))),
        None => Ok(Vec::new()),
    }
}
