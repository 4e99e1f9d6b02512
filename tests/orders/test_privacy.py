"""What a problem may make public."""

from tests.orders.table import read

PRIVATE = "We can't make it on Saturday, my husband lost his job at the airport."


def test_a_problem_that_names_no_hero_is_withheld():
    reading = read(f"Spleen rests.\n\n{PRIVATE}")
    assert reading.text == "Spleen rests."
    assert reading.unread == (PRIVATE,)
    assert [problem.text for problem in reading.problems] == [PRIVATE]
    assert [(p.text, p.message) for p in reading.public_problems] == [("[line 3]", "it could not be read")]


def test_a_problem_that_names_a_hero_is_public():
    for text in ("Spleen patrols Gotham.", "Silver Knite rests.", "Wolfgirl rests."):
        reading = read(text)
        assert reading.text == text
        assert reading.public_problems == reading.problems != ()
