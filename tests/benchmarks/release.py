"""The typical campaign, and one with ten times its issues: the present code beside the first release."""

import io
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from typing import NamedTuple

from ledger import Campaign
from ledger.store.kept_exports import cache_folder
from tests.benchmarks.measuring import CAMPAIGN, ROOT, Figure, as_process, environment, interleaved, python
from tests.benchmarks.tables import say, verdict
from tests.benchmarks.typical import ISSUES
from tests.campaigns import sql
from tests.internals import store_of

RELEASE = "21cc4a0"
RUNS, LOOKS, MOST_MB = 5, 9, 150
WHAT_IF = "what-if other --rule foes_save=false"
# No face of the first roll changes the turn's result. The second has three results, and each needs its own replay.
IMPACTS = ("audit 2/focus/amber-yak --impact", "audit 2/event/amber-league --impact")


class Subject(NamedTuple):
    """A ledger, and the folder of the code that runs on it."""

    source: Path
    ledger: Path


def fetch_release(folder):
    """The folder of the release's packages, or None if this checkout lacks its commit."""
    command = ["git", "-C", ROOT, "archive", RELEASE, "events", "projections", "replays", "ledger"]
    archive = subprocess.run(command, capture_output=True) if shutil.which("git") else None
    if archive is None or archive.returncode:
        return None
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder / RELEASE, filter="data")
    return folder / RELEASE


def prepare(folder):
    """For each length, the present code's subject, and then the release's if there is one.

    The release plays the campaign, so that both can read it. Each passes over the other's snapshots, so the present
    code gets a copy with its own.
    """
    release, subjects = fetch_release(folder), {}
    for issues in (ISSUES, 10 * ISSUES):
        played = folder / f"typical-{issues}"
        command = [sys.executable, "-m", "tests.benchmarks.typical", played, str(issues)]
        subprocess.run(command, cwd=folder, env=environment(release or ROOT), stdout=subprocess.DEVNULL, check=True)
        ledger = shutil.copytree(played, folder / f"present-{issues}") / "campaign.db"
        sql(ledger, "DELETE FROM stored_snapshots")
        with Campaign.open(ledger) as campaign:
            store_of(campaign).take_snapshots()
        subjects[issues] = [Subject(ROOT, ledger), *([Subject(release, played / "campaign.db")] if release else [])]
    return subjects


def present(subjects):
    return {issues: own[0].ledger for issues, own in subjects.items()}


def in_turns(subjects, command, runs):
    rounds = [[as_process(each.ledger, command, 1, source=each.source) for each in subjects] for _ in range(runs)]
    return [
        Figure([each.median for each in own], max(each.megabytes for each in own)) for own in zip(*rounds, strict=True)
    ]


def looks(subject, runs):
    """The figures of `standings`: (at a first look at the export, at later ones, on the ledger)."""

    def run(*arguments):
        python(CAMPAIGN, subject.ledger.parent, *arguments, source=subject.source)

    def on_export(_run):
        run("--ledger", "players", "standings")

    run("export", "players")
    shutil.rmtree(cache_folder(), ignore_errors=True)
    return *interleaved(1, on_export), *interleaved(runs, on_export, lambda _run: run("standings"))


def _row(label, cells, *rest):
    present, release = (*cells, "not measured")[:2]
    return [label, present, release, *rest]


def rows(subjects):
    typical, long = subjects.values()
    for command in ("verify", WHAT_IF, *IMPACTS, "site site"):
        figures = in_turns(typical, command, RUNS)
        ratio = figures[-1].median / figures[0].median
        judged = [f"{ratio:.2f}× as fast", *verdict("2×", ratio >= 2)] if figures[1:] else ["", "", ""]
        yield _row(f"`{command}`, ms", figures, *judged)
    for command in (WHAT_IF, IMPACTS[1]):
        figures = in_turns(long, command, 1)
        cells = [f"{each.megabytes:.0f} MB, in {each.median:.1f} s" for each in figures]
        met = figures[0].megabytes < MOST_MB
        yield _row(f"`{command}`, {10 * ISSUES} issues", cells, "", *verdict(f"{MOST_MB} MB", met))
    for issues, own in subjects.items():
        # The release loads the whole export at every look.
        figures = [looks(each, LOOKS if each.source == ROOT else 3) for each in own]
        ratios = [later.median / ledger.median for _, later, ledger in figures]
        label = f"`standings` on an export, against on the ledger, {issues} issues"
        yield _row(label, [f"{each:.2f}×" for each in ratios], "", *verdict("2×", ratios[0] <= 2))
        yield _row("The first look at that export, ms", [each[0].cells()[0] for each in figures], "", "", "")


def report(subjects):
    if len(subjects[ISSUES]) == 1:
        print(f"This checkout has no commit {RELEASE}, so only the present code is measured.\n")
    say(rows(subjects), "Measure", "Now", f"At {RELEASE}", "Ratio", "Target", "")
