//! Constraint models over finite domains.
