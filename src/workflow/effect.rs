//! Whether a tool call can change anything.

use super::event::Tool;
use super::text::clip;
use super::world::World;
use crate::shell;
use crate::skill::Skill;

/// Why the call is more than inspection, or `None` if it is only that.
pub fn beyond_reading(tool: &Tool, world: &dyn World) -> Option<String> {
    Some(match tool {
        Tool::Harmless | Tool::Read(_) | Tool::Search(_) | Tool::Question => return None,
        Tool::Edit(path) => {
            let is_client_plan = world.in_plan_mode()
                && world
                    .client_plans()
                    .is_some_and(|plans| world.is_inside(path, &plans));
            if is_client_plan {
                return None;
            }
            "this call edits a file".to_owned()
        }
        Tool::Shell { is_bash: false, .. } => "only Bash commands can be checked".to_owned(),
        Tool::Shell { command, .. } => {
            // Most commands pass without the config having to be read.
            let refusal = shell::check(command, &[]).err()?;
            let also = &world.config().read_only_commands;
            if !also.is_empty() && shell::check(command, also).is_ok() {
                return None;
            }
            format!("this command may change things: {refusal}")
        }
        Tool::Skill { skill, .. } => match skill {
            Skill::Mode(mode) => format!("{mode} would change the project"),
            _ => return None,
        },
        Tool::Delegate(to) if to.kind.is("Explore") && !to.set_apart => return None,
        Tool::Delegate(to) => match to.kind.role() {
            Some(role) => format!("the {role} cannot be started through the Agent tool now"),
            None => "only the Explore agent is sure just to read".to_owned(),
        },
        Tool::Schedule(_) => "this call schedules a prompt".to_owned(),
        Tool::Named(name) if has_reading_verb(name) || is_configured(name, world) => return None,
        Tool::Named(name) => format!("{} is not known to be read-only", clip(name, 100)),
    })
}

fn is_configured(name: &str, world: &dyn World) -> bool {
    let config = world.config();
    let company = config.company_context.iter().map(|company| &company.tool);
    company
        .chain(&config.read_only_tools)
        .any(|tool| tool == name)
}

const READS: &str = "get list search read find fetch describe show view lookup inspect count \
    retrieve grep glob stat status diff log browse explain";
/// These read also after a noun, as in `issue_read`. `list` and `view` are nouns there.
const READS_ANYWHERE: &str = "get read search fetch describe lookup retrieve";
/// Never nouns in a tool's name, so they decide wherever they stand.
const WRITES: &str = "create delete remove write replace insert append overwrite destroy drop \
    execute exec modify rename upsert upload clear reset";
/// Also nouns, as in `get_commit`, so they decide only ahead of the reading verb.
const WRITES_IN_FRONT: &str = "add set put post patch update edit save send mark move run start \
    stop push commit merge close open cancel apply install enable disable toggle sync index \
    reindex rebuild refresh trigger schedule submit publish pin unpin share git";

/// Whether an MCP tool's name says that it reads: `get_issue`, `listChannels`, `issue_read`.
fn has_reading_verb(name: &str) -> bool {
    let Some((server, tool)) = name
        .strip_prefix("mcp__")
        .and_then(|rest| rest.rsplit_once("__"))
    else {
        return false;
    };
    let among = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    let (server, words) = (words_of(server), words_of(tool));
    // Many servers repeat their name in front of the verb.
    let named = |word: &&String| server.contains(word) && !among(READS, word);
    let words = &words[words.iter().take_while(named).count()..];
    words
        .split(|word| among("and or then", word))
        .all(|action| {
            let verb = action.iter().enumerate().position(|(index, word)| {
                let is_verb = index == 0 || (word == "list" && index + 1 < action.len());
                among(READS_ANYWHERE, word) || (is_verb && among(READS, word))
            });
            verb.is_some_and(|verb| {
                !action.iter().any(|word| among(WRITES, word))
                    && !action[..verb]
                        .iter()
                        .any(|word| among(WRITES_IN_FRONT, word))
            })
        })
}

fn words_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_lower = false;
    for character in name.chars() {
        if after_lower && character.is_ascii_uppercase() {
            spaced.push('_');
        }
        after_lower = character.is_ascii_lowercase();
        spaced.push(character.to_ascii_lowercase());
    }
    let words = spaced
        .split(['_', '-', '.'])
        .filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::has_reading_verb;

    #[test]
    fn a_reading_verb_is_found_in_any_naming_style() {
        for name in [
            "mcp__github__get_commit",
            "mcp__github__list_workflow_runs",
            "mcp__github__pull_request_read",
            "mcp__atlassian__searchJiraIssuesUsingJql",
            "mcp__slack__slack_list_channels",
            "mcp__git__git_diff",
            "mcp__notion__API-get-user",
            "mcp__brave-search__brave_web_search",
            "mcp__docs__search_and_fetch",
            "mcp__search__search",
        ] {
            assert!(has_reading_verb(name), "{name}");
        }
    }

    #[test]
    fn a_reading_word_does_not_cover_a_write() {
        for name in [
            "mcp__github__create_issue",
            "mcp__db__get_or_create_user",
            "mcp__editor__search_replace",
            "mcp__editor__findAndUpdate",
            "mcp__mail__mark_as_read",
            "mcp__todo__shuffle_list",
            "mcp__todo__list_delete",
            "mcp__repo__git_fetch",
            "mcp__postgres__query",
            "mcp__get__",
            "get_anything",
        ] {
            assert!(!has_reading_verb(name), "{name}");
        }
    }
}
