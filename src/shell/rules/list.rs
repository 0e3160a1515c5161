//! Lists of words that cost nothing at start-up.

/// Words separated by spaces. A `*` in one stands for any text.
#[derive(Debug, Clone, Copy)]
pub struct List(pub &'static str);

impl List {
    pub const EMPTY: Self = Self("");

    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    pub fn words(self) -> impl Iterator<Item = &'static str> {
        self.0.split_ascii_whitespace()
    }

    pub fn has(self, text: &str) -> bool {
        // Most lists are passed over, and searching one is far faster than splitting it.
        (self.0.contains(text) || self.0.contains('*'))
            && self.words().any(|pattern| matches(pattern, text))
    }
}

fn matches(pattern: &str, text: &str) -> bool {
    let Some((prefix, pattern)) = pattern.split_once('*') else {
        return pattern == text;
    };
    let (middle, suffix) = pattern.rsplit_once('*').unwrap_or(("", pattern));
    text.strip_prefix(prefix)
        .and_then(|text| text.strip_suffix(suffix))
        .is_some_and(|text| text.contains(middle))
}
