"""Questions are for a terminal, and come before anything is recorded."""

import pytest

from ledger import Campaign
from tests.campaigns import stored_rows, team_file, text
from tests.games.six_siders.terminal import Terminal

ZOE = 'Spark 3/3/3/3\nsecret_identity = "Zoë O\'Parker"'


@pytest.fixture
def answer(monkeypatch, capsys):
    def typed(keys):
        monkeypatch.setattr("sys.stdin", Terminal(keys))
        monkeypatch.setattr("sys.stderr.isatty", lambda: True, raising=False)

    return typed


@pytest.fixture
def sparks(campaign):
    campaign.team.add(team_file("Sparks", ZOE, "Ember 3/3/3/3", "Flint 3/3/3/3"))
    return campaign


@pytest.mark.parametrize("line", ["undo", "redo", "retcon main --reason Back"])
def test_a_change_of_canon_shows_what_is_lost_and_asks(played, cli, answer, line):
    played.story("One")
    played.undo()
    before = stored_rows()
    assert "Nothing is recorded yet" in cli(f"{line} --dry-run").out
    answer("n\n")
    declined = cli(line)
    assert (declined.status, "Canon would be" in declined.err, stored_rows()) == (1, True, before)
    answer("y\n")
    assert "Canon is now" in cli(line).out


def test_paying_for_history_asks_too(campaign, cli, answer):
    campaign.story_points.add("Ann")
    campaign.story_points.propose("Start again", by="Ann", type="reboot")
    before = stored_rows()
    assert "Goodguy Gang" in cli("story-points close --all-games --dry-run").out
    answer("n\n")
    assert (cli("story-points close --all-games").status, stored_rows()) == (1, before)
    assert cli("story-points close --all-games --yes").status == 0


def test_redoing_a_scene_shows_what_is_lost_and_asks(campaign, cli, answer):
    campaign.story_points.add("Ann")
    campaign.story_points.spend("A leap", by="Ann", type="stunt")
    before, line = stored_rows(), "story-points redo leap --by Ann"
    assert "Nothing is recorded yet" in cli(f"{line} --dry-run").out
    answer("n\n")
    declined = cli(line)
    assert (declined.status, "Dropped: " in declined.err, stored_rows()) == (1, True, before)
    answer("y\n")
    assert "Canon is now" in cli(line).out


@pytest.mark.parametrize("written", ["Zoe OParker", "ZOË  O’PARKER's", "zoe-o'parker", "Zoe\u0308 O Parker"])
def test_a_players_text_is_masked_as_names_are_matched(sparks, written):
    sparks.orders.submit(text(f"Sparks\nSpark rests.\nNote: ask {written} first"))
    sparks.issue.resolve(force=True)
    public = sparks.export("players").path.read_bytes().lower()
    assert (b"parker" in public, b"ask [secret identity]" in public) == (False, True)


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ('story "Zoe OParker is Spark"', "the secret identity of Spark"),
        ('orders amend Sparks "Spark rests." --reason "zoë o\'parker rang"', "the secret identity of Spark"),
        ('orders amend Sparks "Spark rests." --reason "From zo@example.org"', "the mail address zo@example.org"),
        ('undo --yes --reason "Zoe OParker asked"', "the secret identity of Spark"),
    ],
)
def test_the_referees_own_text_gets_a_warning_before_it_is_public(sparks, cli, answer, line, found):
    sparks.story("Something to undo")
    ran = cli(line)
    assert (ran.status, f"Warning: this holds {found}" in ran.err) == (0, True)
    sparks.story("Something else")
    before = stored_rows()
    answer("n\n")
    assert (cli(line).status, stored_rows()) == (1, before)


def test_a_program_gets_the_cautions_and_ordinary_words_raise_none(sparks):
    cautions = []
    with Campaign.open(caution=cautions.append) as campaign:
        campaign.story("Zoe parked the van @ noon, and Spark flew.")
        assert cautions == []
        campaign.story("Zoe O'Parker flew.")
    assert [each.is_final for each in cautions] == [True]
