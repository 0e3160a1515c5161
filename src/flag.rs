//! The flags that a request can carry.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Interactive,
    Deliberate,
    Architect,
    Critic,
    Then,
    Consensus,
    Direct,
    Review,
    MaxIterations,
}

impl Flag {
    pub const ALL: [Self; 9] = [
        Self::Interactive,
        Self::Deliberate,
        Self::Architect,
        Self::Critic,
        Self::Then,
        Self::Consensus,
        Self::Direct,
        Self::Review,
        Self::MaxIterations,
    ];

    /// In any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let mut all = Self::ALL.into_iter();
        all.find(|flag| flag.name().eq_ignore_ascii_case(name))
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Interactive => "--interactive",
            Self::Deliberate => "--deliberate",
            Self::Architect => "--architect",
            Self::Critic => "--critic",
            Self::Then => "--then",
            Self::Consensus => "--consensus",
            Self::Direct => "--direct",
            Self::Review => "--review",
            Self::MaxIterations => "--max-iterations",
        }
    }

    /// The values that it takes, if any.
    const fn values(self) -> Option<&'static str> {
        match self {
            Self::Architect | Self::Critic => Some("codex"),
            Self::Then => Some("team|ralph"),
            Self::MaxIterations => Some("N"),
            _ => None,
        }
    }

    /// Whether the word is a flag that takes the next word for its value.
    pub fn wants_value(word: &str) -> bool {
        Self::named(word).is_some_and(|flag| flag.values().is_some())
    }

    pub fn usage(self) -> String {
        match self.values() {
            Some(values) => format!("{} {values}", self.name()),
            None => self.name().to_owned(),
        }
    }
}
