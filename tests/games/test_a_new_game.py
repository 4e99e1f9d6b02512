"""A seventh game needs its own files and one row in the table, and no other edit."""

import ast
import json
import shutil
from pathlib import Path

from events.games import GAMES
from ledger import Campaign
from tests.docs.pages import ROOT
from tests.release.later import Release

ROW = 'Game("tag", "tag-", "events.tag", "projections.tag", "ledger.games.tag", {"tag": "main"}),'


def test_a_toy_game_gets_audit_what_if_the_bulletin_and_the_site():
    later = Release()
    shutil.copytree(Path(__file__).with_name("toy"), "later", dirs_exist_ok=True)
    later.edit("events/games.py", r"_ROWS = \(", rf"\g<0>{ROW}")

    played = later.run("new Playtime --secret test", "rules set catch_needs=1 --reason Easy", "tag chase Ann Bob")
    assert played.strip() == "Ann chases Bob.\nAnn catches Bob."
    [rule] = [each for each in json.loads(later.run("rules show --format json")) if each["game"] == "Tag"]
    assert (rule["words"], rule["choices"]) == ("Catch needs is 1.", [])
    proof = json.loads(later.run("issue resolve", "audit 1/tag/1 --format json"))
    assert (proof["verdict"], proof["by"], proof["purpose"]) == ("proved", "Ann", "to catch someone")
    assert proof["consequences"] == ["Ann catches Bob"]

    [rule] = json.loads(later.run("log --kind rule-set --format json"))
    diff = json.loads(later.run(f"what-if miss --drop {rule['position']} --roll 1/tag/1=3 --format json"))
    assert diff["games"] == {"Tag": ["Ann: 0 caught, not 1 caught."]}

    assert "Tag\n---\n\n- Ann catches Bob.\n\nPlayer" in later.run("bulletin")
    later.run("site www --publish miss")
    assert "Ann catches Bob." in Path("www/game-tag.html").read_text("utf-8")
    assert "Ann: 0 caught, not 1 caught." in Path("www/timeline-miss.html").read_text("utf-8")
    assert "Play Tag." in later.run("--help")
    assert json.loads(later.run("retcon miss --reason Sorry", "verify --format json"))["forced_rolls"] == 1


def test_type_checkers_are_told_of_every_group_of_commands():
    [stub] = ast.parse((ROOT / "ledger/campaign/commands.pyi").read_text("utf-8")).body[-1:]
    members = {name: getattr(Campaign, name) for name in dir(Campaign) if not name.startswith("_")}
    groups = {name: member.__name__ for name, member in members.items() if isinstance(member, type)}
    assert {each.target.id: each.annotation.id for each in stub.body} == groups
    owners = {each.__qualname__.partition(".")[0] for each in members.values() if callable(each)}
    assert {base.id for base in stub.bases} == owners - {"Campaign", *groups.values()}


def test_no_file_outside_its_own_folder_is_named_after_a_game():
    files = (path.relative_to(ROOT) for path in (ROOT / "ledger").rglob("*") if "__pycache__" not in path.parts)
    outside = [str(path).replace("-", "_") for path in files if path.parts[1] != "games"]
    assert outside
    assert [path for path in outside for game in GAMES if game in path] == []
