"""At a terminal, canon changes only as it was shown."""

import pytest

from tests.campaigns import stored_rows
from tests.timelines.test_retcon import CLUMSY


@pytest.fixture
def on_asking(monkeypatch):
    """Sets what happens while the question waits. That gives the answer too."""
    for module in ("canon", "dispute"):
        monkeypatch.setattr(f"ledger.cli.{module}.at_a_terminal", lambda: True)
    return lambda answer: monkeypatch.setattr("click.confirm", lambda *_, **__: answer())


def test_an_undo_does_not_take_back_what_arrived_while_it_was_asking(campaign, cli, on_asking):
    campaign.story("A slip")
    on_asking(lambda: campaign.story("Just arrived"))
    ran = cli("undo")
    assert (ran.status, "moved on" in ran.err, len(campaign.log(kind="story"))) == (1, True, 2)


def test_nor_is_history_paid_for_that_has_moved_on(campaign, cli, on_asking, monkeypatch):
    monkeypatch.setattr("ledger.games.story_points.cli.options.at_a_terminal", lambda: True)
    campaign.story_points.add("Ann")
    campaign.story_points.spend("A leap", by="Ann", type="stunt")
    on_asking(lambda: campaign.story("Just arrived"))
    assert ("moved on" in cli("story-points redo leap --by Ann").err, campaign.about().timeline) == (True, "main")


def test_a_remedy_that_changes_canon_is_shown_first(played, cli, on_asking):
    played.dispute.open("1/focus/mr-spleen", reason="Too good")
    played.what_if("clumsy", rolls=CLUMSY)
    before, line = stored_rows(), "dispute settle 1 --upheld --retcon clumsy --reason Just"
    on_asking(lambda: False)
    declined = cli(line)
    assert (declined.status, "Canon would be clumsy" in declined.err, stored_rows()) == (1, True, before)
    on_asking(lambda: True)
    assert (cli(line).status, played.about().timeline) == (0, "clumsy")
