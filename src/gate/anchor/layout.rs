//! Anchors that are known by their shape: code, lists of steps and stack frames.

use once_cell::sync::Lazy;
use regex::bytes::{Regex, RegexBuilder};

use super::{Anchor, AnchorKind};
use crate::gate::lang::Class::Step;
use crate::gate::quoted;
use crate::gate::text::{self, Script, has_letters, is_alphabetic};

/// Fenced blocks and inline code that have content.
pub fn code(task: &str) -> Vec<Anchor> {
    let mut anchors = Vec::new();
    let mut rest = task;
    while let Some(at) = rest.find(['`', '~']) {
        rest = &rest[at..];
        if let Some(fence) = quoted::fence(rest) {
            let inside = &rest[fence.len()..];
            let (block, after) = inside.split_once(fence).unwrap_or((inside, ""));
            // One word on the fence's own line names the language.
            let content = block
                .split_once('\n')
                .filter(|(name, _)| !name.trim().contains(' '))
                .map_or(block, |(_, lines)| lines);
            if !content.trim().is_empty() && (fence.starts_with('`') || block.contains('\n')) {
                anchors.push(AnchorKind::CodeBlock.at(content));
            }
            rest = after;
        } else if let Some((inline, after)) = rest
            .strip_prefix('`')
            .and_then(|open| open.trim_start_matches('`').split_once('`'))
        {
            if !inline.trim().is_empty() {
                anchors.push(AnchorKind::Symbol.at(inline));
            }
            rest = after;
        } else {
            rest = &rest[1..];
        }
    }
    anchors
}

/// Two or more numbered or bulleted items, in folded text.
pub fn steps(task: &str) -> Option<Anchor> {
    let task = task.replace("\\n", "\n");
    let start = numbered(&task).or_else(|| bulleted(&task))?;
    Some(AnchorKind::Steps.at(&task[start..].replace('\n', " ")))
}

/// Where the first of two items starts. Inside a line, they have to be items 1 and 2.
fn numbered(task: &str) -> Option<usize> {
    let items = task.char_indices().filter_map(|(at, first)| {
        Some((
            at,
            item(&task[..at], first, &task[at + first.len_utf8()..])?,
        ))
    });
    let starts_line = |at: usize| at == 0 || task[..at].ends_with('\n');
    let mut earlier: Option<(usize, u32, &str)> = None;
    for (at, (number, content)) in items {
        if let Some((start, first, first_content)) = earlier {
            let between = &task[(task.len() - first_content.len()).min(at)..at];
            let is_next = (first, number) == (1, 2) || starts_line(start) && starts_line(at);
            if is_next && has_letters(between) && has_letters(content) {
                return Some(start);
            }
        }
        if number == 1 || starts_line(at) {
            earlier = Some((at, number, content));
        }
    }
    None
}

/// The number of the item that starts with `first`, and the text after its marker.
fn item<'a>(before: &str, first: char, after: &'a str) -> Option<(u32, &'a str)> {
    let number = match first {
        '①'..='⑨' => return Some((u32::from(first) - u32::from('①') + 1, after)),
        '一' => 1,
        '二' => 2,
        _ => first.to_digit(10)?,
    };
    let is_labelled = || {
        Step.ends(text::tail(before, 16).trim_end())
            || Step.starts(text::head(after, 16).trim_start())
    };
    let follows_word = before.ends_with(|last| is_alphabetic(last) || last == '#')
        || before
            .strip_suffix('.')
            .is_some_and(|whole| whole.ends_with(|digit: char| digit.is_ascii_digit()));
    let is_in_han_word =
        !first.is_ascii() && Script::at_end(before).is_some() && !before.ends_with('第');
    let content = match after
        .strip_prefix(['.', ')', '、'])
        .or(after.strip_prefix("\u{fe0f}\u{20e3}"))
    {
        Some(content) if !follows_word && !is_in_han_word => content,
        _ if number <= 2 && is_labelled() => after,
        _ => return None,
    };
    (!content.starts_with(|digit: char| digit.is_ascii_digit())).then_some((number, content))
}

/// Where the first of two bullets starts. Inside a line, dashes count only after a colon.
fn bulleted(task: &str) -> Option<usize> {
    let mut in_list = false;
    let mut bullets = task
        .match_indices(['-', '*', '+', '•', '・', '·', '●', '▪'])
        .filter(|&(at, mark)| {
            let (before, after) = (task[..at].trim_end_matches(' '), &task[at + mark.len()..]);
            let is_spaced = after.starts_with(' ')
                || !mark.is_ascii()
                || Script::at_start(after).is_some_and(|script| script != Script::Alphabet);
            let opens = before.is_empty() || before.ends_with(['\n', ':']);
            let is_bullet = is_spaced && (opens || mark == "•" || in_list && before.len() < at);
            in_list |= is_bullet && !before.ends_with('\n');
            is_bullet
                && has_letters(
                    text::head(after, 40)
                        .split(['\n', '-'])
                        .next()
                        .unwrap_or_default(),
                )
        });
    let (first, _) = bullets.next()?;
    bullets.next().map(|_| first)
}

/// A frame that names no file or symbol of a known shape, such as `at run (node:vm:12:5)`.
pub fn stack_frame(task: &str) -> Option<Anchor> {
    static FRAME: Lazy<Regex> = Lazy::new(|| {
        RegexBuilder::new(r#"(?m)^\s*(at \S+( ?\(.*\)|:\d+)|File ".+", line \d+|#\d+ +0x\w+)"#)
            .unicode(false)
            .build()
            .expect("the pattern is valid")
    });
    // Compiling takes as long as the rest of the hook.
    let may_match = task.lines().skip(1).any(|line| {
        ["at ", "File \"", "#0 "]
            .iter()
            .any(|start| line.trim_start().starts_with(start))
    });
    let frame = may_match.then(|| FRAME.find(task.as_bytes()))??;
    Some(AnchorKind::Error.at(&String::from_utf8_lossy(frame.as_bytes())))
}
