//! Constraint models from C.
