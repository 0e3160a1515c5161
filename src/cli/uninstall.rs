//! `ralplan uninstall`.

use std::process::ExitCode;

use anstream::println;

use super::terminal::GOOD;
use crate::install;

pub fn run() -> anyhow::Result<ExitCode> {
    if install::uninstall(&install::place()?)? {
        println!(
            "{GOOD}Removed{GOOD:#} ralplan; your plans and config stay. Restart Claude Code if it is open."
        );
    } else {
        println!("ralplan is not installed.");
    }
    Ok(ExitCode::SUCCESS)
}
