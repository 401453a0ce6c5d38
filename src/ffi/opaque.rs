//! The type of a handle.

/// An opaque handle to a search. An init or start function sets up the search in a workspace, and
/// returns this handle.
pub struct tryback_search;
