//! Whether a shell command only reads.
