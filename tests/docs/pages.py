"""A page's `console` blocks are one shell session, in an empty folder.

A line `...` stands for any lines. A command with nothing under it must succeed, and its output is left out. To have
`make docs` fill it in, put any line there.
"""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from ledger.cli.main import cli

ROOT = Path(__file__).parents[2]
REFERENCE = ROOT / "docs" / "commands.md"
MANUAL = [ROOT / "README.md", *sorted(set(ROOT.glob("docs/**/*.md")) - {REFERENCE})]
PAGES = [page for page in MANUAL if "```console" in page.read_text("utf-8")]
_BLOCK = re.compile(r"(?<=```console\n).*?(?=```\n)", re.DOTALL)
_COMMAND = re.compile(r"^\$ ((?:.*<<'END'\n(?s:.*?)\nEND)|.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def with_real_output(page):
    with TemporaryDirectory() as folder:
        program = Path(folder, ".bin", "campaign")
        program.parent.mkdir()
        program.write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -m tests.docs.frozen "$@"\n')
        program.chmod(0o755)
        settings = {name: value for name, value in os.environ.items() if not name.startswith("CAMPAIGN_")}
        settings["PATH"] = f"{program.parent}:{Path(sys.executable).parent}:{os.environ['PATH']}"
        settings |= {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
        here = Path(folder)

        def run(found):
            nonlocal here
            command, shown = found.groups()
            if exported := re.fullmatch(r"export (\w+)=(\S+)", command):
                settings[exported[1]] = exported[2]
            output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
            ran = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=here, env=settings, **output)
            printed = shown if not shown or _abridges(shown, ran.stdout) else ran.stdout
            assert bool(ran.returncode) == ("Error:" in printed), f"{page.name}: {command}\n{ran.stdout}"
            if command.startswith("cd "):
                here /= command.removeprefix("cd ")
            return f"$ {command}\n{printed}"

        return _BLOCK.sub(lambda block: _COMMAND.sub(run, block[0]), page.read_text("utf-8"))


def _abridges(shown, output):
    lines = (r"(?:.*\n)+?" if line == "...\n" else re.escape(line) for line in shown.splitlines(keepends=True))
    return re.fullmatch("".join(lines), output)


def every_command(command=cli, parent=None):
    context = click.Context(command, parent, command.name, terminal_width=100, **command.context_settings)
    yield context
    for name in command.list_commands(context) if isinstance(command, click.Group) else ():
        yield from every_command(command.get_command(context, name), context)


def reference():
    head = "# Commands\n\nThis page is made from each command's `--help`, by `make docs`.\n"
    return head + "".join(f"\n## {each.command_path}\n\n```text\n{each.get_help()}\n```\n" for each in every_command())
