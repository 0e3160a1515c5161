//! The names of a plan's sections and fields.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Goal,
    Principles,
    Drivers,
    Options,
    WhyNoAlternative,
    Steps,
    Criteria,
    Risks,
    PreMortem,
    TestPlan,
    Adr,
    Pros,
    Cons,
    Files,
    After,
    Verify,
    Unit,
    Integration,
    EndToEnd,
    Observability,
    Decision,
    Alternatives,
    WhyChosen,
    Consequences,
    FollowUps,
}

/// Each key's name, then its other spellings, in lower case and without spaces.
#[rustfmt::skip]
const KEYS: [(Key, &str, &[&str]); 25] = [
    (Key::Goal, "Goal", &["goal", "goals", "goalandscope", "goalscope", "objective"]),
    (Key::Principles, "Principles", &["principles", "guidingprinciples", "designprinciples"]),
    (Key::Drivers, "Decision drivers", &["decisiondrivers", "drivers", "topdecisiondrivers", "topdrivers"]),
    (Key::Options, "Options", &["options", "viableoptions", "optionsconsidered"]),
    (Key::WhyNoAlternative, "Why no alternative", &["whynoalternative", "whynoalternatives"]),
    (Key::Steps, "Steps", &["steps", "implementationsteps"]),
    (Key::Criteria, "Acceptance criteria", &["acceptancecriteria"]),
    (Key::Risks, "Risks", &["risks", "risksandmitigations", "risksmitigations", "risksandmitigation"]),
    (Key::PreMortem, "Pre-mortem", &["premortem", "premortemscenarios"]),
    (Key::TestPlan, "Test plan", &["testplan", "expandedtestplan"]),
    (Key::Adr, "ADR", &["adr", "architecturedecisionrecord", "decisionrecord"]),
    (Key::Pros, "Pros", &["pros", "pro"]),
    (Key::Cons, "Cons", &["cons", "con"]),
    (Key::Files, "Files", &["files", "file"]),
    (Key::After, "After", &["after", "dependson"]),
    (Key::Verify, "Verify", &["verify"]),
    (Key::Unit, "Unit", &["unit", "unittests", "unittest"]),
    (Key::Integration, "Integration", &["integration", "integrationtests", "integrationtest"]),
    (Key::EndToEnd, "End-to-end", &["endtoend", "endtoendtests", "endtoendtest", "e2e", "e2etests"]),
    (Key::Observability, "Observability", &["observability"]),
    (Key::Decision, "Decision", &["decision"]),
    (Key::Alternatives, "Alternatives considered", &["alternativesconsidered", "alternatives"]),
    (Key::WhyChosen, "Why chosen", &["whychosen"]),
    (Key::Consequences, "Consequences", &["consequences"]),
    (Key::FollowUps, "Follow-ups", &["followups", "followup"]),
];

impl Key {
    pub fn name(self) -> &'static str {
        KEYS.iter()
            .find(|(key, ..)| *key == self)
            .map_or("", |(_, name, _)| name)
    }

    pub fn with_spelling(letters: &str) -> Option<Self> {
        KEYS.iter()
            .find(|(.., spellings)| spellings.contains(&letters))
            .map(|(key, ..)| *key)
    }

    /// The labels inside this section, or `None` if the key opens no section.
    pub fn fields(self) -> Option<&'static [Self]> {
        use Key::*;
        match self {
            Options => Some(&[Pros, Cons]),
            Steps => Some(&[Files, After, Verify]),
            TestPlan => Some(&[Unit, Integration, EndToEnd, Observability]),
            Adr => Some(&[
                Decision,
                Drivers,
                Alternatives,
                WhyChosen,
                Consequences,
                FollowUps,
            ]),
            Goal | Principles | Drivers | WhyNoAlternative | Criteria | Risks | PreMortem => {
                Some(&[])
            }
            _ => None,
        }
    }
}
