"""Where on an issue's page each point and each XP was won or lost."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from events.mystery_men.turn import CloutChanged, RatingRaised, XpChanged
from ledger.games.mystery_men.site.fights import Fight
from ledger.publish.site.issues import Issue
from projections.summaries import summary


class Gain(NamedTuple):
    """A change to a balance of `holder`. One that was won in no fight has a line of its own on the page."""

    position: int
    holder: str
    words: str
    fight: Fight | None

    @property
    def anchor(self) -> str:
        return self.fight.anchor if self.fight else f"point-{self.position}"


def gains_of(issue: Issue, fights: Sequence[Fight]) -> Iterator[Gain]:
    name = issue.name
    won: dict[tuple[str, str, str], list[Fight]] = {}
    for fight in (each for each in fights if each.result == "won"):
        for holder in {*fight.heroes, *(name.team_of.get(hero, hero) for hero in fight.heroes)}:
            won.setdefault((holder, fight.place.cause, fight.place.id), []).append(fight)
    # A team may win twice in one district. It is paid for each win in turn.
    paid = Counter[tuple[str, ...]]()
    for position, event in issue.events:
        if isinstance(event, RatingRaised):
            yield Gain(position, event.hero, summary(event, name), None)
        elif isinstance(event, CloutChanged | XpChanged):
            holder, balance = (event.hero, "xp") if isinstance(event, XpChanged) else (event.team, event.currency)
            key = (holder, event.cause, event.subject)
            unpaid = won.get(key, [])[paid[*key, balance] :]
            paid[*key, balance] += 1
            yield Gain(position, holder, summary(event, name), unpaid[0] if unpaid else None)
