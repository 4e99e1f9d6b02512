"""Prose that points back at an order."""

import pytest

from tests.games.mystery_men.orders.table import brief, read


@pytest.mark.parametrize(
    "after",
    [
        "Both use tipsters.",
        "Each patrols alone.",
        "Both race to be first.",
        "Leave the baby at home.",
        "Split them up.",
        "Swap those two, sorry.",
        "This is a draft, do not use yet.",
        "That's for the turn after this one.",
        "Use our lucky break on it.",
        "Oops, wrong way round.",
        "I changed my mind.",
        "Keep them apart.",
        "Postpone that.",
        "That one is optional.",
        "Only as a last resort.",
        "Those are wrong.",
        "This is provisional.",
        "Not sure about that one.",
        "\n\nIf that is too dangerous, call it off.",
    ],
)
def test_it_is_never_sure(after):
    reading = read(f"Knight patrols the Airport. Spleen patrols Downtown. {after}")
    assert reading.leftovers
    assert reading.message.endswith(after.strip())


@pytest.mark.parametrize("after", ["Swap those two, sorry.", "I changed my mind.", "Scratch that.", "Unless it rains."])
def test_a_few_are_problems_together_with_the_order_before(after):
    assert brief(read(f"Knight patrols the Airport. Spleen patrols Downtown. {after}")) == "knight airport; !1"


@pytest.mark.parametrize(
    "chat",
    [
        "Thanks, this is great fun",
        "See you next week",
        "Let me know if that is unclear",
        "That was a great issue.",
        "Keep it up!",
        "This is fairly simple.",
        "That's all.",
    ],
)
def test_chat_is_no_problem(chat):
    assert brief(read(f"Spleen patrols Downtown. {chat}")) == "spleen downtown"


def test_an_unticked_line_is_not_played():
    assert brief(read("[ ] Spleen patrols Downtown")) == "!1"


def test_a_hero_can_be_moved_or_kept_somewhere():
    assert brief(read("Move Spleen to the Airport and keep Baby at the docks.")) == "spleen airport; baby docks"
