"""The law: in a message that is sure, every word is part of an order, on the closed list, or on a Stir: line."""

import re
from pathlib import Path
from random import Random

import pytest

from ledger.games.mystery_men.orders.lexer import lex
from ledger.games.mystery_men.orders.setting import Setting
from tests.games.mystery_men.orders.table import GANG, STATE, brief, read
from tests.games.mystery_men.orders.test_properties import HEROES, random_order, typed

RULES = (Path(__file__).parents[4] / "docs/referees/rules.md").read_text("utf-8")
NAMES = Setting(STATE, GANG).names
# English that the reader does not know, and English that it passes over as colour or talk.
STRANGE = sorted({word for word in re.findall(r"\b[a-z]{4,}\b", RULES) if lex(word, NAMES)[0].kind == "unknown"})
KNOWN = "grimly, dark, rain, tonight, really, maybe, not, later, looking for trouble, you, wife, 7, 👎, не надо, Pat"
OPENINGS = ["", "Hi ref,\n\n", "Goodguy Gang, issue 1\n", "Hello!\nHere are my orders:\n"]
CLOSINGS = ["", "\n\nThanks!", "\nCheers,\n\nSent from my iPhone", "\n--\nThe Goodguy Gang"]


def left(reading):
    return [reading.message[start:end] for start, end in reading.leftovers]


@pytest.mark.parametrize("seed", range(4))
def test_any_word_put_anywhere_in_a_sure_message_makes_it_unsure(seed):
    random = Random(seed)
    for _ in range(100):
        chosen = [random_order(random, hero) for hero in random.sample(list(HEROES), random.randint(1, 3))]
        orders = [f"{name} {deed}".replace("the mean streets of ", "") for name, deed, _ in chosen]
        text = random.choice(OPENINGS) + typed(random, orders) + random.choice(CLOSINGS)
        assert read(text).is_sure, text
        gaps = [0, len(text), *(found.start() for found in re.finditer(r"\s", text))]
        for place in random.sample(gaps, 3):
            word = random.choice([str, str.title])(random.choice(random.choice([STRANGE, KNOWN.split(", ")])))
            space = random.choice([" ", " ", "\n", "\n\n", ", "])
            changed = f"{text[:place]}{space}{word} {text[place:]}"
            assert not read(changed).is_sure, changed


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Spleen grimly patrols the rain-slick streets of Downtown.", ["grimly", "rain-slick streets"]),
        ("Spleen patrols Downtown.\nNote: be kind", ["Note: be kind"]),
        ("Spleen patrols Downtown. I take it all back.\nThanks", ["I take it all back."]),
        ("Spleen patrols Downtown.\n\n\n\n--\nPat Jones\nAcme Ltd", ["Pat Jones", "Acme Ltd"]),
        (
            "Here is what happened last issue.\nSpleen patrolled Downtown.",
            ["Here is what happened last issue.", "patrolled"],
        ),
        (
            "If the ferry sails, here are our orders:\nSpleen patrols Downtown",
            ["If the ferry sails, here are our orders"],
        ),
        ("Spleen patrols Downtown.\n\n> Baby rests.\n> Nice weather.", ["> Baby rests."]),
        ("1. Spleen patrols Downtown\nStir: I take it all back", []),
        ("Spleen patrols Downtown\n\n> Spleen patrols Downtown", []),
    ],
)
def test_the_order_is_played_and_the_other_words_are_marked(text, words):
    reading = read(text)
    assert (brief(reading), left(reading), reading.is_sure) == ("spleen downtown", words, not words)


def test_lower_case_words_do_not_hide_in_the_name_of_a_foe():
    assert read("Baby hunts the Pirates and engages Captain Codfish").is_sure
    assert not read("Baby hunts the Pirates and engages Captain Codfish tomorrow").is_sure


@pytest.mark.parametrize("text", ["~~Spleen rests. Baby rests. Knight rests.~~", "Spleen patrols ~~Downtown~~"])
def test_struck_text_is_said_to_be_struck_out(text):
    reading = read(text)
    assert (reading.orders, {problem.message for problem in reading.problems}) == ((), {"this is struck out"})


@pytest.mark.parametrize(
    "text",
    [
        "Spleen saves the Pirates",
        "Spleen fights for the Pirates",
        "Baby patrols the Docks alone. Spleen: Airport (ditto)",
    ],
)
def test_a_word_that_may_turn_an_order_round_is_marked(text):
    assert read(text).leftovers
