"""What the checks share: running programs, and throwaway repositories outside the checkout."""

import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent

MENDED = 'resource "aws_instance" "web" {\n  ami           = "ami-0123456789abcdef0"\n'
MENDED += '  instance_type = "t3.micro"\n  monitoring    = true\n}\n'
# One `unknown-argument` error, on line 4. It takes the embedded schemas to find it.
BROKEN = MENDED.replace("monitoring ", "monitorring")

GIT_ENVIRONMENT = {
    "GIT_AUTHOR_NAME": "test",
    "GIT_AUTHOR_EMAIL": "test@example.com",
    "GIT_COMMITTER_NAME": "test",
    "GIT_COMMITTER_EMAIL": "test@example.com",
    "GIT_CONFIG_GLOBAL": os.devnull,
}


def run(
    *command: str | Path,
    cwd: Path = CHECKOUT,
    status: int = 0,
    env: Mapping[str, str] | None = None,
    stdin: str = "",
) -> subprocess.CompletedProcess[str]:
    """Runs a program, which must end with this status."""
    environment = {**os.environ, **(env or {})}
    result = subprocess.run(
        command,
        cwd=cwd,
        env=environment,
        input=stdin,
        capture_output=True,
        text=True,
        timeout=1800,
        check=False,
    )
    said = f"{result.stdout}{result.stderr}"[-6000:]
    assert result.returncode == status, f"{command} ended with {result.returncode}:\n{said}"
    return result


def checkout_files() -> list[str]:
    """Those that git tracks or would, relative to the checkout."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").stdout
    return [name for name in listed.split("\0") if (CHECKOUT / name).is_file()]


class Repository:
    def __init__(self, path: Path, terravet: Path) -> None:
        self.path = path
        self.terravet = terravet
        self.git("init", "--quiet")

    def write(self, files: Mapping[str, str]) -> None:
        for name, text in files.items():
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            (self.path / name).write_text(text, encoding="utf-8")

    def git(self, *arguments: str, status: int = 0, env: Mapping[str, str] | None = None) -> str:
        environment = {**GIT_ENVIRONMENT, **(env or {})}
        result = run("git", *arguments, cwd=self.path, status=status, env=environment)
        return result.stdout + result.stderr

    def commit(self, status: int = 0, env: Mapping[str, str] | None = None) -> str:
        """Commits everything, and returns what the hooks said."""
        self.git("add", "--all")
        return self.git("commit", "--quiet", "--message", "Change", status=status, env=env)

    def run(self, *arguments: str, status: int = 0, stdin: str = "") -> str:
        return run(self.terravet, *arguments, cwd=self.path, status=status, stdin=stdin).stdout

    def expect(self, findings: list[str], *flags: str, stdin: str = "") -> None:
        """`check` must give just these, each as `FILE:LINE SEVERITY RULE`."""
        status = int(any(" error " in finding for finding in findings))
        report = json.loads(self.run("check", "--format=json", *flags, status=status, stdin=stdin))
        found = [
            f"{it['file']}:{it['range']['start']['line']} {it['severity']} {it['rule']}"
            for it in report["diagnostics"]
        ]
        assert found == findings, found


class Bench:
    def __init__(self, folder: Path, target: Path, *, is_dev: bool) -> None:
        self.folder = folder
        self.target = target
        self.is_dev = is_dev
        # Installing writes over the built binary or takes it away, so the checks use a copy.
        self.built = target / ("debug" if is_dev else "release") / "terravet"
        self.terravet = Path(shutil.copy2(self.built, folder))

    def close(self) -> None:
        """Puts the built binary back, for the next run."""
        # It may be a hard link to one of cargo's own files.
        self.built.unlink(missing_ok=True)
        shutil.copy2(self.terravet, self.built)

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))

    def repository(self, files: Mapping[str, str], terravet: Path | None = None) -> Repository:
        repository = Repository(self.new_folder(), terravet or self.terravet)
        repository.write(files)
        return repository

    @cached_property
    def upstream(self) -> Repository:
        """The checkout as a repository to install from, with what is not committed yet."""
        upstream = self.repository({})
        for name in checkout_files():
            (upstream.path / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(CHECKOUT / name, upstream.path / name, follow_symlinks=False)
        upstream.commit()
        return upstream


Check = Callable[[Bench], None]
