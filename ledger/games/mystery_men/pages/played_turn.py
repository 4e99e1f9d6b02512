"""A resolved turn, arranged for those who write it up."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from events.base import Event
from events.mystery_men import turn
from ledger.games.mystery_men.pages.deck import Deck
from ledger.games.mystery_men.pages.fights import Commentator
from ledger.publish.games import ReportedIssue
from projections.words import agree, listed

E = TypeVar("E", bound=Event)
_SCENE_STARTS = (turn.Patrolled, turn.PatrolsMet, turn.MissionAttempted, turn.MissionClosed)
_MOST_NAMED = 6


class PlayedTurn:
    def __init__(self, issue: ReportedIssue) -> None:
        self.before, self.after, self.events, self.name = issue.before, issue.after, issue.outcomes, issue.name
        self.deck = Deck(self.before.issue)
        self.commentator = Commentator(self.before.mystery_men, self.name, self.deck)
        self._scenes: list[list[Event]] = [[]]
        self._by_kind: dict[type[Event], list[Any]] = {}
        for event in self.events:
            self._by_kind.setdefault(type(event), []).append(event)
            if isinstance(event, _SCENE_STARTS):
                self._scenes.append([])
            self._scenes[-1].append(event)

    def all(self, kind: type[E]) -> list[E]:
        return list(self._by_kind.get(kind, ()))

    def scenes(self, kind: type[E]) -> Iterator[tuple[E, list[Event]]]:
        """Each event of this kind that starts a scene, with the scene."""
        return ((scene[0], scene) for scene in self._scenes[1:] if isinstance(scene[0], kind))

    def paid(self, cause: turn.Cause, subject: str = "") -> list[turn.CloutChanged]:
        return [each for each in self.all(turn.CloutChanged) if (each.cause, each.subject) == (cause, subject)]

    def party(self, heroes: Sequence[str]) -> str:
        """Names heroes with their teams. A whole team goes by its own name, and a crowd is counted."""
        teams: dict[str, list[str]] = {}
        for hero in heroes:
            teams.setdefault(self.name.team_of[hero], []).append(hero)
        if len(teams) > 1 and len(heroes) > _MOST_NAMED:
            return f"{len(heroes)} heroes from {self.name.all(teams)}"
        *first, last = squads = [self._squad(team, ids) for team, ids in teams.items()]
        has_inner_list = first and any(" and " in squad for squad in squads)
        return f"{', '.join(first)}, and {last}" if has_inner_list else listed(squads)

    def _squad(self, team: str, heroes: Sequence[str]) -> str:
        is_whole = 1 < len(heroes) == len(self.before.mystery_men.members(team))
        return self.name(team) if is_whole else f"{self.name.all(heroes)} ({self.name(team)})"

    def they(self, heroes: Sequence[str], one: str, many: str) -> str:
        """A party, and the verb that agrees with it."""
        return f"{self.party(heroes)} {agree(heroes, one, many)}"
