//! Getting the plugin into Claude Code, and finding out whether it works there.

pub mod bundle;
