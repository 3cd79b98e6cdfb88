"""Headless Neovim, set up by the very lines that the manual gives."""

import os
import re
import sys

from harness import BROKEN, CHECKOUT, MENDED, Bench, Check, run

ATTACHED = "vim.wait(60000, function() return #vim.lsp.get_clients({ bufnr = 0 }) == 1 end)"
SHOW_FINDINGS = "for _, it in ipairs(vim.diagnostic.get(0)) do io.write(it.lnum + 1, it.code) end"


def neovim(bench: Bench, text: str, *statements: str) -> str:
    """Opens the text as main.tf, runs Lua statements, and returns what they wrote."""
    setup = re.search(r"```lua\n(.*?)```", (CHECKOUT / "docs/editors.md").read_text(), re.DOTALL)
    assert setup
    home = bench.new_folder()
    (home / "init.lua").write_text(setup[1])
    environment = {f"XDG_{kind}_HOME": str(home) for kind in ("CONFIG", "DATA", "STATE", "CACHE")}
    environment["PATH"] = f"{bench.terravet.parent}{os.pathsep}{os.environ['PATH']}"
    commands = [f"+lua {statement}" for statement in (ATTACHED, *statements)]
    arguments = ["--headless", "-u", str(home / "init.lua"), "main.tf", *commands, "+qall!"]
    folder = bench.repository({"main.tf": text}).path
    result = run("nvim", *arguments, cwd=folder, env=environment)
    assert not result.stderr.strip(), result.stderr
    assert (folder / "main.tf").read_text() == text
    return result.stdout


def until_findings(count: int) -> str:
    return f"assert(vim.wait(60000, function() return #vim.diagnostic.get(0) == {count} end))"


def neovim_gets_a_finding_and_loses_it_after_an_edit(bench: Bench) -> None:
    edit = "vim.api.nvim_buf_set_text(0, 3, 8, 3, 9, {})"
    said = neovim(bench, BROKEN, until_findings(1), SHOW_FINDINGS, edit, until_findings(0))
    assert said == "4unknown-argument", said


def neovim_applies_a_quick_fix(bench: Bench) -> None:
    is_rename = "function(action) return action.title:find('monitoring') end"
    fix = f"vim.lsp.buf.code_action({{ apply = true, filter = {is_rename} }})"
    steps = ["vim.fn.cursor(4, 3)", fix, until_findings(0), "io.write(vim.fn.getline(4))"]
    said = neovim(bench, BROKEN, until_findings(1), *steps)
    assert said.split() == ["monitoring", "=", "true"], said


def neovim_shows_a_hover(bench: Bench) -> None:
    at = "vim.lsp.util.make_position_params(0, 'utf-16')"
    hover = f"vim.lsp.buf_request_sync(0, 'textDocument/hover', {at}, 60000)"
    said = neovim(
        bench, MENDED, "vim.fn.cursor(4, 5)", f"io.write({hover}[1].result.contents.value)"
    )
    assert "aws_instance.monitoring" in said and "`bool`" in said, said


def server_benchmark_runs(bench: Bench) -> None:
    file = bench.repository({"main.tf": MENDED}).path / "main.tf"
    script = CHECKOUT / "e2e/benchmark_server.py"
    said = run(sys.executable, script, bench.terravet, file, "--edits", "20").stdout
    assert "ratio" in said, said


CHECKS: list[Check] = [
    neovim_gets_a_finding_and_loses_it_after_an_edit,
    neovim_applies_a_quick_fix,
    neovim_shows_a_hover,
    server_benchmark_runs,
]
