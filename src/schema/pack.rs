//! The text of `schemas/` and `rules/`, as the build script packed it.
