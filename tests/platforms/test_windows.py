"""What Windows does to output, files, arguments, shares and processes, staged on any system."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from ledger import Campaign, LedgerError
from tests.campaigns import ORDERS, refusal, stored_rows, team_file, text

# The first is in cp1252, and the others are not.
NAMES = "Équipe Łódź 東京"
HEROES = ("Zoë 3/3/3/3", "Åsa 3/3/3/3", "Ōta 3/3/3/3")


def redirected(*arguments):
    """What a command writes to a file on a Western European Windows."""
    command = [sys.executable, "-m", "ledger.cli", *map(str, arguments)]
    return subprocess.run(
        command, env=in_the_checkout(PYTHONIOENCODING="cp1252"), capture_output=True, check=True
    ).stdout


def in_the_checkout(**more):
    return os.environ | {"PYTHONPATH": str(Path(sys.modules["ledger"].__file__).parents[1])} | more


@pytest.fixture
def abroad(campaign):
    campaign.team.add(team_file(NAMES, *HEROES))
    return campaign


def test_redirected_json_is_utf_8(abroad):
    assert NAMES in [row["team"] for row in json.loads(redirected("standings", "--format", "json").decode())]


def test_a_redirected_team_file_reads_back_as_the_same_team(abroad, cli):
    Path("team.toml").write_bytes(redirected("template", "team", "--team", NAMES))
    assert f'name = "{NAMES}"' in Path("team.toml").read_text("utf-8")
    before = abroad.roster()
    assert cli("team edit team.toml --reason Same").status == 0
    assert abroad.roster() == before


@pytest.mark.parametrize("saved_as", ["utf-8", "utf-16"])
def test_a_redirected_receipt_verifies(abroad, saved_as):
    Path("orders.txt").write_text("Zoë patrols the airport.", "utf-8")
    receipt = redirected("orders", "submit", "orders.txt").decode()
    Path("receipt.txt").write_text(receipt, saved_as, newline="\r\n")
    assert len(abroad.verify(seals=["receipt.txt"]).seals) == 1


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_a_first_turn_works_on_files_that_powershell_wrote(cli, encoding):
    def save(name, content):
        Path(name).write_text("\ufeff" + content, encoding, newline="\r\n")
        return name

    assert cli("new City --rules", save("rules.toml", cli("template rules").out)).status == 0
    assert cli("team add", save("team.toml", cli("template team").out)).status == 0
    assert cli("issue announce", save("issue.toml", cli("template issue").out)).status == 0
    assert "Moth Woman patrols Airport." in cli("orders submit", save("o.txt", "Moth Woman patrols the airport.")).out
    assert cli("team check", save("teams.csv", cli("template team --format csv").out.replace("Night", "Day"))).out


@pytest.fixture
def typed_on_windows(monkeypatch):
    """Runs a command line as the program gets it on Windows, where no shell has expanded it."""
    from ledger.cli.main import run

    monkeypatch.setattr("click.core.os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setitem(vars(sys.modules.get("ledger.cli.file_names", SimpleNamespace())), "SHELL_EXPANDS", False)

    def typed(*arguments):
        monkeypatch.setattr("sys.argv", ["campaign", *arguments])
        return run()

    return typed


@pytest.mark.parametrize("words", ["$HOME", "~", "*", "campaign.?b"])
def test_a_story_is_recorded_as_it_was_typed(campaign, typed_on_windows, words):
    assert typed_on_windows("story", words) == 0
    assert list(campaign.log())[-1].summary.endswith(f" {words}")


def test_file_names_are_expanded(campaign, typed_on_windows, monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("MAIL_FOLDER", str(ORDERS[0].parent))
    monkeypatch.setenv("HOME", str(tmp_path))
    patterns = [f"$MAIL_FOLDER/{each.stem}.t*" for each in ORDERS]
    assert typed_on_windows("--ledger", "~/campaign.db", "orders", "submit", *patterns) == 0
    assert capsys.readouterr().out.count("Receipt for the orders") == len(ORDERS)


def test_a_file_whose_name_looks_like_a_pattern_is_that_file(campaign, typed_on_windows, capsys):
    Path("orders[1].txt").write_bytes(ORDERS[0].read_bytes())
    Path("orders1.txt").write_text("Something else")
    assert typed_on_windows("orders", "submit", "orders[1].txt") == 0
    assert "Something else" not in capsys.readouterr().out


def test_a_pattern_that_fits_two_files_where_one_is_wanted_says_so(campaign, typed_on_windows, capsys):
    assert typed_on_windows("issue", "announce", "campaign.*") == 2
    assert "files, and only one is wanted" in capsys.readouterr().err


def share(monkeypatch):
    """Gives every path the URI that Windows gives one on a share, where the server is the URI's host."""
    as_uri = Path.as_uri
    monkeypatch.setattr(Path, "as_uri", lambda path: as_uri(path).replace("file:///", "file://"))


def test_a_ledger_on_a_share_can_be_read_and_says_why_it_cannot_be_changed(played, monkeypatch):
    standings = played.standings()
    played.export("players.ledger")
    played.close()
    before = stored_rows()
    share(monkeypatch)
    with Campaign.open("campaign.db") as shared, Campaign.open("players.ledger") as exported:
        assert shared.standings() == exported.standings() == standings
        assert "is on a network share" in refusal(shared.story, "Meanwhile")
    assert stored_rows() == before


def test_a_campaign_is_not_started_on_a_share(monkeypatch):
    share(monkeypatch)
    with pytest.raises(LedgerError, match="is on a network share"):
        Campaign.new("City")
    assert not list(Path().iterdir())


def test_odds_work_in_a_script_with_no_main_guard_where_processes_are_spawned(played):
    Path("script.py").write_text(
        "import multiprocessing\n"
        "multiprocessing.set_start_method('spawn', force=True)\n"
        "from ledger import Campaign\n"
        "print(Campaign.open('campaign.db').odds.issue(1, runs=2).runs)\n"
    )
    ran = subprocess.run([sys.executable, "script.py"], env=in_the_checkout(), capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == ("2\n", "")


def test_wide_characters_keep_a_tables_columns_in_line(campaign, cli):
    campaign.team.add(team_file("東京タワー防衛隊", *HEROES))
    campaign.orders.submit(text("Zoë patrols the airport."))
    campaign.issue.resolve(force=True)
    for printed in (cli("standings").out, campaign.bulletin()):
        lines = printed.splitlines()
        rule = next(at for at, line in enumerate(lines) if line.startswith("--") and "  --" in line)
        table = lines[rule : rule + 5]
        assert any("東京" in line for line in table)
        assert len({len(line) + sum(ord(letter) > 0x3000 for letter in line) for line in table}) == 1
