//! The four execution modes.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Ralph,
    Autopilot,
    Team,
    Ultrapilot,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Ralph, Self::Autopilot, Self::Team, Self::Ultrapilot];

    /// The keyword, which is also the name of the mode's skill.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ralph => "ralph",
            Self::Autopilot => "autopilot",
            Self::Team => "team",
            Self::Ultrapilot => "ultrapilot",
        }
    }

    /// Whether workers take the steps side by side.
    pub const fn is_parallel(self) -> bool {
        matches!(self, Self::Team | Self::Ultrapilot)
    }

    /// Whether the Planner writes the steps of a run that has no plan.
    pub const fn plans_first(self) -> bool {
        matches!(self, Self::Autopilot | Self::Ultrapilot)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|mode| mode.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
