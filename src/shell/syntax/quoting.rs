//! Reads one word: its quotes, escapes and expansions.

use super::outline::Syntax;
use super::reader::{Reader, Region};
use super::word::{PIPE, Part, UNKNOWN, Word};
use super::{is_name, is_name_char};
use crate::shell::Refusal;

impl Reader<'_> {
    pub(super) fn word(&mut self) -> Result<Word, Refusal> {
        let start = self.unread.start;
        let mut word = Word::default();
        let mut in_braces = false;
        let mut has_alternatives = false;
        loop {
            let plain = self.take_while(|c| !" \t\n;&|()<>'\"\\$`{".contains(c));
            if !plain.is_empty() {
                word.push(plain);
                word.splits |= plain.contains(['*', '?', '[']);
                has_alternatives |= in_braces && (plain.contains(',') || plain.contains(".."));
            }
            if self.eat("{") {
                word.push("{");
                in_braces = true;
            } else if self.eat("'") {
                word.push(self.take_while(|c| c != '\''));
                self.next_char().ok_or(Refusal::Malformed)?;
            } else if self.eat("\"") || self.eat("$\"") {
                self.double_quoted(&mut word)?;
            } else if self.eat("$'") {
                self.ansi_c_quoted(&mut word)?;
            } else if self.eat("\\\n") {
                continue;
            } else if self.eat("\\") {
                word.push_char(self.next_char().unwrap_or('\\'));
            } else if !self.expansion(&mut word, false)? {
                break;
            }
        }
        if self.unread.start == start {
            return Err(self.unclear());
        }
        if word.parts.iter().any(has_live_subscript) {
            return Err(Refusal::Syntax(self.since(start).into()));
        }
        Ok(if has_alternatives {
            self.brace_expansion(&word)
        } else {
            word
        })
    }

    /// Text runs nothing but its substitutions, wherever they stand among its quotes.
    pub(super) fn text(&mut self) -> Result<Word, Refusal> {
        let mut text = Word::default();
        while !self.rest().is_empty() {
            if self.eat("\\") || !self.expansion(&mut text, true)? {
                text.push_char(self.next_char().unwrap_or('\\'));
            }
        }
        Ok(text)
    }

    /// Leaves the word unknown from its first brace on, and keeps the alternatives as data.
    fn brace_expansion(&mut self, word: &Word) -> Word {
        let text = word.to_string();
        let mut expanded = Word::default();
        expanded.push(text.split('{').next().unwrap_or_default());
        expanded.push_unknown(false);
        self.script.data.push(text);
        expanded
    }

    fn double_quoted(&mut self, word: &mut Word) -> Result<(), Refusal> {
        loop {
            word.push(self.take_while(|c| !"\"\\$`".contains(c)));
            if self.eat("\"") {
                return Ok(());
            } else if self.eat("\\") {
                match self.next_char().ok_or(Refusal::Malformed)? {
                    '\n' => {}
                    c @ ('"' | '\\' | '$' | '`') => word.push_char(c),
                    c => word.push(&format!("\\{c}")),
                }
            } else if !self.expansion(word, true)? {
                return Err(Refusal::Malformed);
            }
        }
    }

    fn ansi_c_quoted(&mut self, word: &mut Word) -> Result<(), Refusal> {
        loop {
            word.push(self.take_while(|c| c != '\'' && c != '\\'));
            if self.next_char().ok_or(Refusal::Malformed)? == '\'' {
                return Ok(());
            }
            let escaped = if self.eat("x") {
                self.character_code(16, 2)
            } else if self.eat("u") {
                self.character_code(16, 4)
            } else if self.rest().starts_with(|c: char| c.is_digit(8)) {
                self.character_code(8, 3)
            } else {
                match self.next_char() {
                    Some('n') => '\n',
                    Some('t') => '\t',
                    Some('r') => '\r',
                    Some(c @ ('\\' | '\'' | '"')) => c,
                    _ => UNKNOWN,
                }
            };
            word.push_char(escaped);
        }
    }

    fn character_code(&mut self, radix: u32, max_digits: usize) -> char {
        let rest = self.rest();
        let digits = rest.chars().take(max_digits);
        let length = digits.take_while(|c| c.is_digit(radix)).count();
        self.unread.start += length;
        let code = u32::from_str_radix(&rest[..length], radix).ok();
        code.filter(|&code| code != 0)
            .and_then(char::from_u32)
            .unwrap_or(UNKNOWN)
    }

    /// Reads an expansion into the word, if one starts here.
    fn expansion(&mut self, word: &mut Word, quoted: bool) -> Result<bool, Refusal> {
        let start = self.unread.start;
        if self.eat("`") {
            self.backticks()?;
            word.push_unknown(quoted);
            return Ok(true);
        }
        match self.span().map(|span| (span.syntax, span)) {
            Some((Syntax::Substitution, span)) if self.rest().get(1..2) == Some("(") => {
                if self.take(span).starts_with('$') {
                    word.push_unknown(quoted);
                } else {
                    word.push(PIPE);
                }
                self.queue.push(Region::Commands(start + 2..span.end - 1));
            }
            Some((Syntax::Expansion, span)) => {
                let text = self.take(span);
                let inside = text.trim_start_matches("${").trim_end_matches('}');
                if is_name(inside) {
                    word.parts.push(variable(inside, quoted));
                } else if inside.ends_with("@P") || text.starts_with("${") && has_stray_brace(text)
                {
                    // `@P` expands the value as a prompt, which runs its substitutions.
                    return Err(Refusal::Syntax(text.into()));
                } else {
                    word.push_unknown(quoted && !inside.contains('@'));
                    self.queue.push(Region::Text(start + 1..span.end));
                }
            }
            _ if matches!(self.rest().get(..2), Some("<(" | ">(")) => return Err(self.unclear()),
            _ if self.rest().starts_with('$') => self.dollar(word, quoted)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn dollar(&mut self, word: &mut Word, quoted: bool) -> Result<(), Refusal> {
        let next = self.rest()[1..].chars().next().unwrap_or(' ');
        if "({[".contains(next) || self.rest().starts_with("$\\\n") {
            return Err(self.unclear());
        }
        self.next_char();
        if next.is_ascii_digit() || "@*#?-$!".contains(next) {
            self.next_char();
            word.push_unknown(quoted && next != '@');
        } else if is_name_char(next) {
            let name = self.take_while(is_name_char);
            word.parts.push(variable(name, quoted));
        } else {
            word.push("$");
        }
        Ok(())
    }

    fn backticks(&mut self) -> Result<(), Refusal> {
        let mut command = String::new();
        loop {
            match self.next_char().ok_or(Refusal::Malformed)? {
                '`' => break,
                // What this escape means depends on the quotes around the backticks.
                '\\' if self.rest().starts_with('"') => return Err(self.unclear()),
                '\\' if self.rest().starts_with(['`', '\\', '$']) => {
                    command.extend(self.next_char());
                }
                c => command.push(c),
            }
        }
        self.script.backticks.push(command);
        Ok(())
    }
}

/// Bash ends `${a#{}` at its first `}`, where tree-sitter reads on.
fn has_stray_brace(expansion: &str) -> bool {
    expansion.matches('}').count() != expansion.matches("${").count()
}

/// Arithmetic on the quoted text `a[$(…)]` runs the substitution after all.
fn has_live_subscript(part: &Part) -> bool {
    let Part::Text(text) = part else { return false };
    text.match_indices('[').any(|(at, _)| {
        let subscript = &text[at + 1..];
        text[..at].ends_with(is_name_char)
            && (subscript.starts_with("$(") || subscript.starts_with('`'))
    })
}

fn variable(name: &str, quoted: bool) -> Part {
    let name = name.to_owned();
    Part::Variable { name, quoted }
}
