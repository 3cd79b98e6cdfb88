//! Modules on disk and how they belong together: calls, roots, tfvars and lock files.
