//! The gate, through the library and through `check`.

mod check;
mod labelled;
mod properties;
mod reading;

use ralplan::gate::{self, Intent, Invocation, Rules, Verdict};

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
