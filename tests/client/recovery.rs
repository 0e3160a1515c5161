//! Getting out of, or on with, a run that was disturbed.
