"""Runs the end-to-end checks and prints one line for each. Start it through e2e/run."""

import argparse
import os
import sys
import tempfile
import textwrap
import time
import traceback
from contextlib import closing
from pathlib import Path

import action
import downloads
import editors
import installation
import lint
import sarif_schema
import usage
from harness import Bench

CHECKS = [*lint.CHECKS, *usage.CHECKS, *sarif_schema.CHECKS, *editors.CHECKS]
CHECKS += [*downloads.CHECKS, *action.CHECKS, *installation.CHECKS]


def main() -> int:
    parser = argparse.ArgumentParser(prog="e2e/run")
    parser.add_argument("--dev", action="store_true", help="build with the dev profile")
    parser.add_argument("words", nargs="*", help="run only the checks whose names hold one")
    arguments = parser.parse_args()
    words: list[str] = arguments.words or [""]
    chosen = [check for check in CHECKS if any(word in check.__name__ for word in words)]
    if not chosen:
        parser.error("no check has such a name")

    failures = 0
    target = Path(os.environ["CARGO_TARGET_DIR"])
    with (
        tempfile.TemporaryDirectory(prefix="terravet-e2e-") as folder,
        closing(Bench(Path(folder).resolve(), target, is_dev=arguments.dev)) as bench,
    ):
        for check in chosen:
            started, result, trace = time.monotonic(), "ok  ", ""
            try:
                check(bench)
            except Exception:  # noqa: BLE001 - one broken check must not hide the others
                result, trace = "FAIL", textwrap.indent(traceback.format_exc(), "     ")
                failures += 1
            name = check.__name__.replace("_", " ")
            print(f"{result} {name} ({time.monotonic() - started:.0f} s)\n{trace}", end="")
            sys.stdout.flush()
    print(f"{len(chosen) - failures} of {len(chosen)} end-to-end checks passed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
