#!/usr/bin/env bash
# Hashes what the binary is built from. The action's ref cannot key a cache: it may be a branch.
set -euo pipefail
cd "$GITHUB_ACTION_PATH"

hash=$(find Cargo.toml Cargo.lock src schemas rules -type f | LC_ALL=C sort |
  git hash-object --no-filters --stdin-paths | git hash-object --stdin)
echo "hash=$hash" >>"$GITHUB_OUTPUT"
