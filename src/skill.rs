//! The plugin's skills and agents, by name.

use std::fmt;

use crate::PLUGIN;
use crate::mode::Mode;

/// An agent of ours. All but the Executor run behind a forked skill of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Planner,
    Architect,
    Critic,
    Verifier,
    Executor,
}

impl Role {
    pub const ALL: [Self; 5] = [
        Self::Planner,
        Self::Architect,
        Self::Critic,
        Self::Verifier,
        Self::Executor,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Planner => "planner",
            Self::Architect => "architect",
            Self::Critic => "critic",
            Self::Verifier => "verifier",
            Self::Executor => "executor",
        }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (initial, rest) = self.name().split_at(1);
        write!(formatter, "{}{rest}", initial.to_ascii_uppercase())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Ralplan,
    Plan,
    Cancel,
    Mode(Mode),
    Step(Role),
}

impl Skill {
    pub fn all() -> impl Iterator<Item = Self> {
        let steps = Role::ALL.into_iter().filter(|role| *role != Role::Executor);
        [Self::Ralplan, Self::Plan, Self::Cancel]
            .into_iter()
            .chain(Mode::ALL.map(Self::Mode))
            .chain(steps.map(Self::Step))
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Ralplan => "ralplan",
            Self::Plan => "plan",
            Self::Cancel => "cancel",
            Self::Mode(mode) => mode.name(),
            Self::Step(role) => role.name(),
        }
    }
}

/// The full name, as the model must give it.
impl fmt::Display for Skill {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{PLUGIN}:{}", self.name())
    }
}
