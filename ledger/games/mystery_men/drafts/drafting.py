"""Putting a draft together: which missions there are, who is behind each, and its terms."""

import os
from itertools import cycle, islice
from random import Random
from typing import Any, NamedTuple

from msgspec import structs

from events import limits
from events.errors import LedgerError
from events.mystery_men.announcements import Mission, Posting
from events.mystery_men.values import Clout, Foe, Ratings
from ledger.games.mystery_men.drafts.casting import Casting
from ledger.games.mystery_men.drafts.fitting import GRADES, Fitting, Grade
from ledger.games.mystery_men.drafts.past import Past
from ledger.games.mystery_men.drafts.results import DraftNote, IssueDraft, issue_text
from ledger.games.mystery_men.files.issue_file import FoeKind, foes_of
from ledger.games.mystery_men.odds.rehearsal import Rehearsal, teams_able_to_act
from projections.mystery_men.seasons import season_span
from projections.mystery_men.state import Hero
from projections.state import State
from projections.words import listed

_MIX = ("fair", "hard", "easy")
_MOST_RESCUES = 10
# A mission loses a henchman if it is this much harder than its aim, or if its villain would be the weaker.
_TOO_HARD_BY = 0.1


class Slot(NamedTuple):
    """A mission to be drafted. `villain` is one who returns."""

    difficulty: str
    villain: Foe | None = None
    captives: tuple[Hero, ...] = ()


def draft_issue(state: State, past: Past, missions: int, difficulty: str | None, seed: str) -> IssueDraft:
    if not teams_able_to_act(state.mystery_men):
        raise LedgerError(
            "a draft is fitted to the teams, and there is no team with a free hero",
            "add one with campaign team add, or free a captive with campaign ruling release",
        )
    rescues = _rescues(state, past, difficulty or "easy")
    slots = [*_headlines(past, rescues, missions, difficulty), *rescues]
    drafter = _Drafter(state, past, seed)
    for slot in slots:
        if slot.villain:
            drafter.casting.reserve(slot.villain.name)
    drafted = [drafter.mission(slot, leads=slot is slots[0]) for slot in slots]
    tables, notes = [table for table, _ in drafted], [note for _, note in drafted]
    title = drafter.casting.title(tables[0]["foes"][0]["name"]) if tables else "A Quiet Fortnight"
    data = {"title": title, "missions": tables}
    text = issue_text(state.issue, seed, data, notes, is_finale=drafter.fitting.progress == 1)
    return IssueDraft(state.issue, seed, text, data, notes)


def _rescues(state: State, past: Past, difficulty: str) -> list[Slot]:
    """One rescue for the captives of each villain at large, and one for each team's other captives."""
    season = state.mystery_men
    groups: dict[Foe | str, list[Hero]] = {}
    for team in season.active_teams():
        for hero in (hero for hero in season.members(team.id) if hero.captive):
            holder = past.at_large.get(past.captors.get(hero.id, "")) or team.id
            if holder not in groups and len(groups) == _MOST_RESCUES:
                holder = next(reversed(groups))
            groups.setdefault(holder, []).append(hero)
    return [
        Slot(difficulty, holder if isinstance(holder, Foe) else None, tuple(heroes))
        for holder, heroes in groups.items()
    ]


