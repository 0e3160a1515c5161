//! HTTP clients, whose method follows from their other flags.

use crate::shell::Refusal;
use crate::shell::rules::{Call, Outcome};

/// Fields make `gh api` send a POST, which only a GraphQL query survives unchanged.
pub fn gh_api(call: &Call<'_>) -> Outcome {
    let fields = "-f -F --field --raw-field";
    let only_reads = if call.operands.iter().any(|arg| arg.text == "graphql") {
        let mut queries = call.values(fields).filter_map(|f| f.strip_prefix("query="));
        let is_query = |text: &str| {
            let text = text.trim_start();
            (text.starts_with('{') || text.starts_with("query")) && !text.contains("mutation")
        };
        queries.next().is_some_and(is_query) && queries.all(is_query)
    } else {
        !call.has(fields) || call.has("-X --method")
    };
    if only_reads {
        Ok(Vec::new())
    } else {
        Err(Refusal::Changes(call.with("-f")))
    }
}

/// Data makes `curl` send a POST, unless `-G` moves it into the URL.
pub fn curl(call: &Call<'_>) -> Outcome {
    if call.has("-d --data --data-urlencode") && !call.has("-G --get") {
        return Err(Refusal::Changes(call.with("--data")));
    }
    if call
        .values("-w --write-out")
        .any(|format| format.starts_with('@') || format.contains("%output"))
    {
        return Err(Refusal::Writes(call.with("--write-out")));
    }
    // In other protocols, fetching a URL can send any command.
    let has_other_scheme = |url: &str| {
        url.split_once("://")
            .is_some_and(|(scheme, _)| !matches!(scheme, "http" | "https" | "file"))
    };
    let operands = call.operands.iter().map(|arg| arg.text.as_str());
    match operands
        .chain(call.values("--url"))
        .find(|url| has_other_scheme(url))
    {
        Some(url) => Err(call.unknown(url)),
        None => Ok(Vec::new()),
    }
}
