//! The config files.
