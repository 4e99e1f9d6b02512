import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.campaigns import ORDERS, stored_rows, team_file

VIEWS = {
    "standings": {"rank", "team", "fame", "fortune", "luck", "champion_index", "average_rank"},
    "roster": {"team", "hero", "power", "speed", "wits", "focus", "xp", "status"},
    "awards": {"award", "winners"},
    "explain 'Night Shift' fame": {"position", "issue", "change", "balance", "reason"},
    "explain Forklift xp": {"position", "issue", "change", "balance", "reason"},
    "log --issue 4": {"position", "issue", "kind", "summary"},
    "rolls --issue 4": {"position", "issue", "address", "dice", "source"},
    "luck": {"team", "hero", "rolls", "expected", "actual", "chance", "verdict"},
    "orders status": {"team", "status", "problems", "notes", "unread"},
    "rules show": {"key", "value"},
    "dispute list": {"number", "address", "status"},
}
PAGES = ["team show Garden", "issue show", "audit 3/focus/forklift", "odds duel Forklift Riptide"]


def process(*arguments, **options):
    command = [sys.executable, "-c", "from ledger.cli.main import main; main()", *arguments]
    return subprocess.run(command, capture_output=True, **options)


@pytest.mark.parametrize("view", VIEWS)
def test_a_view_has_its_keys_in_every_format_at_any_point(demo, cli, view):
    said = {
        format: cli(f"{view} --at issue:4 --timeline main --format {format}")
        for format in ("table", "markdown", "CSV", "json")
    }
    assert {ran.status for ran in said.values()} == {0}
    objects, rows = json.loads(said["json"].out), list(csv.DictReader(io.StringIO(said["CSV"].out)))
    assert VIEWS[view] <= objects[0].keys() == rows[0].keys()
    assert len(objects) == len(rows) <= said["markdown"].out.count("\n|")
    assert len(said["table"].out.splitlines()) >= len(rows) + 2


@pytest.mark.parametrize("page", PAGES)
def test_a_page_has_every_format_too(demo, cli, page):
    said = [cli(f"{page} --at issue:4 --format {format}") for format in ("table", "markdown", "csv", "json")]
    assert ({ran.status for ran in said}, len({ran.out for ran in said})) == ({0}, 4)
    assert isinstance(json.loads(said[3].out), dict)


def test_xp_is_exact_text_and_dice_are_objects(campaign, cli):
    campaign.ruling.xp("Blue Blazes", "7/3", reason="Study")
    campaign.roll("d4+d8", by="Wolfgirl", faces=[4, 7])
    assert [hero["xp"] for hero in json.loads(cli("roster --format json").out)[:2]] == ["7/3", "0"]
    [roll] = json.loads(cli("rolls --format json").out)
    assert (roll["dice"], roll["source"]) == ([{"sides": 4, "face": 4}, {"sides": 8, "face": 7}], "typed")


@pytest.mark.parametrize(
    ("status", "command"),
    [
        (1, "--ledger nowhere.db standings"),
        (1, "--ledger campaign.key standings"),
        (1, "--ledger . standings"),
        (1, "--ledger '' standings"),
        (1, "--ledger postgresql://user:hunter2@@/db standings"),
        (1, "--key nowhere.key story Hello"),
        (1, "--key campaign.db story Hello"),
        (1, "new Again"),
        (1, "--ledger no/such/folder.db new Again"),
        (1, "team add nowhere.toml"),
        (1, "team add ."),
        (1, "team show Nobody"),
        (1, "team restore Goodguy"),
        (1, "template issue --team Goodguy"),
        (1, "issue resolve"),
        (1, "orders submit nowhere.txt"),
        (1, f"orders submit {ORDERS[0]} --received whenever"),
        (1, f"orders submit {ORDERS[0]} --team Goodguy"),
        (1, "story ' '"),
        (1, "story Hello --issue 9"),
        (1, "story Hello --issue 99999999999999999999999"),
        (1, "story \udcff"),
        (1, f"story {'x' * 20_001}"),
        (1, "roll 1001d6 --by Wolfgirl"),
        (1, "roll d6 --by Nobody"),
        (1, "roll d6 --by Wolfgirl --faces x"),
        (1, f"roll d6 --by Wolfgirl --stir {'x' * 20_001}"),
        (1, "ruling adjust Goodguy --reason Nothing"),
        (1, "ruling adjust Goodguy --fame -1 --reason Debt"),
        (1, "ruling adjust Goodguy --fame 99999999999999999999999 --reason Greed"),
        (1, "ruling adjust Goodguy --fame 1 --reason ''"),
        (1, "ruling xp Spleen -1 --reason Debt"),
        (1, "ruling xp Spleen 1e999999999 --reason Greed"),
        (1, "ruling xp Spleen 1/0 --reason Greed"),
        (1, "ruling bonus Spleen save 101 --reason Greed"),
        (1, "ruling release Spleen --reason Free"),
        (1, "ruling fight Spleen --against Spleen --reason Doubt"),
        (1, "ruling fight Spleen --against Ogre=101/1 --reason Pride"),
        (1, "standings --at 999"),
        (1, "standings --timeline nowhere"),
        (1, "explain Spleen fame"),
        (1, "log --issue 2"),
        (1, "bulletin 3"),
        (2, "standing"),
        (2, "standings --format xml"),
        (2, "ruling adjust Goodguy --fame 1"),
        (2, "log --limit -1"),
        (2, "dispute settle 1 --reason Hmm"),
    ],
    ids=lambda value: ascii(value)[:60],
)
def test_a_failure_says_error_then_hint_and_records_nothing(campaign, cli, status, command):
    before, ran = stored_rows(), cli(command)
    assert (ran.status, ran.out, stored_rows()) == (status, "", before)
    assert ran.err.startswith("Error: ")
    assert ran.err.splitlines()[-1].startswith("Hint: ")
    assert "hunter2" not in ran.err


