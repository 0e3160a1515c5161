//! The flags that a request can carry.

/// Each flag, with its values if it takes one.
pub const FLAGS: [(&str, Option<&str>); 9] = [
    ("--interactive", None),
    ("--deliberate", None),
    ("--architect", Some("codex")),
    ("--critic", Some("codex")),
    ("--then", Some("team|ralph")),
    ("--consensus", None),
    ("--direct", None),
    ("--review", None),
    ("--max-iterations", Some("N")),
];
