//! The bundle and its registration with the client.
