//! Puts other people's text into our messages.

use std::fmt::Display;

/// The most of one request, note or reply that a run keeps.
pub const KEPT_BYTES: usize = 32 * 1024;

pub fn clip(text: &str, bytes: usize) -> String {
    if text.len() <= bytes {
        return text.to_owned();
    }
    format!("{}… (cut short)", &text[..text.floor_char_boundary(bytes)])
}

/// A titled block quote. Every line is marked, so the text cannot pose as ours.
pub fn section(title: &str, text: &str) -> String {
    if text.trim().is_empty() {
        return String::new();
    }
    let lines = text.trim().lines().flat_map(|line| line.split('\r'));
    let quoted: String = lines.flat_map(|line| ["> ", line, "\n"]).collect();
    format!("\n## {title}\n\n{quoted}")
}

pub fn list(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// Texts in the order they came, of which the oldest go when there are too many.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Remarks(Vec<String>);

impl Remarks {
    pub fn add(&mut self, text: &str) {
        let text = clip(text.trim(), KEPT_BYTES / 2);
        if text.is_empty() {
            return;
        }
        self.0.retain(|earlier| *earlier != text);
        self.0.push(text);
        while self.0.iter().map(String::len).sum::<usize>() > KEPT_BYTES {
            self.0.remove(0);
        }
    }

    pub fn section(&self, title: &str) -> String {
        section(title, &self.0.join("\n\n"))
    }
}
