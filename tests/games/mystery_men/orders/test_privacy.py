"""What a problem may make public."""

import pytest

from tests.games.mystery_men.orders.table import read

PRIVATE = "We can't make it on Saturday, my husband lost his job at the airport."


def test_a_problem_that_names_no_hero_is_withheld():
    reading = read(f"Spleen rests.\n\n{PRIVATE}")
    assert reading.text == "Spleen rests."
    assert reading.unread == (PRIVATE,)
    assert [problem.text for problem in reading.problems] == [PRIVATE]
    assert [(p.text, p.message) for p in reading.public_problems] == [("[line 3]", "it could not be read")]


def test_a_problem_that_is_plainly_an_order_is_public():
    for text in ("Spleen patrols Gotham.", "Silver Knite rests.", "Wolfgirl rests."):
        reading = read(text)
        assert reading.text == text
        assert reading.public_problems == reading.problems != ()


@pytest.mark.parametrize(
    "talk",
    [
        "Spleen is named after my dad, who is in hospital.",
        "Baby rests because my wife left.",
        "Knight patrols Downtown unless Jane Doe calls.",
        "Spleen patrols Downtown. If my biopsy is bad, scratch that.",
    ],
)
def test_a_problem_with_other_words_than_the_games_is_withheld_though_it_names_a_hero(talk):
    reading = read(talk)
    assert (reading.text, [problem.text for problem in reading.public_problems]) == ("", ["[line 1]"])