def _headlines(past: Past, rescues: list[Slot], missions: int, difficulty: str | None) -> list[Slot]:
    """The missions other than rescues, hardest first. Villains who got away take half of them, or the only one."""
    difficulties = sorted(islice(cycle([difficulty] if difficulty else _MIX), missions), key=list(GRADES).index)
    busy = {slot.villain for slot in rescues}
    returning = iter([each for each in past.due_to_return() if each not in busy][: max(1, missions // 2)])
    return [Slot(each, next(returning, None)) for each in reversed(difficulties)]


class _Drafter:
    def __init__(self, state: State, past: Past, seed: str) -> None:
        self._random = Random(os.fsencode(seed))
        rehearsal = Rehearsal(state)
        rehearsal.dice.seed(self._random.random())
        _, first, last = season_span(state)
        self.fitting = Fitting(rehearsal, min(1, (state.issue - first) / max(1, last - first)))
        self.casting = Casting(state, past, self._random)

    def mission(self, slot: Slot, leads: bool) -> tuple[dict[str, Any], DraftNote]:
        grade, captives = GRADES[slot.difficulty], [hero.name for hero in slot.captives]
        is_big = slot.difficulty != "easy" and not captives
        # The median team's sharpest hero fails it on a 1.
        wits_test = self.fitting.best_wits + 2 if is_big and self._random.random() < 1 / 4 else None
        foes, chance = self._fitted(self._villain(slot.villain, grade), self._henchmen(grade), wits_test, grade)
        plot = self.casting.plot("hideouts" if captives else "plots", foes[0].name, listed(captives))
        fame = self.fitting.fame(grade, chance)
        table = {
            "name": plot.name,
            "headline": plot.headline,
            "fame": fame,
            self._random.choice(("fortune", "luck")): max(1, fame // 6),
            "wits_test": wits_test,
            "mayor": leads and is_big and self._random.random() < 1 / 3,
            "captives": captives,
            "cost": {"fame": max(1, fame // 12)} if leads and is_big and self.fitting.progress > 1 / 2 else None,
            "on_success": plot.on_success,
            "on_failure": plot.on_failure,
            "foes": list(map(_foe_table, foes)),
        }
        note = DraftNote(plot.name, slot.difficulty, round(chance, 2), slot.villain is not None)
        return {key: value for key, value in table.items() if value}, note

    def _villain(self, returning: Foe | None, grade: Grade) -> FoeKind:
        """A villain whose Power is still to be fitted."""
        speed = _rating(self.fitting.hero_speed + grade.speed_lead)
        if returning:
            ratings = structs.replace(returning.ratings, speed=speed)
            return FoeKind(returning.name, 1, ratings, returning.tags, returning.speciality)
        name, tags = self.casting.character("villains")
        return FoeKind(name, 1, Ratings(1, speed, self._random.randint(2, 5), self._random.randint(2, 4)), tags)

    def _henchmen(self, grade: Grade) -> list[FoeKind]:
        power = grade.henchmen * self.fitting.team_power
        if not (count := min(int(power), self._random.randint(2, 4))):
            return []
        name, tags = self.casting.character("henchmen")
        speed = _rating(self.fitting.hero_speed - self._random.randint(0, 1))
        return [FoeKind(name, count, Ratings(_rating(round(power / count)), speed, 1, 2), tags)]

    def _fitted(
        self, villain: FoeKind, henchmen: list[FoeKind], wits_test: int | None, grade: Grade
    ) -> tuple[list[FoeKind], float]:
        def kinds(power: int) -> list[FoeKind]:
            return [villain._replace(ratings=structs.replace(villain.ratings, power=power)), *henchmen]

        posting, aim = Posting("draft", "Draft", Clout(), wits_test=wits_test), self.fitting.aim(grade)
        power, chance = self.fitting.villain_power(lambda power: Mission(posting, foes_of(kinds(power))), aim)
        if henchmen and (power < henchmen[0].ratings.power or (power == 1 and chance < aim - _TOO_HARD_BY)):
            fewer = [each._replace(count_of=each.count_of - 1) for each in henchmen if each.count_of > 1]
            return self._fitted(villain, fewer, wits_test, grade)
        return kinds(power), chance


def _rating(score: int) -> int:
    return max(1, min(limits.RATING, score))


def _foe_table(kind: FoeKind) -> dict[str, Any]:
    table: dict[str, Any] = {"name": kind.name}
    if kind.count_of > 1:
        table["count"] = kind.count_of
    table |= structs.asdict(kind.ratings)
    if kind.tags:
        table["tags"] = list(kind.tags)
    if kind.speciality:
        table["speciality"] = structs.asdict(kind.speciality)
    return table
