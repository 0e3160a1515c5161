//! One file's JSONC, laid over the settings so far.

use std::ops::RangeInclusive;

use jsonc_parser::ast::{ObjectProp, Value};
use jsonc_parser::common::Ranged;

use super::{CompanyContext, Config, OnError};

const SECTIONS: [&str; 4] = ["companyContext", "keywordDetector", "planOutput", "ralplan"];

/// `None` takes the default. In a file that is `null`, with which a project undoes a user's key.
#[derive(Clone, Default)]
pub struct Settings {
    tool: Option<String>,
    on_error: Option<OnError>,
    disabled: Option<Vec<String>>,
    directory: Option<String>,
    max_words: Option<usize>,
    max_rounds: Option<u8>,
    read_only_commands: Option<Vec<String>>,
    read_only_tools: Option<Vec<String>>,
    stray_keys: Vec<String>,
}

/// What a value must be, as the end of a sentence.
type Expected = String;

impl Settings {
    /// The error is a line and its cause.
    pub fn overlaid(&self, text: &str) -> Result<Self, (usize, String)> {
        let parsed = jsonc_parser::parse_to_ast(text, &Default::default(), &Default::default())
            .map_err(|error| {
                (
                    error.line_display(),
                    format!("not valid JSONC ({})", error.kind()),
                )
            })?;
        let refuse = |value: &Value, name: &str, expected: &str| {
            let line = text[..value.start()].split('\n').count();
            (line, format!("{name} must be {expected}"))
        };
        let mut settings = self.clone();
        let mut set = |key: &str, value: &Value| {
            settings
                .set(key, value)
                .map_err(|expected| refuse(value, &format!("`{key}`"), &expected))
        };
        let properties = match &parsed.value {
            None => &[][..],
            Some(Value::Object(root)) => &root.properties,
            Some(other) => return Err(refuse(other, "the file", "one object, in { }")),
        };
        for ObjectProp { name, value, .. } in properties {
            let name = name.as_str();
            if !SECTIONS.iter().any(|section| is_key(name, section)) {
                // Either another tool's key, or ours with a dot, as the manual writes them.
                set(name, value)?;
            } else if let Value::Object(section) = value {
                for inner in &section.properties {
                    set(&format!("{name}.{}", inner.name.as_str()), &inner.value)?;
                }
            } else {
                return Err(refuse(value, &format!("`{name}`"), "an object, in { }"));
            }
        }
        Ok(settings)
    }

    fn set(&mut self, key: &str, value: &Value) -> Result<(), Expected> {
        let is = |name| is_key(key, name);
        let value = Some(value).filter(|value| value.as_null_keyword().is_none());
        if is("companyContext.tool") {
            self.tool = value.map(mcp_tool).transpose()?;
        } else if is("companyContext.onError") {
            self.on_error = value.map(on_error).transpose()?;
        } else if is("keywordDetector.disabled") {
            self.disabled = value.map(names).transpose()?;
        } else if is("planOutput.directory") {
            self.directory = value.map(directory).transpose()?;
        } else if is("ralplan.maxWords") {
            self.max_words = value.map(|value| number(value, 0..=1000)).transpose()?;
        } else if is("ralplan.maxRounds") {
            self.max_rounds = value.map(|value| number(value, 1..=20)).transpose()?;
        } else if is("ralplan.readOnlyCommands") {
            self.read_only_commands = value.map(names).transpose()?;
        } else if is("ralplan.readOnlyTools") {
            self.read_only_tools = value.map(names).transpose()?;
        } else if key
            .split_once('.')
            .is_some_and(|(section, _)| is_key(section, "ralplan"))
        {
            self.stray_keys.push(key.to_owned());
        }
        Ok(())
    }
}

impl From<Settings> for Config {
    fn from(settings: Settings) -> Self {
        let default = Self::default();
        let on_error = settings.on_error.unwrap_or_default();
        let disabled = settings.disabled.iter().flatten();
        Self {
            company_context: settings.tool.map(|tool| CompanyContext { tool, on_error }),
            disabled_keywords: disabled.map(|keyword| keyword.to_lowercase()).collect(),
            plan_directory: settings
                .directory
                .map_or(default.plan_directory, Into::into),
            max_words: settings.max_words.unwrap_or(default.max_words),
            max_rounds: settings.max_rounds.unwrap_or(default.max_rounds),
            read_only_commands: settings.read_only_commands.unwrap_or_default(),
            read_only_tools: settings.read_only_tools.unwrap_or_default(),
            stray_keys: settings.stray_keys,
        }
    }
}

/// `max_words`, `max-words` and `MAXWORDS` all mean `maxWords`.
fn is_key(written: &str, key: &str) -> bool {
    let letters = written.bytes().filter(|byte| !b"_- ".contains(byte));
    letters
        .map(|byte| byte.to_ascii_lowercase())
        .eq(key.bytes().map(|byte| byte.to_ascii_lowercase()))
}

/// A string with something in it, on one line.
fn text<'a>(value: &'a Value) -> Option<&'a str> {
    Some(value.as_string_lit()?.value.trim())
        .filter(|text| !text.is_empty() && !text.contains(char::is_control))
}

fn mcp_tool(value: &Value) -> Result<String, Expected> {
    let is_name = |part: &str| {
        !part.is_empty()
            && part
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c))
    };
    text(value)
        .filter(|name| {
            name.strip_prefix("mcp__")
                .and_then(|rest| rest.split_once("__"))
                .is_some_and(|(server, tool)| is_name(server) && is_name(tool))
        })
        .map(str::to_owned)
        .ok_or_else(|| r#"an MCP tool's full name, such as "mcp__wiki__get_context""#.into())
}

fn on_error(value: &Value) -> Result<OnError, Expected> {
    match text(value).map(str::to_ascii_lowercase).as_deref() {
        Some("warn") => Ok(OnError::Warn),
        Some("silent") => Ok(OnError::Silent),
        Some("fail") => Ok(OnError::Fail),
        _ => Err(r#""warn", "silent" or "fail""#.into()),
    }
}

fn directory(value: &Value) -> Result<String, Expected> {
    text(value)
        .filter(|path| !path.starts_with('~'))
        // A project's file is shared between Windows and other systems.
        .map(|path| path.replace('\\', "/"))
        .ok_or_else(|| r#"a folder inside the project, such as "docs/plans""#.into())
}

fn names(value: &Value) -> Result<Vec<String>, Expected> {
    // A command that was pasted from a web page may have no-break spaces.
    let name = |element| Some(text(element)?.replace(char::is_whitespace, " "));
    value
        .as_array()
        .and_then(|list| list.elements.iter().map(name).collect())
        .ok_or_else(|| {
            "a list of strings, in [ ], with none empty and no control characters".into()
        })
}

fn number<N>(value: &Value, range: RangeInclusive<N>) -> Result<N, Expected>
where
    N: std::str::FromStr + PartialOrd + std::fmt::Display,
{
    value
        .as_number_lit()
        .and_then(|number| number.value.trim_end_matches(".0").parse().ok())
        .filter(|number| range.contains(number))
        .ok_or_else(|| {
            let (least, most) = range.into_inner();
            format!("a whole number from {least} to {most}, without quotes")
        })
}
