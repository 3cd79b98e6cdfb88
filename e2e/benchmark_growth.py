"""Runs terravet on generated inputs of two sizes, and fails where time grows faster than size."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from growth_probes import PROBES, Probe

FACTOR = 5
# Sorting and colder caches make linear work somewhat dearer; quadratic work would give 25.
WORST_RATIO = 9


def expanded(text: str, size: int) -> str:
    """Repeats what stands between « and », with §i counting from 0 and §j from 1. §n is `size`."""

    def repeated(found: re.Match[str]) -> str:
        return "".join(numbered(found[1], index) for index in range(size))

    return re.sub(r"«(.*?)»", repeated, text, flags=re.DOTALL).replace("§n", str(size))


def numbered(text: str, index: int) -> str:
    network = f"{index // 256}.{index % 256}"
    return text.replace("§i", str(index)).replace("§j", str(index + 1)).replace("§p", network)


def write(files: dict[str, str], folder: Path, size: int) -> None:
    """A name with §i stands for `size` files, and a text that starts with an arrow is a link."""
    for pattern, template in files.items():
        is_many = "§i" in pattern
        for index in range(size if is_many else 1):
            path = folder / numbered(expanded(pattern, size), index)
            path.parent.mkdir(parents=True, exist_ok=True)
            text = numbered(expanded(template, size), index)
            if text.startswith("-> "):
                path.symlink_to(text.removeprefix("-> "))
            else:
                path.write_text(text)


def lay_out(terravet: Path, probe: Probe, folder: Path, size: int) -> None:
    git = ["git", "-c", "user.name=a", "-c", "user.email=a@example.com", "-c", "gc.auto=0"]
    folder.mkdir(parents=True)
    subprocess.run([*git, "init", "--quiet"], cwd=folder, check=True)
    if probe.committed:
        write(probe.committed, folder, size)
        subprocess.run([*git, "add", "--all"], cwd=folder, check=True)
        subprocess.run([*git, "commit", "-qm", "old", "--no-gpg-sign"], cwd=folder, check=True)
    write(probe.files, folder, size)
    if probe.first:
        first = [str(terravet), *probe.first.split()]
        subprocess.run(first, cwd=folder, capture_output=True, check=False)


def cost(terravet: Path, probe: Probe, folder: Path) -> tuple[float, str]:
    """The CPU time of a run, and what would make that time mean nothing."""
    command = [str(terravet), *probe.command.split()]
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        output.seek(0)
        printed = output.read()
    flaws = [rule for rule in ("limit-exceeded", "syntax-error") if rule.encode() in printed]
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        flaws.append("failed")
    return usage.ru_utime + usage.ru_stime, " ".join(flaws)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("terravet", type=Path)
    parser.add_argument("names", nargs="*", help="only the probes whose names hold one of these")
    parser.add_argument("--size", type=int, default=600, help="that of the smaller input")
    parser.add_argument("--keep", type=Path, help="a folder to keep the inputs in, for profiling")
    options = parser.parse_args()
    terravet, steep = options.terravet.resolve(), []
    with tempfile.TemporaryDirectory() as temporary:
        for name, probe in PROBES.items():
            if not any(part in name for part in options.names or [""]):
                continue
            costs = []
            smaller = min(options.size, probe.largest // FACTOR) if probe.largest else options.size
            for size in (smaller, smaller * FACTOR):
                folder = (options.keep or Path(temporary)) / f"{name}-{size}"
                if not folder.exists():
                    lay_out(terravet, probe, folder, size)
                costs.append(cost(terravet, probe, folder))
            (small, _), (large, flaws) = costs
            ratio = large / small
            print(f"{name:28} {small:6.3f} s {large:7.3f} s {ratio:5.1f} times {flaws}", flush=True)
            if ratio > WORST_RATIO or flaws:
                steep.append(name)
    if steep:
        sys.exit(f"these do not keep in step with their input: {' '.join(steep)}")


if __name__ == "__main__":
    main()
