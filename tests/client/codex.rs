//! Reviews by Codex, and the fallback to Claude.
