"""Seeded random messages, built from a grammar whose meaning is known."""

import textwrap
from contextlib import suppress
from random import Random

import pytest

from events.errors import LedgerError
from events.mystery_men.orders import Order
from ledger.games.mystery_men.orders.doubts import DOUBT_WORDS
from ledger.games.mystery_men.orders.phrases import expand
from ledger.games.mystery_men.orders.plain_words import PLAIN_WORDS
from ledger.games.mystery_men.orders.vocabulary import ORDER_WORDS
from tests.games.mystery_men.orders.table import GANG, read

HEROES = {
    "mr-spleen": ["Mr. Spleen", "Spleen", "Mr Spleen"],
    "achtung-baby": ["Achtung Baby", "Baby"],
    "silver-knight": ["Silver Knight", "the Silver Knight", "Knight"],
}
DUTIES = {
    ("patrol", "bludhaven-docks"): ["patrols the Docks", "will patrol Bludhaven Docks", "covers the docks"],
    ("patrol", "the-cauldron"): ["patrols the Slums", "is patrolling the mean streets of the Cauldron"],
    ("mission", "pied-piper"): ["goes after the Pied Piper", "takes on the Piper"],
    ("mission", "newfoundland-pirates"): ["hunts down the Pirates", "will stop the Newfoundland Pirates"],
    ("project", "moon-rocket"): ["works on the Moon Rocket", "builds the rocket"],
    ("publicity", "fame"): ["works on the team's Fame", "drums up Fame"],
    ("rest", ""): ["rests", "takes the issue off"],
    ("raise", "wits"): ["raises Wits", "improves the Wits rating"],
}
DETAILS = {
    "patrol": {"alone": " alone", "tipsters": " with tipsters", "ignores_life": ", ignoring private life"},
    "mission": {"racing": ", racing to be first", "spends_luck": " and spends 1 Luck"},
}
DOUBTS = [
    "{hero} never {deed}",
    "{hero} no longer {deed}",
    "{hero} perhaps {deed}",
    "{hero} {deed}?",
    "{hero} {deed} if the weather holds",
    "{hero} {deed} unless you object",
    "{hero} {deed} or patrols the Airport",
    "{hero} {deed} next issue",
    "If the weather holds, {hero} {deed}",
    "I am not sure whether {hero} {deed}",
    "Last issue {hero} {deed}",
    "Wolfgirl and {hero} {deed}",
    "{hero} and Silvr Knigt {deed}",
]


def random_order(random, hero):
    """A hero's name, what the hero does, and the order that this means."""
    duty = random.choice(list(DUTIES))
    details = {flag: words for flag, words in DETAILS.get(duty[0], {}).items() if random.random() < 0.3}
    deed = random.choice(DUTIES[duty]) + "".join(details.values())
    return random.choice(HEROES[hero]), deed, Order(hero, *duty, **dict.fromkeys(details, True))


def typed(random, sentences):
    """The sentences as a list or as prose, in some case, and wrapped."""
    if random.random() < 0.5:
        marker = random.choice(["- ", "1. ", "(ii) ", ""])
        lines = [marker + sentence for sentence in sentences]
    else:
        lines = [random.choice([". ", "; ", ", and ", " while "]).join(sentences) + "."]
    width = random.randrange(60, 80)
    text = "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in lines)
    return random.choice([str, str, str.lower, str.upper])(text)


@pytest.mark.parametrize("seed", range(4))
def test_sentences_of_the_grammar_are_read_back_exactly(seed):
    random = Random(seed)
    for _ in range(100):
        chosen = [random_order(random, hero) for hero in random.sample(list(HEROES), random.randint(1, 3))]
        text = typed(random, [f"{name} {deed}" for name, deed, _ in chosen])
        reading = read(text)
        assert (reading.orders, reading.problems) == (tuple(order for *_, order in chosen), ()), text


@pytest.mark.parametrize("doubt", DOUBTS)
def test_a_sentence_in_doubt_never_gives_an_order(doubt):
    random = Random(doubt)
    for _ in range(30):
        name, deed, _ = random_order(random, random.choice(list(HEROES)))
        text = typed(random, [doubt.format(hero=name, deed=deed)])
        reading = read(text)
        assert (reading.orders, len(reading.problems)) == ((), 1), text


@pytest.mark.parametrize("seed", range(4))
def test_junk_is_read_or_refused_and_orders_only_the_teams_heroes(seed):
    random = Random(seed)
    listings = (PLAIN_WORDS | DOUBT_WORDS | ORDER_WORDS).values()
    kinds = [[" ".join(phrase) for phrase in expand(listing)] for listing in listings]
    names = ["Downtown", "Pirates", "rocket", "Amazers", "Goodguy Gang", "Wolfgirl", "Knite", "issue 2", "3"]
    marks = [*",.:;?-+()>&\n\0\ud800²", "\n\n", "\nNote: ", "'s", "a@b.c", "9" * 5000]
    kinds += [*HEROES.values(), names, marks, [",", "and"]] * 10
    for _ in range(300):
        text = " ".join(random.choice(random.choice(kinds)) for _ in range(random.randint(1, 9)))
        with suppress(LedgerError):
            reading = read(text, team=random.choice([GANG, GANG, None]))
            assert reading.team != GANG or {order.hero for order in reading.orders} <= set(HEROES), text
            assert "a@b" not in reading.text, text
