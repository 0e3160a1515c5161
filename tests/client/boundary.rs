//! What a model cannot do before the user approves.
