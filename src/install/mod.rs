//! Getting the plugin into Claude Code, and finding out whether it works there.

pub mod bundle;
mod client;
pub mod health;
mod probe;
mod settings;

use std::path::{self, Path, PathBuf};
use std::{env, fs};

use serde_json::json;

use crate::PLUGIN;
pub use client::Client;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The client installs only from a marketplace, so the installed bundle is its own. Adding
/// one replaces any other of its name, so this is not a name that anyone would publish.
const MARKETPLACE: &str = "ralplan-local";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot tell where Claude Code keeps its settings; set HOME or CLAUDE_CONFIG_DIR")]
    NoHome,
    #[error(transparent)]
    Bundle(#[from] bundle::Error),
    #[error("{cause}\nTo finish by hand:\n  {}", .steps.join("\n  "))]
    Unfinished {
        cause: client::Error,
        steps: Vec<String>,
    },
}

fn plugin_id() -> String {
    format!("{PLUGIN}@{MARKETPLACE}")
}

fn client_folder() -> Result<PathBuf, Error> {
    let chosen = env::var_os("CLAUDE_CONFIG_DIR").filter(|folder| !folder.is_empty());
    let folder = chosen
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".claude")));
    folder
        .and_then(|folder| path::absolute(folder).ok())
        .ok_or(Error::NoHome)
}

/// Where the plugin is installed. Each `CLAUDE_CONFIG_DIR` has its own copy, so that
/// uninstalling from one cannot break another.
pub fn place() -> Result<PathBuf, Error> {
    Ok(client_folder()?.join("ralplan"))
}

/// Installs, upgrades or repairs the plugin at `place`, and enables it.
pub fn install(client: &Client, place: &Path) -> Result<(), Error> {
    let marketplace = json!({
        "name": MARKETPLACE,
        "description": "Written by `ralplan install`",
        "owner": { "name": "ralplan" },
        "plugins": [{ "name": PLUGIN, "source": "./" }],
    });
    bundle::write(place)?;
    bundle::add_marketplace(place, &format!("{marketplace:#}\n"))?;

    let id = plugin_id();
    let register = || {
        client.add_marketplace(place)?;
        // The client keeps its record and its copy of a version that it has seen before.
        if client
            .plugins()?
            .iter()
            .any(|plugin| plugin.id == id && plugin.scope == "user")
        {
            client.plugin(&["uninstall", "--keep-data", &id])?;
        }
        client.plugin(&["install", &id])
    };
    register().map_err(|cause| Error::Unfinished {
        cause,
        steps: vec![
            format!(
                "claude plugin marketplace add {}",
                quoted(&place.to_string_lossy())
            ),
            format!("claude plugin install {id}"),
        ],
    })
}

/// Removes the plugin and the state of its runs. Tells whether there was anything to remove.
pub fn uninstall(place: &Path) -> Result<bool, Error> {
    let unregister = || {
        let client = Client::find()?;
        let registered = client.has_marketplace(MARKETPLACE)?;
        if registered {
            // Its plugin goes with it, from every scope.
            client.plugin(&["marketplace", "remove", MARKETPLACE])?;
        }
        Ok(registered)
    };
    let registered = unregister().map_err(|cause| Error::Unfinished {
        cause,
        steps: vec![
            format!("claude plugin marketplace remove {MARKETPLACE}"),
            format!("then delete {}", place.display()),
        ],
    })?;
    Ok(bundle::remove(place)? || registered)
}

/// What the user types to run `executable`: its name, if that finds the same build.
pub fn command_for(executable: &Path) -> String {
    match which::which("ralplan") {
        // On Windows, `cargo run` lends its build folder to the PATH for this run only.
        Ok(found) if env::var_os("CARGO").is_none() && same_build(&found, executable) => {
            "ralplan".into()
        }
        _ => quoted(&executable.to_string_lossy()),
    }
}

fn same_build(one: &Path, other: &Path) -> bool {
    matches!((fs::read(one), fs::read(other)), (Ok(one), Ok(other)) if one == other)
}

/// One word for the user's shell.
fn quoted(word: &str) -> String {
    match shlex::try_quote(word) {
        Ok(word) if cfg!(unix) => word.into(),
        _ if word.contains(' ') => format!("\"{word}\""),
        _ => word.into(),
    }
}
