//! What an MCP tool's name says about it. The client passes on no annotation.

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
pub fn has_reading_verb(name: &str) -> bool {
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
