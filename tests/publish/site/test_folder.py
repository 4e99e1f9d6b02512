import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from ledger import Campaign
from ledger.store.database import Database
from tests.campaigns import refusal, stored_rows
from tests.docs.pages import ROOT
from tests.publish.site.reading import dead_links, files, page, words


def test_an_export_gives_the_same_files_as_its_ledger_and_the_sites_export_verifies(played, cli):
    played.what_if("other", rules=["foes_save=false"])
    played.undo()
    played.issue.resolve(force=True)
    before = stored_rows()
    assert cli("site site") == (0, f"Wrote 31 pages and the export. Open {Path('site/index.html')}\n", "")
    assert stored_rows() == before
    Path("campaign.key").unlink()
    assert cli("--ledger site/campaign.export site again").status == 0
    assert files("again") == files("site")
    assert cli("--ledger site/campaign.export verify").out.startswith("Verified.")
    assert "no timeline" in cli("--ledger site/campaign.export site again --publish other").err


def test_an_installed_wheel_builds_the_same_files(demo_folder, demo_site):
    for name in ("events", "projections", "replays", "ledger"):
        shutil.copytree(ROOT / name, Path("source", name), ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, "source")
    build = "from setuptools.build_meta import build_wheel; build_wheel('../wheels')"
    subprocess.run([sys.executable, "-c", build], cwd="source", check=True, capture_output=True)
    zipfile.ZipFile(next(Path("wheels").iterdir())).extractall("installed")
    main = "import ledger.cli.main as it; assert 'installed' in it.__file__; it.main()"
    line = ["--ledger", demo_folder / "campaign.db", "site", "../site", "--publish", "no-dodging"]
    # Nor may the hash seed, the time zone or the locale make any difference.
    settings = os.environ | {"PYTHONHASHSEED": "1", "TZ": "Asia/Tokyo", "LC_ALL": "C", "PYTHONUTF8": "0"}
    subprocess.run([sys.executable, "-c", main, *line], cwd="installed", env=settings, check=True)
    assert files("site") == files(demo_site)


def test_building_again_removes_stale_pages_and_nothing_else(played, cli):
    played.what_if("other", rules=["foes_save=false"])
    played.site("site", publish=["other"])
    Path("site/.git").mkdir()
    for name in ("CNAME", ".git/config", ".nojekyll"):
        Path("site", name).write_text("mine")
    os.utime("site/rolls-1.html", (1, 1))
    assert "and removed 1 stale file." in cli("site site").out
    assert not Path("site/timeline-other.html").exists()
    assert [Path("site", name).read_text() for name in ("CNAME", ".git/config", ".nojekyll")] == ["mine"] * 3
    assert Path("site/rolls-1.html").stat().st_mtime == 1
    assert Path("site/index.html").stat().st_mode & 0o777 == 0o644


@pytest.mark.parametrize("name", ["notes.txt", "index.html", ".secrets", "team-mine.html"])
def test_a_folder_that_holds_other_things_is_refused_and_let_be(campaign, name):
    if name == "team-mine.html":
        campaign.site("site")
    Path("site").mkdir(exist_ok=True)
    Path("site", name).write_text("mine")
    before = files("site")
    assert refusal(campaign.site, "site").startswith(f"site holds {name}, which campaign site did not write")
    assert files("site") == before


@pytest.mark.parametrize(
    ("folder", "cause"),
    [(".", "holds campaign.db"), ("campaign.db", "is a file"), ("", "no name"), ("campaign.key/site", "cannot write")],
)
def test_a_bad_folder_is_refused(campaign, folder, cause):
    assert cause in refusal(campaign.site, folder)


def test_a_changed_list_of_files_cannot_reach_outside_the_folder(campaign):
    campaign.site("site")
    with Path("site/.campaign-site").open("a") as listed:
        listed.write(f"../campaign.key\n{Path('campaign.key').resolve()}\n")
    assert (campaign.site("site").removed, Path("campaign.key").exists()) == (0, True)


def test_a_build_that_was_cut_short_is_finished_by_the_next(campaign, monkeypatch):
    def full(source, target):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patched:
        patched.setattr(shutil, "copyfile", full)
        assert "No space left on device" in refusal(campaign.site, "site")
    Path("site/.index.html.123.part").write_text("half")
    campaign.site("site")
    campaign.site("whole")
    assert files("site") == files("whole")


def test_an_unknown_timeline_is_refused_before_anything_is_written(campaign):
    campaign.what_if("lucky")
    assert "did you mean lucky?" in refusal(campaign.site, "site", publish=["lucy"])
    assert not Path("site").exists()


def test_without_the_key_the_site_offers_no_export(played, cli):
    played.site("site")
    Path("campaign.key").unlink()
    ran = cli("site site")
    assert (ran.status, "no key file to seal an export" in ran.err) == (0, True)
    assert "campaign.export" not in files("site")
    assert "Ask the referee for one" in words(page("site", "dice.html").body)
    assert dead_links("site") == []


def test_a_changed_export_is_refused(played, cli):
    path = played.export("players").path
    path.write_bytes(path.read_bytes().replace(b"Wolfgirl", b"Wolfgurl", 1))
    assert "has changed since it was sealed" in cli("--ledger players site site").err


def test_the_work_for_each_issue_does_not_grow_with_history(monkeypatch):
    """Counts the events that are read, which unlike time is the same on any machine."""
    read, counts = [], []
    for name in ("rows", "records"):
        reader = getattr(Database, name)
        monkeypatch.setattr(
            Database, name, lambda *span, reader=reader, **how: (read.append(1) or row for row in reader(*span, **how))
        )
    with Campaign.new("Long") as campaign:
        for issues in (5, 45):
            for _ in range(issues):
                campaign.story("Meanwhile")
                campaign.roll("d6", by="referee")
                campaign.issue.resolve(force=True)
            read.clear()
            campaign.site("site")
            counts.append(len(read))
    # Finding where an issue ends is a binary search, so it is a little over ten times.
    assert 5 < counts[1] / counts[0] < 16


def test_a_history_too_long_to_keep_in_memory_gives_the_same_site(demo, demo_site, monkeypatch):
    for name, value in {"_PAGE": 100, "_PAGES_KEPT": 4, "_LONGEST_READ": 300, "_STATES_KEPT": 0}.items():
        monkeypatch.setattr(f"ledger.publish.site.remembering.{name}", value)
    demo.site("site", publish=["no-dodging"])
    assert files("site") == files(demo_site)
