//! Turns what providers and modules publish into the text of `schemas/`.

mod probe;
