//! The type of a handle.

/// A search that an init function has set up in a workspace.
pub struct tryback_search;
