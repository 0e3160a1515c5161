//! What the text's own data could add to a word that is unknown: `echo -i | xargs sed`.

use super::rules::Arg;

#[derive(Default)]
pub struct Data {
    /// The words in it that look like flags.
    pub flags: Vec<Arg>,
    /// Whether it could start another command or a redirect, if pasted into a script.
    pub has_operators: bool,
}

impl Data {
    pub fn add(&mut self, text: &str) {
        self.has_operators |= text.contains([';', '&', '|', '>', '`']) || text.contains("$(");
        for field in text.split(|c: char| c.is_whitespace() || "\"'(){},=".contains(c)) {
            // `${name:-default}` and `printf 'a\n-b'`
            let field = field.split_once(":-").map_or(field, |(_, default)| default);
            for field in field.split("\\n") {
                let name = field.trim_start_matches('-');
                if matches!(field.len() - name.len(), 1 | 2)
                    && name.starts_with(|c: char| c.is_ascii_alphabetic())
                    && !self.flags.iter().any(|flag| flag.text == field)
                {
                    self.flags.push(field.into());
                }
            }
        }
    }
}
