//! Text in the form that word lists have: lower case, plain punctuation, single spaces.

use super::{is_blank, narrow};

pub struct Folded {
    pub text: String,
    /// For each byte of `text`, and for its end, the offset in the original.
    origins: Vec<usize>,
}

impl Folded {
    pub fn new(original: &str) -> Self {
        let mut folded = Self {
            text: String::with_capacity(original.len()),
            origins: Vec::with_capacity(original.len() + 1),
        };
        for (offset, character) in original.char_indices() {
            let mut push = |plain| folded.push(plain, offset);
            match character {
                '\n' => push('\n'),
                '’' | '‘' => push('\''),
                '。' | '…' => ". ".chars().for_each(push),
                '—' | '–' | '→' => " - ".chars().for_each(push),
                '，' | '：' | '；' | '！' | '？' => {
                    [narrow(character), ' '].into_iter().for_each(push)
                }
                _ if character.is_ascii_graphic() => push(character.to_ascii_lowercase()),
                _ if is_blank(character) => push(' '),
                _ => narrow(character).to_lowercase().take(1).for_each(push),
            }
        }
        folded.origins.push(original.len());
        folded
    }

    fn push(&mut self, character: char, origin: usize) {
        if character != ' ' || !self.text.ends_with([' ', '\n']) {
            self.text.push(character);
            self.origins.resize(self.text.len(), origin);
        }
    }

    /// Where byte `at` of the folded text was in the original.
    pub fn origin(&self, at: usize) -> usize {
        self.origins[at]
    }
}
