//! Prompt in, verdict out.
