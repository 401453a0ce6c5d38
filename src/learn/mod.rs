//! Conflict-driven search over Boolean rows.
