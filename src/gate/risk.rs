//! Whether a request names work of high risk, which turns deliberate mode on.

use super::lang::Class::{Harmless, Risk};
use super::text::{self, Folded};

/// Whether the request names authentication or security, a migration, a destructive change,
/// a production incident, compliance or personal data, or a break of a public API.
pub fn names_high_risk(request: &str) -> bool {
    // Identifiers name risks too: `auth_token`.
    let request = Folded::new(&text::sample(request))
        .text
        .replace(['_', '-', '/'], " ");
    let span = |(before, after): (&str, &str)| before.len()..request.len() - after.len();
    let mut risks = Risk.split_all(&request).map(span).peekable();
    if risks.peek().is_none() {
        return false;
    }
    let mut is_harmless = vec![false; request.len()];
    for harmless in Harmless.split_all(&request).map(span) {
        is_harmless[harmless].fill(true);
    }
    risks.any(|risk| !is_harmless[risk.start])
}
