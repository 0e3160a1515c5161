//! The consensus loop, from a request to a plan that waits for approval.
