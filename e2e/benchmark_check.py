"""Times cold checks beside `terraform validate` and TFLint, and prints the ratios.

The module must call no remote module, and `terraform init` must be able to find its providers.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(command: list[str], folder: Path, runs: int) -> Cost:
    """The median time, and the peak memory of the largest process."""
    seconds, kilobytes = [], 0
    for _ in range(runs):
        start = time.perf_counter()
        quiet = subprocess.DEVNULL
        process = subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet)
        _, _, usage = os.wait4(process.pid, 0)
        seconds.append(time.perf_counter() - start)
        kilobytes = max(kilobytes, usage.ru_maxrss)
    return Cost(statistics.median(seconds), kilobytes / 1024)


def compare(ours: Cost, peer: list[str], folder: Path, runs: int) -> None:
    theirs = measure(peer, folder, runs)
    print(
        f"terravet {ours.seconds:.3f} s, {ours.megabytes:.0f} MB; "
        f"{' '.join(peer[:2])} {theirs.seconds:.1f} s, {theirs.megabytes:.0f} MB: "
        f"{theirs.seconds / ours.seconds:.0f} times as fast"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("terravet", type=Path)
    parser.add_argument("module", type=Path)
    parser.add_argument("--tree", type=Path, help="also time everything under this folder")
    options = parser.parse_args()
    check = [str(options.terravet.resolve()), "check"]

    with tempfile.TemporaryDirectory() as temporary:
        module = Path(temporary)
        for file in options.module.glob("*.tf"):
            shutil.copy(file, module)
        ours = measure(check, module, 21)
        init = ["terraform", "init", "-backend=false"]
        subprocess.run(init, cwd=module, stdout=subprocess.DEVNULL, check=True)
        compare(ours, ["terraform", "validate"], module, 3)
        compare(ours, ["tflint"], module, 3)
        if options.tree:
            empty = module / "empty.hcl"
            empty.touch()
            peer = ["tflint", "--recursive", "--config", str(empty)]
            compare(measure(check, options.tree, 5), peer, options.tree, 1)


if __name__ == "__main__":
    main()
