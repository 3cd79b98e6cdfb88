"""Times edits to one file through `terravet server` against cold checks of its module.

The file on disk is left as it is. Only Python's standard library and `ps` are needed.
"""

import argparse
import json
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any

# Cold checks run between edits, so that both meet the same load on the machine.
EDITS_PER_COLD_CHECK = 10


class Server:
    def __init__(self, terravet: Path) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([terravet, "server"], stdin=pipe, stdout=pipe)

    def send(self, method: str, params: object, **more: int) -> None:
        assert self.process.stdin
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.process.stdin.flush()

    def receive(self) -> Any:
        assert self.process.stdout
        length = int(self.process.stdout.readline().removeprefix(b"Content-Length:"))
        self.process.stdout.readline()
        return json.loads(self.process.stdout.read(length))

    def wait_for(self, version: int) -> str:
        """The diagnostics of this version of the buffer, as text."""
        while (params := self.receive().get("params", {})).get("version") != version:
            pass
        return str(params["diagnostics"])

    def megabytes(self) -> float:
        return (
            int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])) / 1024
        )


def cold_check(terravet: Path, file: Path) -> float:
    started = time.perf_counter()
    result = subprocess.run([terravet, "check", file], capture_output=True, check=False)
    assert result.returncode < 2, result.stderr
    return time.perf_counter() - started


def measure(terravet: Path, file: Path, count: int) -> None:
    server, uri, text = Server(terravet), file.as_uri(), file.read_text(encoding="utf-8")
    server.send("initialize", {"rootUri": file.parent.as_uri(), "capabilities": {}}, id=1)
    server.receive()
    server.send("initialized", {})
    document = {"uri": uri, "languageId": "terraform", "version": 0, "text": f"\n{text}"}
    server.send("textDocument/didOpen", {"textDocument": document})
    server.wait_for(0)

    edits: list[float] = []
    colds: list[float] = []
    memory: list[str] = []
    first_line = {"start": {"line": 0, "character": 0}, "end": {"line": 1, "character": 0}}
    for version in range(1, count + 1):
        # Each edit makes a new mistake, and its answer must name that one.
        name = f"var.edit_{version}"
        change = {"range": first_line, "text": f'output "edited" {{ value = {name} }}\n'}
        params = {"textDocument": {"uri": uri, "version": version}, "contentChanges": [change]}
        started = time.perf_counter()
        server.send("textDocument/didChange", params)
        diagnostics = server.wait_for(version)
        edits.append(time.perf_counter() - started)
        assert f"edit_{version}`" in diagnostics, diagnostics
        if version % EDITS_PER_COLD_CHECK == 1:
            colds.append(cold_check(terravet, file))
        if version % max(count // 5, 1) == 0:
            memory.append(f"{server.megabytes():.1f} MiB at {version}")
    server.process.communicate()

    edit, cold = statistics.median(edits), statistics.median(colds)
    slow = statistics.quantiles(edits, n=20)[-1]
    print(f"edit to diagnostics: {edit * 1000:.1f} ms median, {slow * 1000:.1f} ms 95th percentile")
    print(f"cold check:          {cold * 1000:.1f} ms median of {len(colds)}")
    print(f"ratio:               {edit / cold:.2f}")
    print(f"resident memory:     {', '.join(memory)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("terravet", type=Path, help="the binary")
    parser.add_argument("file", type=Path, help="a .tf file of the module")
    parser.add_argument("--edits", type=int, default=1000)
    arguments = parser.parse_args()
    measure(arguments.terravet.resolve(), arguments.file.resolve(), arguments.edits)


if __name__ == "__main__":
    main()