def test_even_a_bug_is_an_error_and_a_hint(campaign, cli, monkeypatch):
    monkeypatch.delenv("CAMPAIGN_DEBUG")
    monkeypatch.setattr("ledger.games.mystery_men.commands.standings.standings", lambda state: 1 / 0)
    ran = cli("standings")
    assert (ran.status, ran.err.count("\n"), "ZeroDivisionError" in ran.err) == (1, 2, True)


def test_the_environment_names_the_ledger_and_the_key(cli, monkeypatch):
    monkeypatch.setenv("CAMPAIGN_LEDGER", "a.db")
    monkeypatch.setenv("CAMPAIGN_KEY", "b.key")
    assert [cli(command).status for command in ("new Test", "story Hello")] == [0, 0]
    assert sorted(path.name for path in Path().iterdir()) == ["a.db", "b.key"]


def test_a_csv_cell_that_starts_like_a_formula_stays_text(campaign, cli):
    campaign.team.add(team_file("=SUM(A1)", "+Ann 3/3/3/3", "-Bob 3/3/3/3", "@Cy 3/3/3/3"))
    rows = list(csv.reader(io.StringIO(cli("roster SUM --format csv").out)))
    assert [row[:2] for row in rows[1:]] == [["'=SUM(A1)", hero] for hero in ("'+Ann", "'-Bob", "'@Cy")]


def test_a_negative_number_stays_a_number_and_a_name_of_digits_stays_a_name(campaign, cli):
    campaign.team.add(team_file("007", "1e3 3/3/3/3", "Bob 3/3/3/3", "Cy 3/3/3/3"))
    for change in (2, -1):
        assert cli(f"ruling adjust 007 --fame {change} --reason Why").status == 0
    assert ",-1,1," in cli("explain 007 fame --format csv").out
    assert cli("roster 007").out.splitlines()[2].split()[:2] == ["007", "1e3"]


def test_control_characters_never_reach_the_terminal(campaign, cli):
    nasty = "a\x1b[2J\x07\x9b\u202e\rb"
    printed = [cli("story", nasty), cli("roll d6 --by referee --stir", nasty, "--for", nasty), cli("team show", nasty)]
    printed += [cli("issue resolve --force"), cli("bulletin"), cli("audit 1/table/referee/1"), cli("verify")]
    printed += [cli(f"log --format {format}") for format in ("table", "markdown", "csv", "json")]
    assert not set("\x1b\x07\x9b\u202e\r") & set("".join(ran.out + ran.err for ran in printed))
    assert json.loads(cli("audit 1/table/referee/1 --format json").out)["stir"] == nasty


def test_orders_come_from_standard_input(campaign):
    ran = process("orders", "submit", "-", input="\ufeffSeñor Niño rests.\r\n".encode())
    assert (ran.returncode, "- Señor Niño rests." in ran.stdout.decode()) == (0, True)


def test_output_is_utf_8_whatever_the_locale(campaign, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "koi8-r")
    ran = process("roster")
    assert (ran.returncode, "Señor".encode() in ran.stdout) == (0, True)


def test_standings_as_json_loads_none_of_the_slow_libraries(played):
    code = "import sys; from ledger.cli.main import run; run(['standings', '--format', 'json']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split()
    assert "eventsourcing" in loaded
    assert not {
        "tabulate",
        "cryptography",
        "icepool",
        "ledger.games.mystery_men.orders.reader",
        "multiprocessing",
    } & set(loaded)


def test_a_table_rounds_fine_xp_down_and_csv_keeps_it_exact(campaign, cli):
    campaign.ruling.xp("Blue Blazes", "1559/390", reason="Nearly 4")
    assert (" 3.9 " in cli("roster").out, ",1559/390," in cli("roster --format csv").out) == (True, True)
