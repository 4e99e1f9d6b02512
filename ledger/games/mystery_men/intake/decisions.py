"""From a reading to a decision. Text, mail and a What If?'s orders all come this way."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import count

from msgspec.structs import replace

from events.mystery_men.orders import Meaning, OrdersSubmitted, Problem
from ledger.games.mystery_men.orders.reading import Reading, Span
from ledger.games.mystery_men.orders.wording import sentences_for
from ledger.transactions.transaction import new_id
from projections.glossary import Glossary
from projections.mystery_men.order_views import OrderLine, order_lines
from projections.mystery_men.state import Team
from projections.state import State
from projections.words import one_line


def submission(state: State, public: Reading, received: datetime | None, accept_late: bool = False) -> OrdersSubmitted:
    """The decision that records a reading, which must have been through `public_reading`."""
    team = state.mystery_men.teams[public.team]
    # "Everyone" leaves out the captives, so a team that has no other heroes can give no order.
    all_captive = all(hero.captive for hero in state.mystery_men.members(team.id))
    return OrdersSubmitted(
        team.id,
        public.text,
        public.orders,
        received,
        public.notes,
        tuple(_told_apart(team, public)),
        public.start_over,
        accept_late,
        public.saving,
        heard=all_captive,
        issue=state.issue,
        salt=new_id(),
    )


def _told_apart(team: Team, read: Reading) -> Iterator[Problem]:
    """The reading's public problems, with a number added to any stand-in text that repeats.

    An amendment names a problem by its text, so no two stand-ins may be the same.
    """
    if not read.problems:
        return
    taken = {problem.text for each in team.order_sets if each.submitted for problem in each.submitted.problems}
    for own, public in zip(read.problems, read.public_problems, strict=True):
        if public.text != own.text and public.text in taken:
            public = replace(public, text=next(t for n in count(2) if (t := f"{public.text} ({n})") not in taken))
        taken.add(public.text)
        yield public


def strict_meaning(read: Reading | OrdersSubmitted) -> Meaning:
    return Meaning(read.orders, read.start_over, read.saving)


def are_alike(one: Meaning, other: Meaning) -> bool:
    return (set(one.orders), one.start_over, set(one.saving)) == (
        set(other.orders),
        other.start_over,
        set(other.saving),
    )


def proposal_for(read: Reading) -> Meaning | None:
    """The best guess, if accepting it would change an order or settle a sentence that could not be read."""
    if read.guess is None or read.is_sure:
        return None
    guess = Meaning(read.guess.orders, read.guess.start_over, read.guess.saving)
    settles = bool(guess.orders) and not all(problem.about_xp for problem in read.problems)
    return guess if settles or not are_alike(guess, strict_meaning(read)) else None


def leftovers_outside(words: str, leftovers: Iterable[Span], sentences: Iterable[str]) -> list[str]:
    """What remains of a message's leftovers once these sentences are taken out."""
    # Each replacement keeps the length, so that the offsets hold.
    rest = words.replace("\n", " ")
    for sentence in sorted(set(sentences), key=len, reverse=True):
        rest = rest.replace(sentence, " " * len(sentence))
    return [one_line(rest[start:end]) for start, end in leftovers if rest[start:end].strip(" .,;:-*")]


def guessed_lines(read: Reading, state: State) -> list[OrderLine] | None:
    return None if read.guess is None else order_lines(read.guess.orders, Glossary(state))


def in_our_words(state: State, meaning: Meaning) -> list[str]:
    return sentences_for(state, meaning.orders, meaning.saving, meaning.start_over)


def as_reading(state: State, team: str, meaning: Meaning) -> Reading:
    """A meaning, as if the team had written it in our wording."""
    text, (orders, start_over) = "\n".join(in_our_words(state, meaning)), (meaning.orders, meaning.start_over)
    return Reading(team, state.issue, False, orders, (), (), start_over, text, (), (), meaning.saving, text)
