//! Every built-in rule: its id, group, default severity and explanation.
