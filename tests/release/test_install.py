import shlex
import shutil
import subprocess
import sys
import tomllib

import pytest

from tests.docs.pages import ROOT
from tests.release.frozen import DEMOS


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_every_demo_and_the_site_run_from_an_installed_copy_outside_the_checkout(tmp_path, source):
    def run(*command, cwd=tmp_path):
        ran = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
        assert ran.returncode == 0, f"{shlex.join(map(str, command))}\n{ran.stdout}\n{ran.stderr}"
        return ran.stdout

    copy = tmp_path / "source"
    for package in ("events", "projections", "replays", "ledger"):
        shutil.copytree(ROOT / package, copy / package, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / file, copy)
    if source == "git":
        run("git", "init", cwd=copy)
        run("git", "add", ".", cwd=copy)
        run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "Copy", cwd=copy)
        target = f"git+{copy.as_uri()}"
    else:
        run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", "dist", copy)
        [target] = (tmp_path / "dist").iterdir()
    run(sys.executable, "-m", "venv", "--without-pip", "clean")
    pip = (sys.executable, "-m", "pip", "--python", "clean/bin/python")
    run(*pip, "install", "--no-compile", "--constraint", ROOT / "requirements.lock", target)
    shutil.rmtree(copy)
    assert "Saved the World" in run("clean/bin/campaign", "demo", "played")
    for demo in DEMOS[1:]:
        assert f"bulletins are in {demo}" in run("clean/bin/campaign", "demo", demo, "--game", demo)
    run("clean/bin/campaign", "--ledger", "played/campaign.db", "site", "pages")
    assert {path.suffix for path in (tmp_path / "pages").rglob("*")} >= {".html", ".css", ".js"}
    assert tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"] in run(
        "clean/bin/campaign", "--version"
    )
    assert "0.539746833" in run("clean/bin/campaign", "--ledger", "played/campaign.db", "odds", "duel", "2/5", "5/2")
