import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ledger import Campaign
from ledger.campaign.issue import Issues

ROOT = Path(__file__).parents[2]


def test_the_demo_can_be_run_twice_and_its_suggestions_work(cli):
    first, second = cli("demo 'my demo'"), cli("demo 'my demo'")
    assert (first.status, first) == (0, second)
    suggestions = [line.strip() for line in first.out.splitlines() if line.startswith("  campaign ")]
    assert [cli(line.removeprefix("campaign ")).status for line in suggestions] == [0, 0, 0]


def test_the_demo_verifies_after_each_issue(cli, monkeypatch):
    resolve, resolutions = Issues.resolve, []

    def resolve_and_verify(self, **options):
        resolved = resolve(self, **options)
        with Campaign.open("demo/campaign.db") as campaign:
            resolutions.append(campaign.verify().resolutions)
        return resolved

    monkeypatch.setattr(Issues, "resolve", resolve_and_verify)
    assert cli("demo demo").status == 0
    # The retcon after issue 5 replays two.
    assert resolutions == [1, 2, 3, 4, 5, 8, 9, 10]


def test_the_demo_has_six_teams_a_dispute_a_retcon_and_a_what_if(demo):
    assert (len(demo.standings()), demo.issue.show().issue) == (6, 9)
    assert [(each.status, demo.audit(each.address).dice[0].face) for each in demo.dispute.list()] == [("rejected", 1)]
    assert [each.status for each in demo.timelines()] == ["former canon", "canon", "what-if"]
    assert demo.diff("canon", "no-dodging").roster
    assert not [note for note in demo.verify().disclosures if "--force" in note]


@pytest.mark.parametrize("after_a_demo", [False, True])
def test_the_demo_never_replaces_a_real_campaign(cli, after_a_demo):
    if after_a_demo:
        cli("demo .")
        Path("campaign.db").unlink()
        Path("campaign.key").unlink()
    Campaign.new("Mine").close()
    before = Path("campaign.db").read_bytes()
    assert "is not from an earlier demo" in cli("demo .").err
    assert Path("campaign.db").read_bytes() == before


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_demo_runs_from_an_installed_copy_outside_the_checkout(tmp_path, source):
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
    assert "0.539746833" in run("clean/bin/campaign", "--ledger", "played/campaign.db", "odds", "duel", "2/5", "5/2")
