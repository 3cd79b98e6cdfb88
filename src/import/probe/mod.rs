//! Learns the validators of an installed provider from its answers to `terraform validate`.
