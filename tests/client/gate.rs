//! The four verdicts, as the user and the model meet them.
