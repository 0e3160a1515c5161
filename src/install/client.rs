//! Claude Code's command line. It alone changes the client's settings.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use semver::Version;
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// The oldest client that the real-client tests have passed on.
const OLDEST_CLIENT: Version = Version::new(2, 1, 353);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Claude Code is missing: there is no `claude` on the PATH")]
    Missing,
    #[error("Claude Code {0} is too old: ralplan needs {OLDEST_CLIENT} or later")]
    TooOld(Version),
    #[error("cannot start {}: {cause}", .program.display())]
    Start { program: PathBuf, cause: io::Error },
    #[error("`claude {arguments}` failed: {said}")]
    Failed { arguments: String, said: String },
    #[error("cannot read the output of `claude {arguments}`: {cause}")]
    Output { arguments: String, cause: String },
}

impl Error {
    pub fn fix(&self) -> &'static str {
        match self {
            Self::Missing => {
                "get it from https://claude.com/claude-code, or with \
                 `npm install -g @anthropic-ai/claude-code`"
            }
            Self::TooOld(_) => "claude update",
            _ => "run `claude doctor`, or reinstall Claude Code",
        }
    }
}

/// An entry of `claude plugin list`, as seen from the current folder.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Plugin {
    pub id: String,
    pub scope: String,
    pub enabled: bool,
    #[serde(default)]
    pub errors: Vec<String>,
    #[serde(default)]
    install_path: PathBuf,
    read_from_folder: Option<PathBuf>,
}

impl Plugin {
    pub fn name(&self) -> &str {
        self.id.split_once('@').map_or(&self.id, |(name, _)| name)
    }

    /// The folder that it runs from.
    pub fn root(&self) -> &Path {
        self.read_from_folder.as_ref().unwrap_or(&self.install_path)
    }
}

pub struct Client {
    program: PathBuf,
}

impl Client {
    pub fn find() -> Result<Self, Error> {
        let program = which::which("claude").map_err(|_| Error::Missing)?;
        Ok(Self { program })
    }

    /// The client and its version, provided that the plugin works on it.
    pub fn supported() -> Result<(Self, Version), Error> {
        let client = Self::find()?;
        let output = client.run(&["--version"])?;
        let version = output
            .split_whitespace()
            .find_map(|word| Version::parse(word).ok());
        match version {
            Some(version) if version < OLDEST_CLIENT => Err(Error::TooOld(version)),
            Some(version) => Ok((client, version)),
            None => Err(Error::Output {
                arguments: "--version".into(),
                cause: format!("no version in {:?}", output.trim()),
            }),
        }
    }

    pub(super) fn plugins(&self) -> Result<Vec<Plugin>, Error> {
        self.json(&["plugin", "list", "--json"])
    }

    pub(super) fn has_marketplace(&self, name: &str) -> Result<bool, Error> {
        #[derive(Deserialize)]
        struct Marketplace {
            name: String,
        }
        let all: Vec<Marketplace> = self.json(&["plugin", "marketplace", "list", "--json"])?;
        Ok(all.iter().any(|marketplace| marketplace.name == name))
    }

    pub(super) fn add_marketplace(&self, folder: &Path) -> Result<(), Error> {
        let [plugin, marketplace, add] = ["plugin", "marketplace", "add"].map(OsStr::new);
        self.run(&[plugin, marketplace, add, folder.as_os_str()])
            .map(drop)
    }

    pub(super) fn plugin(&self, arguments: &[&str]) -> Result<(), Error> {
        self.run(&[&["plugin"], arguments].concat()).map(drop)
    }

    fn json<T: DeserializeOwned>(&self, arguments: &[&str]) -> Result<T, Error> {
        serde_json::from_str(&self.run(arguments)?).map_err(|error| Error::Output {
            arguments: spelled(arguments),
            cause: error.to_string(),
        })
    }

    fn run(&self, arguments: &[impl AsRef<OsStr>]) -> Result<String, Error> {
        let output = Command::new(&self.program).args(arguments).output();
        let output = output.map_err(|cause| Error::Start {
            program: self.program.clone(),
            cause,
        })?;
        let [stdout, stderr] =
            [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
        if output.status.success() {
            return Ok(stdout.into());
        }
        let said = [stderr.trim(), stdout.trim()]
            .into_iter()
            .find(|text| !text.is_empty());
        let said = said.map_or_else(|| output.status.to_string(), String::from);
        Err(Error::Failed {
            arguments: spelled(arguments),
            said,
        })
    }
}

fn spelled(arguments: &[impl AsRef<OsStr>]) -> String {
    let words: Vec<_> = arguments
        .iter()
        .map(|word| word.as_ref().to_string_lossy())
        .collect();
    words.join(" ")
}
