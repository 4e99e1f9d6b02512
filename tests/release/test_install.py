import shlex
import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.docs.pages import ROOT
from tests.release.frozen import DEMOS

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
USES_OF_EXTRAS = {
    "beacon": "import py_arkworks_bls12381",
    # Any other kind of client is the machine's own, which a referee's will lack.
    "postgres": "import ledger.store.postgres, psycopg; assert psycopg.pq.__impl__ == 'binary'",
}
OPEN_THE_DESK = """
import subprocess, urllib.request
command = ["clean/bin/campaign", "--ledger", "played/campaign.db", "serve", "--no-browser"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as desk:
    try:
        browser = urllib.request.build_opener(urllib.request.HTTPCookieProcessor, urllib.request.ProxyHandler({}))
        front = browser.open(desk.stdout.readline().strip()).url
        for path in ("static/desk.css", "static/desk.js", "teams"):
            page = browser.open(front + path).read().decode()
        print(page)
    finally:
        desk.terminate()
"""


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_demos_the_site_the_desk_and_the_extras_run_from_an_installed_copy_outside_the_checkout(tmp_path, source):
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
    # With no lock file, as a user installs it: the lock would hide what pyproject.toml leaves out.
    run(*pip, "install", "--no-compile", target)
    shutil.rmtree(copy)
    assert PROJECT["version"] in run("clean/bin/campaign", "--version")
    assert "Saved the World" in run("clean/bin/campaign", "demo", "played")
    if source == "git":
        return
    for demo in DEMOS[1:]:
        assert f"bulletins are in {demo}" in run("clean/bin/campaign", "demo", demo, "--game", demo)
    run("clean/bin/campaign", "--ledger", "played/campaign.db", "site", "pages")
    assert {path.suffix for path in (tmp_path / "pages").rglob("*")} >= {".html", ".css", ".js"}
    assert "0.539746833" in run("clean/bin/campaign", "--ledger", "played/campaign.db", "odds", "duel", "2/5", "5/2")
    assert "Strike Force Seven" in run("clean/bin/python", "-c", OPEN_THE_DESK)
    run("clean/bin/python", "-c", "import tabulate; assert tabulate.WIDE_CHARS_MODE")
    assert set(PROJECT["optional-dependencies"]) == set(USES_OF_EXTRAS)
    for extra, use in USES_OF_EXTRAS.items():
        run(*pip, "install", "--no-compile", f"{target}[{extra}]")
        run("clean/bin/python", "-c", use)


def test_the_postgres_extra_admits_no_pool_that_eventsourcing_cannot_import():
    needs = {each.name: each for each in map(Requirement, PROJECT["optional-dependencies"]["postgres"])}
    assert "3.2.8" not in needs["psycopg-pool"].specifier
