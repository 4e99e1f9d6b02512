"""The notation in which the reader's English is listed.

Phrases are separated by commas. In a phrase, `a|b` is either word, `a_b` is two words as one choice, a
final `?` makes a word optional, and `walk*` is the verb in any tense.
"""

from collections.abc import Iterator
from itertools import product

IRREGULAR_PAST = {
    "beat": "beaten", "bring": "brought", "build": "built", "buy": "bought", "catch": "caught",
    "deal": "dealt", "do": "did", "drive": "drove", "fight": "fought", "find": "found", "fly": "flew",
    "get": "got", "give": "gave", "go": "went", "hold": "held", "keep": "kept", "lead": "led",
    "lend": "lent", "lie": "lay", "make": "made", "pay": "paid", "ride": "rode", "run": "ran",
    "seek": "sought", "send": "sent", "sit": "sat", "sleep": "slept", "spend": "spent", "stand": "stood",
    "sweep": "swept", "take": "took", "undertake": "undertook",
}  # fmt: skip
_DOUBLING = ("patrol", "stop", "hit", "put", "get", "run", "sit", "set", "up", "nab", "tip", "plug", "tag")


def expand(listing: str) -> Iterator[tuple[str, ...]]:
    for phrase in listing.split(","):
        for choice in product(*map(_choices, phrase.split())):
            if words := tuple(word for words in choice for word in words):
                yield words


def is_past(phrase: str) -> bool:
    verb = phrase.partition(" ")[0]
    return (verb.endswith("ed") and not verb.endswith("eed")) or verb in IRREGULAR_PAST.values()


def _choices(slot: str) -> list[tuple[str, ...]]:
    choices: list[tuple[str, ...]] = [()] if slot.endswith("?") else []
    for choice in slot.removesuffix("?").split("|"):
        forms = _tenses(choice[:-1]) if choice.endswith("*") else [choice]
        choices += [tuple(form.split("_")) for form in forms]
    return choices


def _tenses(verb: str) -> list[str]:
    if verb.endswith("y") and verb[-2] not in "aeou":
        return [verb, f"{verb[:-1]}ies", f"{verb}ing", IRREGULAR_PAST.get(verb, f"{verb[:-1]}ied")]
    stem = verb + verb[-1] if verb in _DOUBLING else verb.removesuffix("e")
    present = f"{verb}es" if verb.endswith(("s", "sh", "ch", "o", "x")) else f"{verb}s"
    ongoing = {"free": "freeing", "lie": "lying"}.get(verb, f"{stem}ing")
    return [verb, present, ongoing, IRREGULAR_PAST.get(verb, f"{stem}ed")]
